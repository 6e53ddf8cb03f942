import { holds, sumIn, type Line, type Page, type PageElement, type RangeSum } from '../page/page.ts';
import type { Role } from './roles.ts';

const ASIDE_ROLES: Role[] = ['frame', 'frameTag', 'promotion', 'overlay', 'hidden', 'signature', 'controlTag'];

/** With less prose than this outside it, an element is a wrapper or the body itself, whatever it is called. */
const MIN_PROSE_OUTSIDE = 150;
const MIN_SHARE_OUTSIDE = 0.3;

export interface Landmarks {
  page: Page;
  prose: RangeSum;
  /** The nearest element with a role, at or around a line. */
  nearest: (role: Role) => (line: Line) => PageElement | undefined;
  headline: Line | undefined;
  isThread: boolean;
}

/** Whether the markup puts a line outside the body: in a menu, a footer, a dialog, or the comments on an article. */
export function asideTest({ page, prose, nearest, headline, isThread }: Landmarks): (line: Line) => boolean {
  const total = prose(0, page.lines.length);
  const isWrapper = (element: PageElement): boolean => {
    const outside = total - sumIn(prose, element);
    if (headline && holds(element, headline) && outside < total * (1 - MIN_SHARE_OUTSIDE)) return true;
    return outside < total * MIN_SHARE_OUTSIDE && (!headline || outside < MIN_PROSE_OUTSIDE || follows(element));
  };
  const follows = (element: PageElement): boolean =>
    headline !== undefined &&
    element.firstLine > headline.index &&
    prose(headline.index, element.firstLine) < MIN_PROSE_OUTSIDE;
  const finders = (isThread ? ASIDE_ROLES : [...ASIDE_ROLES, 'comment' as const]).map(nearest);
  const verdicts = page.lines.map((line) =>
    finders.some((find) => {
      const element = find(line);
      return element !== undefined && !isWrapper(element);
    }),
  );
  return (line) => verdicts[line.index];
}
