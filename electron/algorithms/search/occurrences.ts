import { DIGIT, LETTER } from '../segment/characters.ts';
import { kindAt } from '../segment/whole-units.ts';

function splitsRun(text: string, gap: number): boolean {
  const kind = kindAt(text, gap);
  return gap > 0 && (kind === LETTER || kind === DIGIT) && kindAt(text, gap - 1) === kind;
}

/** Where `sought` starts in `text`, other than inside a longer Latin word or number: "cat" is not in "category". */
export function* occurrences(text: string, sought: string): Generator<number> {
  if (sought === '') return;
  for (let start = text.indexOf(sought); start >= 0; start = text.indexOf(sought, start + 1)) {
    if (!splitsRun(text, start) && !splitsRun(text, start + sought.length)) yield start;
  }
}
