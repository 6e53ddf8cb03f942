export function tagSet(names: string): ReadonlySet<string> {
  return new Set(names.split(' '));
}

export const BLOCK_TAGS = tagSet(
  'address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure ' +
    'footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav noscript ol p pre section summary table ' +
    'tbody td tfoot th thead tr ul xmp',
);

export const VOID_TAGS = tagSet('area base br col embed frame hr img input link meta param source track wbr');

export const HEADING_TAGS = tagSet('h1 h2 h3 h4 h5 h6');

export const TABLE_TAGS = tagSet('table tbody thead tfoot tr td th');

/** Their content is never page text. */
export const SILENT_TAGS = tagSet('script style title textarea iframe noembed noframes template');

/** Their own text is not page text either, but a block inside one means that it was left unclosed. */
export const WIDGET_TAGS = tagSet('svg select datalist video audio canvas object rp rt annotation');

const CELLS = ['td', 'th'];
const TERMS = ['dd', 'dt'];

/** Opening one of these ends an open one of those. */
export const IMPLIED_ENDS: ReadonlyMap<string, string[]> = new Map([
  ['a', ['a']],
  ['li', ['li']],
  ['dd', TERMS],
  ['dt', TERMS],
  ['td', CELLS],
  ['th', CELLS],
  ['tr', ['tr']],
]);

/** An implied end does not reach out of one of these. */
export const LIST_TAGS = tagSet('ul ol dl menu table');
