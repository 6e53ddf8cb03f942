import { useState, type CSSProperties, type ReactNode } from 'react';
import { Formula } from '../../figures/formula.tsx';
import { Scroll } from '../../figures/panes.tsx';
import { Pickable } from '../../figures/pickable.tsx';
import { textWidth } from '../../figures/text-width.ts';
import { seriesColour } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import type { PictureProps } from '../lab.ts';
import type { SearchFrame } from './frame.ts';
import { pictureWords } from './picture-words.ts';
import { LINKS_PART, workingOf } from './workings.ts';

const WORKING_HEIGHT = 104;
const ROW_HEIGHT = { least: 30, most: 52 };
/** From this width, a term’s two formulas fit side by side in larger type. */
const ROOMY_WIDTH = 1200;
/** The bars' share of a row's width. */
const BAR_SHARE = 0.56;
const LABEL_SIZE = 13;
const TOTAL_DECIMALS = 3;

interface Part {
  id: number;
  /** The fullest first: the first that fits is shown. */
  labels: string[];
  size: number;
}

function partsOf({ scene, state, params }: SearchFrame, row: number): { parts: Part[]; total: number } {
  const result = scene.results[scene.rows[row]];
  const isMixed = row < state.mixed;
  const isAtWork = state.mixed === 0 && row >= state.row;
  const known = !isAtWork ? Infinity : row > state.row ? 0 : state.word + (state.term < 0 ? 1 : 0);
  const scale = (isMixed ? 1 - params.linkShare : 1) / scene.bestTextScore;
  const words = result.words.slice(0, known);
  const parts = words.map(({ score }, id): Part => {
    const word = scene.query.words[id];
    return { id, labels: [`${word} ${(isMixed ? score * scale : score).toFixed(2)}`, word], size: score * scale };
  });
  const links = params.linkShare * result.authority;
  if (isMixed) parts.push({ id: LINKS_PART, labels: [`PR ${links.toFixed(2)}`, 'PR'], size: links });
  const total = isMixed ? result.score : words.reduce((sum, word) => sum + word.score, 0);
  return { parts: parts.filter((part) => part.size > 0), total };
}

function Bar({ parts, width, pointed }: { parts: Part[]; width: number; pointed: number | undefined }): ReactNode {
  return (
    <span className="search-bar" style={{ width }}>
      {parts.map(({ id, labels, size }) => (
        <span
          key={id}
          title={labels[0]}
          className={`${id === LINKS_PART ? 'box tone-marked' : 'search-part'} ${id === pointed ? 'search-pointed' : ''}`}
          style={{ width: size * width, '--series': seriesColour(Math.max(0, id)) } as CSSProperties}
        >
          {labels.find((label) => textWidth(label, LABEL_SIZE) + LABEL_SIZE / 2 < size * width)}
        </span>
      ))}
    </span>
  );
}

/** The best pages' scores, built up word by word. Then PageRank joins in, and the rows slide to their places. */
export function ScoringView(props: PictureProps<SearchFrame>): ReactNode {
  const { scene, state, width, height } = props;
  const words = useWords(pictureWords);
  const [pointed, setPointed] = useState<number>();
  const { rows, results } = scene;
  const rowHeight = Math.max(ROW_HEIGHT.least, Math.min(ROW_HEIGHT.most, (height - WORKING_HEIGHT) / rows.length));
  const unplaced = rows.filter((index) => index >= state.placed);
  return (
    <>
      <div className="search-rows" style={{ height: rows.length * rowHeight }}>
        {rows.map((index, row) => {
          const { url, name, page, place } = results[index];
          const isPlaced = index < state.placed;
          const top = (isPlaced ? index : state.placed + unplaced.indexOf(index)) * rowHeight;
          const tone = row === state.row ? 'current' : isPlaced ? 'done' : 'waiting';
          const { parts, total } = partsOf(props, row);
          return (
            <Pickable
              key={url}
              as="div"
              id={url}
              label={name}
              className="search-row"
              style={{ top, height: rowHeight }}
            >
              <span className="search-place">{isPlaced && place}</span>
              <span className={`search-name box tone-${tone} ellipsis`} title={name}>
                <small>#{page}</small> {name}
              </span>
              <Bar parts={parts} width={width * BAR_SHARE} pointed={row === state.row ? pointed : undefined} />
              <b>{parts.length > 0 && total.toFixed(TOTAL_DECIMALS)}</b>
            </Pickable>
          );
        })}
      </div>
      <Scroll label={words.working} className={`search-working ${width >= ROOMY_WIDTH ? 'roomy' : ''}`}>
        {workingOf(props, words).map((tex, line) => (
          <Formula key={line} tex={tex} onPoint={setPointed} />
        ))}
      </Scroll>
    </>
  );
}
