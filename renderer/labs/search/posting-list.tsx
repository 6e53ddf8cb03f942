import type { ReactNode } from 'react';
import type { ShownTerm } from '../../../shared/labs/search/explanation.ts';
import { formatNumber } from '../../locales/format.ts';

const POSTING_WIDTH = 58;
const MORE_WIDTH = 40;

interface PostingListProps {
  term: ShownTerm;
  /** The pages to bring out. They are the last to go when the list is cut to `width`. */
  followed: ReadonlySet<number>;
  width: number;
}

/** The pages that hold a term, each with its count. */
export function PostingList({ term, followed, width }: PostingListProps): ReactNode {
  const room = Math.max(1, Math.floor((width - MORE_WIDTH) / POSTING_WIDTH));
  const shown = term.postings
    .toSorted((a, b) => Number(followed.has(b.page)) - Number(followed.has(a.page)))
    .slice(0, room)
    .sort((a, b) => a.page - b.page);
  return (
    <div className="search-postings">
      {shown.map(({ page, count }) => (
        <span key={page} className={`search-posting box tone-${followed.has(page) ? 'waiting' : 'idle'}`}>
          #{page}
          <small>×{formatNumber(count)}</small>
        </span>
      ))}
      {term.holders > shown.length && <span className="hint">+{term.holders - shown.length}</span>}
      {term.holders === 0 && <span className="hint">∅</span>}
    </div>
  );
}
