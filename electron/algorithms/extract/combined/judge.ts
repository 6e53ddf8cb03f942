import type { Page } from '../page/page.ts';
import { clueReader, type ClueReader } from './clue.ts';
import { logOddsOf, type Forest } from './forest.ts';
import { nameClues, tagClues } from './markup-clues.ts';
import { outlineOf, type Outline } from './outline.ts';
import { placeClues } from './place-clues.ts';
import { textClues } from './text-clues.ts';

export interface Model {
  /** The names of the clues that the trees were trained on, in order. */
  clues: string[];
  forest: Forest;
}

/** A row of clues for each line. */
export interface ClueTable extends Pick<ClueReader, 'names' | 'groups'> {
  outline: Outline;
  rows: Float32Array;
}

export function readClues(page: Page): ClueTable {
  const outline = outlineOf(page);
  const { names, groups, read } = clueReader({
    text: textClues(page),
    tags: tagClues(outline),
    names: nameClues(outline),
    place: placeClues(outline),
  });
  const rows = new Float32Array(page.lines.length * names.length);
  for (const line of page.lines) read(line, rows, line.index * names.length);
  return { outline, names, groups, rows };
}

/** Each line's log-odds of being body text. */
export function judge({ forest }: Model, { outline, names, rows }: ClueTable): Float64Array {
  return Float64Array.from(outline.page.lines, ({ index }) => logOddsOf(forest, rows, index * names.length));
}
