import type { ClueGroup } from '../../../../shared/labs/extract.ts';
import type { Line } from '../page/page.ts';

/** Measures of a line, by name. The trees refer to a clue by its place, so a change here calls for training again. */
export type Clues = Record<string, (line: Line) => number>;
export type GroupedClues = Partial<Record<ClueGroup, Clues>>;

export function flag(condition: boolean): number {
  return condition ? 1 : 0;
}

export function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

export interface ClueReader {
  names: string[];
  groups: ClueGroup[];
  /** Writes a line's clues into `row`, starting at `offset`. */
  read: (line: Line, row: Float32Array, offset: number) => void;
}

export function clueReader(grouped: GroupedClues): ClueReader {
  const entries = Object.entries(grouped) as [ClueGroup, Clues][];
  const measures = entries.flatMap(([, clues]) => Object.values(clues));
  return {
    names: entries.flatMap(([, clues]) => Object.keys(clues)),
    groups: entries.flatMap(([group, clues]) => Object.keys(clues).map(() => group)),
    read(line, row, offset) {
      for (let index = 0; index < measures.length; index++) row[offset + index] = measures[index](line);
    },
  };
}
