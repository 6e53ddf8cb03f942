import { rangeSums, type Line } from '../../electron/algorithms/extract/page/page.ts';
import { shinglesOf, tokensOf } from '../../shared/labs/extract-score.ts';

const SHINGLE_TOKENS = 4;
const NEIGHBOURS = 5;

export interface LineLabels {
  /** The share of each line that is in the true body. */
  shares: number[];
  tokens: number[];
}

/** Finds the lines of the true body. Text that the page has twice and the body once goes to the copy in better company. */
export function labelLines(lines: Line[], gold: string): LineLabels {
  const goldTokens = tokensOf(gold);
  const unused = new Map<string, number>();
  for (const shingle of shinglesOf(goldTokens)) unused.set(shingle, (unused.get(shingle) ?? 0) + 1);
  const goldLines = new Set(gold.split('\n').map((line) => tokensOf(line).join(' ')));
  const tokens = lines.map(({ text }) => tokensOf(text));
  const shingles = tokens.map(shinglesOf);
  const matched = rangeSums(shingles.map((own) => own.filter((shingle) => unused.has(shingle)).length));
  const company = (index: number): number => matched(index - NEIGHBOURS, index + NEIGHBOURS + 1);

  const shares = lines.map(() => 0);
  for (const { index } of lines.toSorted((a, b) => company(b.index) - company(a.index))) {
    const found = shingles[index].filter((shingle) => unused.get(shingle));
    if (found.length * 2 <= shingles[index].length) continue;
    shares[index] = found.length / shingles[index].length;
    for (const shingle of found) unused.set(shingle, Math.max(0, (unused.get(shingle) ?? 0) - 1));
  }
  // A line too short for a shingle is judged together with a neighbour.
  const joined = ` ${goldTokens.join(' ')} `;
  for (const { index } of lines) {
    const own = tokens[index];
    if (own.length === 0 || own.length >= SHINGLE_TOKENS) continue;
    const before = [...(tokens[index - 1] ?? []).slice(-SHINGLE_TOKENS), ...own];
    const after = [...own, ...(tokens[index + 1] ?? []).slice(0, SHINGLE_TOKENS)];
    const fits = [before, after].some((run) => run.length > SHINGLE_TOKENS && joined.includes(` ${run.join(' ')} `));
    shares[index] = fits || (own.length > 1 && goldLines.has(own.join(' ')) && company(index) > 0) ? 1 : 0;
  }
  return { shares, tokens: tokens.map((own) => own.length) };
}
