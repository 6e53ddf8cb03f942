import type { Line, Page } from './page/page.ts';
import { HEADING_TAGS } from './page/tags.ts';

const MAX_TITLE_LENGTH = 300;

/** A line that opens the stated title is the headline, unless it is so short that it may be the name of the site. */
const MIN_OPENING_SHARE = 0.3;
const MIN_INNER_SHARE = 0.5;

function statedTitles({ title, meta }: Page): string[] {
  return [title, meta.get('og:title') ?? ''].filter(Boolean).map((text) => text.slice(0, MAX_TITLE_LENGTH));
}

/** The line that repeats most of the page's stated title. A heading comes before other lines, and a link last. */
function findEcho(page: Page): Line | undefined {
  const titles = statedTitles(page);
  let best: Line | undefined;
  let bestScore = 0;
  for (const line of page.lines) {
    const { text, block, linkLength } = line;
    const score = text.length * (HEADING_TAGS.has(block.tag) ? 2 : 1) * (linkLength > 0 ? 0.9 : 1);
    if (score <= bestScore) continue;
    const isEcho = titles.some(
      (title) =>
        (text.length >= title.length * MIN_OPENING_SHARE && title.startsWith(text)) ||
        (text.length > title.length * MIN_INNER_SHARE && title.includes(text)),
    );
    if (isEcho) [best, bestScore] = [line, score];
  }
  return best;
}

export function findHeadline(page: Page): Line | undefined {
  return findEcho(page) ?? page.lines.find(({ block }) => block.tag === 'h1');
}

/** The page's title, without the name of its site where the headline shows which part that is. */
export function findTitle(page: Page): string {
  return findEcho(page)?.text ?? (page.title || page.meta.get('og:title') || findHeadline(page)?.text || '');
}
