import type { Filter } from '../../../shared/labs/search/query.ts';
import { FIELDS } from '../../../shared/labs/search/results.ts';
import { foldText } from '../segment/characters.ts';
import type { Fields } from './inverted-index.ts';
import { occurrences } from './occurrences.ts';

const SEPARATORS = /[^\p{L}\p{M}\p{N}\n]+/gu;
const BLANK_BESIDE_HAN = / (?=\p{Script=Han})|(?<=\p{Script=Han}) /gu;

/** A phrase matches whatever blanks and punctuation stand between its words, within one line. */
function flatten(text: string): string {
  return foldText(text).replace(SEPARATORS, ' ').replace(BLANK_BESIDE_HAN, '').trim();
}

function isOnSite(url: string | undefined, site: string): boolean {
  const address = URL.parse(url ?? '');
  return address !== null && [address.host, address.hostname].some((host) => `.${host}`.endsWith(`.${site}`));
}

export function passes(document: Fields & { url?: string }, filters: readonly Filter[]): boolean {
  let text: string | undefined;
  return filters.every(({ kind, text: sought }) => {
    if (kind === 'site' || kind === 'off-site') return isOnSite(document.url, sought) === (kind === 'site');
    text ??= flatten(FIELDS.map((field) => document[field] ?? '').join('\n'));
    return !occurrences(text, flatten(sought)).next().done === (kind === 'with');
  });
}
