import type { ReactNode } from 'react';
import { defineWords } from '../../../../shared/words.ts';
import type { Size } from '../../../figures/graph/model.ts';
import { Drawing } from '../../../figures/panes.tsx';
import { useWords } from '../../../locales/language.ts';
import { Board } from '../board.tsx';
import { outWeightOf, weightOf } from '../links.ts';
import { Matrix, MIN_CELL, RowNames, type Entry } from '../matrix.tsx';
import { largest, shortScore } from '../scores.ts';
import { rankWords } from '../words.ts';
import { pageInFocus, WorkingFormula, type PageRankFrame } from './picture.tsx';
import { workingOf } from './working.ts';

const WORDS = defineWords({
  zh: { matrix: '转移矩阵 M（列：从哪页出发；行：到哪页）', jump: '跳转' },
  en: { matrix: 'Matrix M (from a column to a row)', jump: 'Jump' },
});

const TOP = 42;
const VECTOR_WIDTH = 46;
const SIGN_WIDTH = 24;
const MAX_CELL = 64;

function fraction({ value }: Entry): string {
  const parts = 1 / value;
  if (Math.abs(parts - Math.round(parts)) > 1e-9) return value.toFixed(2).slice(1);
  return value === 1 ? '1' : `1/${Math.round(parts)}`;
}

/** The equation `d · M × old + jump = new`, with the row in hand lit. */
function Equation({ frame, focus, width, height }: Size & { frame: PageRankFrame; focus?: number }): ReactNode {
  const [words, shared] = [useWords(WORDS), useWords(rankWords)];
  const { scene, state, step } = frame;
  const { pages, from, to, damping, total } = scene;
  const { history, fresh, removed, changes } = state;
  const size = pages.length;
  const isUnderWay = step.change.type === 'page' || history.length < 2;
  const old = history.at(isUnderWay ? -1 : -2) ?? [];
  const next = isUnderWay ? pages.map((_, page) => fresh.get(page)) : history[history.length - 1];
  const round = changes.length + (isUnderWay ? 1 : 0);
  const outWeights = pages.map((_, page) => outWeightOf(scene, page, removed));
  const entries = from.flatMap((column, link) =>
    removed.has(to[link]) ? [] : { row: to[link], column, value: weightOf(scene, link) / outWeights[column] },
  );
  const stranded = scene.leak ? 0 : old.reduce((sum, score, page) => (outWeights[page] === 0 ? sum + score : sum), 0);
  const jump = pages.map((_, page) =>
    removed.has(page) ? 0 : ((1 - damping) * total + damping * stranded) / (size - removed.size),
  );

  const names = Math.min(96, width / 6);
  const factorWidth = 44;
  const matrixWidth = Math.min(size * MAX_CELL, width - names - factorWidth - 3 * (VECTOR_WIDTH + SIGN_WIDTH) - 4);
  const box = { y: TOP, height: Math.min(size * MAX_CELL * 0.75, height - TOP - 8), rows: size, litRow: focus };
  const left =
    names +
    factorWidth +
    Math.max(0, (width - names - factorWidth - matrixWidth - 3 * (VECTOR_WIDTH + SIGN_WIDTH)) / 2 - 20);
  const middle = TOP + box.height / 2;
  const full = largest([...old, ...fresh.values()]) || 1;
  const vectors = [
    { sign: '×', title: shared.nthRound(Math.max(0, round - 1)), scores: old },
    { sign: '+', title: words.jump, scores: jump },
    { sign: '=', title: shared.nthRound(round), scores: next },
  ];
  const isLettered = pages.every(({ label }) => label.length <= 2);
  const hasNumbers = matrixWidth / size >= MIN_CELL.width && box.height / size >= MIN_CELL.height;
  return (
    <Drawing label={words.matrix} width={width} height={height} className="rank-matrix">
      <text className="rank-title" x={left + matrixWidth / 2} y={10}>
        {width > 600 ? words.matrix : 'M'}
      </text>
      <RowNames
        names={pages.map(({ label }, page) => (isLettered ? label : `${page + 1} ${label}`))}
        x={left - factorWidth}
        {...box}
      />
      {hasNumbers &&
        pages.map(({ id, label }, page) => (
          <text key={id} x={left + ((page + 0.5) * matrixWidth) / size} y={TOP - 10}>
            {isLettered ? label : page + 1}
          </text>
        ))}
      <text x={left - factorWidth / 2} y={middle}>
        {damping} ×
      </text>
      <Matrix {...box} x={left} width={matrixWidth} columns={size} entries={entries} text={fraction} />
      {vectors.map(({ sign, title, scores }, at) => {
        const x = left + matrixWidth + SIGN_WIDTH + at * (VECTOR_WIDTH + SIGN_WIDTH);
        const cells = scores.flatMap((score, row) =>
          score === undefined ? [] : { row, column: 0, value: Math.min(1, score / full) },
        );
        return (
          <g key={sign}>
            <text className="rank-sign" x={x - SIGN_WIDTH / 2} y={middle}>
              {sign}
            </text>
            <text x={x + VECTOR_WIDTH / 2} y={TOP - 10}>
              {title}
            </text>
            <Matrix
              {...box}
              litRow={at === 0 ? undefined : focus}
              x={x}
              width={VECTOR_WIDTH}
              columns={1}
              entries={cells}
              text={({ row }) => shortScore(scores[row] ?? 0)}
            />
          </g>
        );
      })}
    </Drawing>
  );
}

export function MatrixPicture(frame: PageRankFrame & Size): ReactNode {
  const { scene, state, step, width, height } = frame;
  const focus = pageInFocus(frame);
  const working = focus === undefined ? undefined : workingOf(scene, state, step.change, focus);
  return (
    <Board
      width={width}
      height={height}
      main={(room) => <Equation {...room} frame={frame} focus={focus} />}
      foot={<WorkingFormula {...{ scene, working, width }} />}
    />
  );
}
