import type { Localised } from '../../words.ts';

export interface Score {
  right: number;
  found: number;
  expected: number;
  precision: number;
  recall: number;
  f1: number;
}

export function scoreOf(right: number, found: number, expected: number): Score {
  const share = (of: number): number => (right === 0 ? 0 : right / of);
  return { right, found, expected, precision: share(found), recall: share(expected), f1: share((found + expected) / 2) };
}

const BLANKS = /\s+/;
const BLANKS_AND_BARS = /[\s/／|｜]+/;
/** As in the People's Daily corpus: 研究/v */
const TAG = /(?<=\S)\/[a-z]{1,4}(?=\s|$)/gi;
const QUOTED = 8;

/** The ways that people write a segmentation, the likeliest for this answer first. */
function readings(answer: string): ((line: string) => string[])[] {
  const split = (separator: RegExp) => (line: string) => line.split(separator).filter(Boolean);
  const byBlanks = split(BLANKS);
  const byBars = split(BLANKS_AND_BARS);
  const byTags = (line: string): string[] => byBlanks(line.replace(TAG, ''));
  const count = (pattern: RegExp): number => answer.match(pattern)?.length ?? 0;
  const words = count(/\S+/g);
  if (2 * count(TAG) > words) return [byTags, byBlanks, byBars];
  return 3 * count(/[/／|｜]/g) >= words ? [byBars, byBlanks, byTags] : [byBlanks, byBars, byTags];
}

/** The unsegmented text of an answer. A blank stays between two Latin words or numbers. */
export function textOfAnswer(answer: string): string {
  const [read] = readings(answer);
  const lines = answer.split(/\r\n?|\n/).map((line) => read(line).join(' ').replace(/(?<![a-z\d]) | (?![a-z\d])/gi, ''));
  return lines.filter(Boolean).join('\n');
}

/** The answer's words, or where it parts from the text. */
export function readAnswer(answer: string, text: string): { words: string[] } | { problem: Localised } {
  const wanted = text.replace(/\s+/g, '');
  const all = readings(answer).map((read) => read(answer));
  const words = all.find((candidate) => candidate.join('') === wanted);
  if (words) return { words };
  const given = all[0].join('');
  let same = 0;
  while (given[same] === wanted[same]) same++;
  const from = (source: string): string => source.slice(same, same + QUOTED).toWellFormed();
  const zh = (source: string): string => (from(source) ? `是“${from(source)}”` : '已经结束');
  const en = (source: string): string => (from(source) ? `has “${from(source)}”` : 'has ended');
  return {
    problem: {
      zh: `答案与文本从第 ${same + 1} 个字起不一致：文本${zh(wanted)}，答案${zh(given)}。`,
      en: `The answer differs from the text at character ${same + 1}: the text ${en(wanted)}, and the answer ${en(given)}.`,
    },
  };
}
