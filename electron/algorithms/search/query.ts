import { InputError } from '../../../shared/errors.ts';
import { searchProblems } from '../../../shared/labs/search/problems.ts';
import { MAX_QUERY_CHARACTERS } from '../../../shared/labs/search/settings.ts';
import type { Filter, Query } from '../../../shared/labs/search/query.ts';
import { foldText } from '../segment/characters.ts';
import type { Lexicon } from './terms.ts';

/** An optional sign, then a quoted phrase or a run of anything but blanks. A quote without its partner is punctuation. */
const CLAUSE = /([+＋\-－]?)(?:["“”＂]([^"“”＂]*)["“”＂]|([^\s"“”＂]+))/g;
const SITE = /^site:(?:https?:\/\/)?([^/]+)/;
const OPERATORS = new Set(['AND', 'OR', 'NOT']);
const EXCLUDING_SIGNS = new Set(['-', '－']);

interface Clause {
  text: string;
  need: 'may' | 'must' | 'must-not';
}

function needOf(match: RegExpExecArray, operator: string | undefined): Clause['need'] {
  const [, sign, phrase, bare = ''] = match;
  const isMinus = EXCLUDING_SIGNS.has(sign);
  // -5 is a number, and the dash in "北京"-上海 joins.
  const excludes = isMinus && !/^\d/.test(bare) && !/\S/.test(match.input[match.index - 1] ?? '');
  if (excludes || operator === 'NOT') return 'must-not';
  if (operator === 'OR') return 'may';
  return operator === 'AND' || phrase !== undefined || (sign !== '' && !isMinus) ? 'must' : 'may';
}

function clausesOf(typed: string): Clause[] {
  const clauses: Clause[] = [];
  let operator: string | undefined;
  for (const match of typed.matchAll(CLAUSE)) {
    const [whole, , phrase, bare] = match;
    if (!OPERATORS.has(whole)) {
      clauses.push({ text: foldText(phrase ?? bare), need: needOf(match, operator) });
      operator = undefined;
      continue;
    }
    operator = whole;
    const last = clauses.at(-1);
    if (last && last.need !== 'must-not' && operator !== 'NOT') last.need = operator === 'AND' ? 'must' : 'may';
  }
  return clauses;
}

/** Reads any text as a query. What is not a well-formed operator is plain words and punctuation. */
export function readQuery(typed: string, lexicon: Lexicon): Query {
  if (typed.length > MAX_QUERY_CHARACTERS) throw new InputError(searchProblems.longQuery(), 'query');
  const words = new Set<string>();
  const filters: Filter[] = [];
  for (const { text, need } of clausesOf(typed)) {
    const site = SITE.exec(text)?.[1];
    if (site !== undefined) {
      filters.push({ kind: need === 'must-not' ? 'off-site' : 'site', text: site });
      continue;
    }
    const found = lexicon.wordsOf(text);
    if (found.length === 0) continue;
    if (need !== 'may') filters.push({ kind: need === 'must' ? 'with' : 'without', text });
    if (need !== 'must-not') for (const word of found) words.add(word);
  }
  const kept = [...words].filter((word) => !lexicon.isStopWord(word));
  // A query of nothing but stop words still means something.
  if (kept.length === 0) return { words: [...words], dropped: [], filters };
  return { words: kept, dropped: [...words].filter(lexicon.isStopWord), filters };
}
