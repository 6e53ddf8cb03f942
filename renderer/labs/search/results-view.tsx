import type { ReactNode } from 'react';
import type { ExplainedResult } from '../../../shared/labs/search/explanation.ts';
import { Scroll } from '../../figures/panes.tsx';
import { Pickable } from '../../figures/pickable.tsx';
import { useWords } from '../../locales/language.ts';
import type { PictureProps } from '../lab.ts';
import type { SearchFrame } from './frame.ts';
import { pictureWords } from './picture-words.ts';
import { ResultEntry } from './result-entry.tsx';

const RESULTS_ON_PAPER = 10;

function ScoreMeter({ result, share }: { result: ExplainedResult; share: number }): ReactNode {
  const words = useWords(pictureWords);
  const [text, links] = [(1 - share) * result.relevance, share * result.authority];
  return (
    <div className="search-meter">
      <b>{result.score.toFixed(3)}</b>
      <div className="search-bar">
        <span className="box tone-done" style={{ width: `${text * 100}%` }} />
        {links > 0 && <span className="box tone-marked" style={{ width: `${links * 100}%` }} />}
      </div>
      <span className="hint">{result.isPartial ? words.partial : words.parts(text.toFixed(2), links.toFixed(2))}</span>
    </div>
  );
}

export function ResultsView({ scene, params, paper }: PictureProps<SearchFrame>): ReactNode {
  const words = useWords(pictureWords);
  const results = paper ? scene.results.slice(0, RESULTS_ON_PAPER) : scene.results;
  if (results.length === 0) {
    return (
      <div className="search-centred">
        <h2>{words.nothing}</h2>
        <p className="hint">{scene.query.filters.length > 0 ? words.loosen : words.rephrase}</p>
      </div>
    );
  }
  return (
    <Scroll label={words.stages.results} className="search-results">
      <p className="hint">{words.found(scene.total, scene.story.indexed, results.length)}</p>
      {results.map((result) => (
        <Pickable
          key={result.url}
          as="div"
          id={result.url}
          label={`${result.place}. ${result.name}`}
          className="search-result"
        >
          <span className="search-place">{result.place}</span>
          <ResultEntry result={result} />
          <ScoreMeter result={result} share={params.linkShare} />
        </Pickable>
      ))}
    </Scroll>
  );
}
