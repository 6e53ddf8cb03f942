import type { TextPart } from '../../../shared/labs/search/results.ts';
import { foldText } from '../segment/characters.ts';
import { occurrences } from './occurrences.ts';

/** In Chinese characters. Two Latin letters take the room of one. */
const SNIPPET_WIDTH = 80;
const TITLE_WIDTH = 32;
/** How far before its first match a snippet may start, to begin with a sentence or a clause. */
const LEAD_CHARACTERS = 24;
const FIRST_WIDE_CODE = 0x2e80;
const CLAUSE_START = /[。！？；，\n]|[.!?;,] /;
const MAX_MATCHES_PER_TERM = 200;

/** A query word's spellings, the word itself first and then its pieces. */
export type Spellings = readonly string[];

interface Match {
  start: number;
  end: number;
  sought: string;
  /** False for a loose character of a longer word. */
  isWord: boolean;
}

/** The pieces of a word are marked only in a text that lacks the word. */
function matchesIn(text: string, words: readonly Spellings[], withCharacters: boolean): Match[] {
  const folded = foldText(text);
  const find = (sought: string, isWord: boolean): Match[] =>
    [...occurrences(folded, sought).take(MAX_MATCHES_PER_TERM)].map((start) => {
      return { start, end: start + sought.length, sought, isWord };
    });
  const matches = words.flatMap(([whole, ...pieces]) => {
    const found = find(whole, true);
    if (found.length > 0) return found;
    return pieces
      .filter((piece) => withCharacters || piece.length > 1)
      .flatMap((piece) => find(piece, piece.length > 1));
  });
  return matches.sort((a, b) => a.start - b.start);
}

function endOfWidth(text: string, start: number, width: number): number {
  let end = start;
  for (let room = width; end < text.length && room > 0;) {
    const code = text.codePointAt(end)!;
    room -= code >= FIRST_WIDE_CODE ? 1 : 0.5;
    end += code > 0xffff ? 2 : 1;
  }
  return end;
}

/** A further word outweighs any number of repeats and loose characters. */
function worthOf(matches: Match[]): number {
  const words = new Set(matches.filter((match) => match.isWord).map((match) => match.sought));
  return words.size + matches.length / (matches.length + 1);
}

function cut(text: string, matches: Match[], start: number, end: number): TextPart[] {
  const parts: TextPart[] = [];
  const add = (part: string, isMatch: boolean): void => {
    const last = parts.at(-1);
    const shown = part.replace(/\s+/g, ' ');
    if (last?.isMatch === isMatch) last.text += shown;
    else if (shown !== '') parts.push({ text: shown, isMatch });
  };
  if (start > 0) add('…', false);
  let done = start;
  for (const match of matches) {
    if (match.end <= done || match.start >= end) continue;
    add(text.slice(done, Math.max(done, match.start)), false);
    add(text.slice(Math.max(done, match.start), match.end), true);
    done = match.end;
  }
  add(text.slice(done, Math.max(done, end)), false);
  if (Math.max(done, end) < text.length) add('…', false);
  return parts;
}

function startBefore(text: string, match: number): number {
  if (match <= LEAD_CHARACTERS) return 0;
  const earliest = match - LEAD_CHARACTERS;
  const lead = text.slice(earliest, match);
  const boundary = CLAUSE_START.exec(lead) ?? /\s/.exec(lead);
  if (boundary) return earliest + boundary.index + boundary[0].length;
  return lead[0].isWellFormed() ? earliest : match;
}

export interface Passage {
  parts: TextPart[];
  /** How many of the query's words it shows. */
  words: number;
}

/** The stretch of a text that shows most of the query, or its beginning when none does. */
export function bestPassage(text: string, words: readonly Spellings[], withCharacters: boolean): Passage {
  const matches = matchesIn(text, words, withCharacters);
  let best = { start: 0, end: endOfWidth(text, 0, SNIPPET_WIDTH), worth: 0 };
  for (const [first, match] of matches.entries()) {
    const start = startBefore(text, match.start);
    const end = endOfWidth(text, start, SNIPPET_WIDTH);
    let last = first;
    while (last < matches.length && matches[last].end <= end) last++;
    const worth = worthOf(matches.slice(first, last));
    if (worth > best.worth) best = { start, end, worth };
  }
  return { parts: cut(text, matches, best.start, best.end), words: Math.floor(best.worth) };
}

/** A title, cut where a results page would cut it. */
export function markTitle(title: string, words: readonly Spellings[], withCharacters: boolean): TextPart[] {
  return cut(title, matchesIn(title, words, withCharacters), 0, endOfWidth(title, 0, TITLE_WIDTH));
}
