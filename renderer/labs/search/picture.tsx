import type { ComponentType, ReactNode } from 'react';
import { STAGES, type Stage } from '../../../shared/labs/search/explanation.ts';
import { useWords } from '../../locales/language.ts';
import type { PictureProps } from '../lab.ts';
import type { SearchFrame } from './frame.ts';
import { IndexingView } from './indexing-view.tsx';
import { pictureWords } from './picture-words.ts';
import { PostingsView, QueryView } from './query-view.tsx';
import { ResultsView } from './results-view.tsx';
import { ScoringView } from './scoring-view.tsx';
import './search.css';

const STRIP_HEIGHT = 34;

const VIEWS: Record<Stage, ComponentType<PictureProps<SearchFrame>>> = {
  extract: IndexingView,
  dedup: IndexingView,
  segment: IndexingView,
  index: IndexingView,
  query: QueryView,
  postings: PostingsView,
  score: ScoringView,
  results: ResultsView,
};

export function SearchPicture(props: PictureProps<SearchFrame>): ReactNode {
  const { stages } = useWords(pictureWords);
  const { stage } = props.state;
  const View = VIEWS[stage];
  return (
    <>
      <ol className="search-stages" style={{ height: STRIP_HEIGHT }}>
        {STAGES.map((one, index) => (
          <li
            key={one}
            className="ellipsis"
            data-passed={index < STAGES.indexOf(stage)}
            aria-current={one === stage && 'step'}
          >
            {stages[one]}
          </li>
        ))}
      </ol>
      <View {...props} height={props.height - STRIP_HEIGHT} />
    </>
  );
}
