import type { Root, Rule } from 'postcss';
import safeParse from 'postcss-safe-parser';
import type { Span } from '../../../shared/labs/seo/model.ts';
import { all, inner, sourceIn, type Page } from './page.ts';
import { remembered, textOf, type SiteFile } from './site.ts';

/** A stylesheet, or a `<style>` block that starts at `offset` of its page. */
export interface Sheet {
  text: string;
  offset: number;
}

/** The CSS that applies to one page. */
export interface Styles {
  sheets: { file: string; sheet: Sheet }[];
  /** False if some of it is not in the copy, so that nothing can be ruled out. */
  isComplete: boolean;
}

export const fileSheet = remembered((file: SiteFile): Sheet => ({ text: textOf(file).text, offset: 0 }));

export const inlineSheets = remembered((page: Page): Sheet[] =>
  all(page, 'style').flatMap((style) =>
    style.close ? { text: sourceIn(page, style), offset: inner(style)!.from } : [],
  ),
);

export function parseCss(text: string): Root {
  // Without `map`, a comment in the stylesheet could name a source map for postcss to read from the disk.
  return safeParse(text, { map: false }) as Root;
}

export interface StyleRule extends Span {
  /** As written, starting at `from`. */
  selector: string;
}

export const rulesOf = remembered(({ text, offset }: Sheet): StyleRule[] => {
  const rules: StyleRule[] = [];
  parseCss(text).walkRules((rule: Rule) => {
    const from = rule.source?.start?.offset;
    const to = rule.source?.end?.offset;
    const selector = rule.raws.selector?.raw ?? rule.selector;
    if (from === undefined || to === undefined || !text.startsWith(selector, from)) return;
    rules.push({ from: offset + from, to: offset + to, selector });
  });
  return rules;
});

/** Finds the type selectors among `tags`, which are parted by `|`. */
export function typeSelector(tags: string): RegExp {
  return new RegExp(`(?<=^|[\\s,>+~(])(?:${tags})(?![\\w-])`, 'gi');
}

const tagsSelected = remembered(
  (sheet: Sheet) =>
    new Set(
      rulesOf(sheet).flatMap(({ selector }) => selector.toLowerCase().match(typeSelector('[a-z][a-z\\d]*')) ?? []),
    ),
);

/** Whether a rule might pick elements by one of these names. */
export function maySelect({ sheets, isComplete }: Styles, ...tags: string[]): boolean {
  return !isComplete || sheets.some(({ sheet }) => tags.some((tag) => tagsSelected(sheet).has(tag)));
}

const answersOf = remembered<Sheet, Map<string, boolean>, []>(() => new Map());

/** The same question is asked for each element of a page, and a stylesheet may be long. */
function says(sheet: Sheet, pattern: RegExp): boolean {
  const answers = answersOf(sheet);
  if (!answers.has(pattern.source)) answers.set(pattern.source, pattern.test(sheet.text));
  return answers.get(pattern.source)!;
}

export function maySay({ sheets, isComplete }: Styles, pattern: RegExp): boolean {
  return !isComplete || sheets.some(({ sheet }) => says(sheet, pattern));
}

/** Drops comments, other than licences, and the white space between rules and declarations. */
export function minifyCss(text: string): string {
  const root = parseCss(text);
  root.walkComments((comment) => void (comment.text.startsWith('!') || comment.remove()));
  root.walk((node) => {
    // What stands before a property may be an old browser's `*` or `_`.
    node.raws.before = node.raws.before?.trim() ?? '';
    if (node.type === 'decl') node.raws.between = ':';
    if (node.type === 'rule' || node.type === 'atrule')
      Object.assign(node.raws, { between: '', after: '', semicolon: !node.nodes });
  });
  root.raws.after = '';
  return root.toString();
}
