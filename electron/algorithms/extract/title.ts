import type { Page } from './page/page.ts';
import { HEADING_TAGS } from './page/tags.ts';

const MAX_TITLE_LENGTH = 300;

/** A heading this much shorter than the stated title is more likely the name of the site or the section. */
const MIN_HEADING_SHARE = 0.25;

/** The headline: the longest heading that the page's stated title repeats, or else that title, or the first `<h1>`. */
export function findTitle(page: Page): string {
  const stated = page.title || page.meta.get('og:title') || '';
  const searched = stated.slice(0, MAX_TITLE_LENGTH);
  let headline = '';
  for (const { block, text } of page.lines) {
    if (!stated && block.tag === 'h1') return text;
    if (text.length <= headline.length || !HEADING_TAGS.has(block.tag)) continue;
    const isLongest = text.length * 2 > searched.length && searched.includes(text);
    if (isLongest || (text.length >= searched.length * MIN_HEADING_SHARE && searched.startsWith(text))) headline = text;
  }
  return headline || stated;
}
