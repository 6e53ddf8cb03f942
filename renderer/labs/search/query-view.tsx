import { Search } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { ShownTerm } from '../../../shared/labs/search/explanation.ts';
import { Scroll } from '../../figures/panes.tsx';
import { Pickable } from '../../figures/pickable.tsx';
import { useWords } from '../../locales/language.ts';
import type { PictureProps } from '../lab.ts';
import type { SearchFrame } from './frame.ts';
import { pictureWords } from './picture-words.ts';
import { PostingList } from './posting-list.tsx';

/** What the columns beside a posting list take. */
const OTHER_COLUMNS_WIDTH = 270;

export function TermName({ term }: { term: ShownTerm }): ReactNode {
  const words = useWords(pictureWords);
  return (
    <>
      {term.text}
      {term.isCharacter && <small> {words.character}</small>}
    </>
  );
}

/** The query, cut into words, and each word into its pieces. */
export function QueryView({ input, scene }: PictureProps<SearchFrame>): ReactNode {
  const words = useWords(pictureWords);
  const { dropped, filters } = scene.query;
  return (
    <Scroll label={words.stages.query} className="search-centred">
      <div className="search-box">
        <span className="ellipsis">{input.query}</span>
        <Search size={20} aria-hidden />
      </div>
      <span className="hint">↓</span>
      <div className="search-words">
        {scene.terms.map(([whole, ...pieces]) => (
          <div key={whole.text} className="search-word">
            <b className="box tone-current">{whole.text}</b>
            <div className="chips">
              {pieces.map((piece, index) => (
                <span key={index} className="chip box tone-idle">
                  {piece.text}
                </span>
              ))}
            </div>
          </div>
        ))}
        {dropped.map((word) => (
          <div key={word} className="search-word">
            <b className="box tone-rejected">{word}</b>
            <span className="hint">{words.stopWord}</span>
          </div>
        ))}
      </div>
      {filters.map(({ kind, text }, index) => (
        <span key={index} className="chip box tone-idle">
          {words.filters[kind](text)}
        </span>
      ))}
    </Scroll>
  );
}

export function PostingsView({ scene, state, width }: PictureProps<SearchFrame>): ReactNode {
  const words = useWords(pictureWords);
  const followed = new Set(scene.rows.map((row) => scene.results[row].page));
  const heaviest = Math.max(...scene.terms.flat().map((term) => (term.holders > 0 ? term.weight : 0)));
  return (
    <Scroll label={words.stages.postings} follow={state.lookedUp} className="search-lists">
      {[words.term, words.holders, words.postingList, state.isWeighed ? words.weight : ''].map((title) => (
        <span key={title} className="pane-title">
          {title}
        </span>
      ))}
      {scene.terms.map((terms, word) =>
        terms.map((term, index) => {
          const isRead = word < state.lookedUp;
          const tone = !isRead ? 'idle' : word === state.lookedUp - 1 && !state.isWeighed ? 'current' : 'done';
          return (
            <Fragment key={`${word}:${index}`}>
              <Pickable
                id={`term:${word}:${index}`}
                label={term.text}
                className={`search-term box tone-${tone} ellipsis ${index > 0 ? 'search-piece' : ''}`}
              >
                <TermName term={term} />
              </Pickable>
              <b>{isRead && term.holders}</b>
              {isRead ? <PostingList term={term} followed={followed} width={width - OTHER_COLUMNS_WIDTH} /> : <span />}
              <span className="search-weight">
                {state.isWeighed && term.holders > 0 && (
                  <>
                    <i className="box tone-done" style={{ width: `${(term.weight / heaviest) * 60}%` }} />
                    {term.weight.toFixed(2)}
                  </>
                )}
              </span>
            </Fragment>
          );
        }),
      )}
    </Scroll>
  );
}
