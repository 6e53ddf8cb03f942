import { chanceOf } from '../../../../shared/labs/extract.ts';
import type { Page } from '../page/page.ts';
import { parsePage } from '../page/parse-page.ts';
import { clueReader, type ClueReader } from './clue.ts';
import { logOddsOf, type Forest } from './forest.ts';
import { nameClues, tagClues } from './markup-clues.ts';
import { neighbourClues } from './neighbour-clues.ts';
import { outlineOf, type Outline } from './outline.ts';
import { placeClues } from './place-clues.ts';
import { textClues } from './text-clues.ts';

/** Two rounds of trees: the second corrects the first, knowing what it thought of each line's neighbours. */
export interface Model {
  clues: string[];
  first: Forest;
  second: Forest;
}

/** A row of clues for each line: its own, then room for those about its neighbours. */
export interface ClueTable {
  outline: Outline;
  own: ClueReader;
  names: string[];
  rows: Float32Array;
}

function neighbourReader(outline: Outline, chances: Float64Array): ClueReader {
  return clueReader({ neighbours: neighbourClues(outline, chances) });
}

const EMPTY_OUTLINE = outlineOf(parsePage(''));
const NEIGHBOUR_NAMES = neighbourReader(EMPTY_OUTLINE, new Float64Array()).names;

export function readClues(page: Page): ClueTable {
  const outline = outlineOf(page);
  const own = clueReader({
    text: textClues(page),
    tags: tagClues(outline),
    names: nameClues(outline),
    place: placeClues(outline),
  });
  const names = [...own.names, ...NEIGHBOUR_NAMES];
  const rows = new Float32Array(page.lines.length * names.length);
  for (const line of page.lines) own.read(line, rows, line.index * names.length);
  return { outline, own, names, rows };
}

/** Each line's log-odds from one round of trees. */
export function vote(forest: Forest, { outline, names, rows }: ClueTable): Float64Array {
  const logOdds = new Float64Array(outline.page.lines.length);
  for (let index = 0; index < logOdds.length; index++) logOdds[index] = logOddsOf(forest, rows, index * names.length);
  return logOdds;
}

export function addNeighbourClues({ outline, own, names, rows }: ClueTable, firstLogOdds: Float64Array): void {
  const reader = neighbourReader(outline, firstLogOdds.map(chanceOf));
  for (const line of outline.page.lines) reader.read(line, rows, line.index * names.length + own.names.length);
}

/** Each line's log-odds of being body text, after the first round and after both. */
export function judge(model: Model, table: ClueTable): { first: Float64Array; final: Float64Array } {
  const first = vote(model.first, table);
  addNeighbourClues(table, first);
  return { first, final: vote(model.second, table).map((correction, index) => first[index] + correction) };
}
