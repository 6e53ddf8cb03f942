const SHINGLE_TOKENS = 4;
const ONE_A_TOKEN = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`;
const TOKEN = new RegExp(String.raw`[${ONE_A_TOKEN}]|[[\p{L}\p{N}_]--[${ONE_A_TOKEN}]]+`, 'gv');

/** Counts of shingles: in the true body, in the extracted text, and in both. */
export interface Overlap {
  truth: number;
  found: number;
  shared: number;
}

export interface Accuracy {
  precision: number;
  recall: number;
  f1: number;
}

/** Each Chinese, Japanese or Korean character is a token, and so is each other word. */
export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** Every four tokens in a row. A shorter text is one shingle. */
export function shinglesOf(tokens: string[]): string[] {
  const length = tokens.length === 0 ? 0 : Math.max(1, tokens.length - SHINGLE_TOKENS + 1);
  return Array.from({ length }, (_, start) => tokens.slice(start, start + SHINGLE_TOKENS).join(' '));
}

export function overlapOf(trueText: string, foundText: string): Overlap {
  const truth = shinglesOf(tokensOf(trueText));
  const found = shinglesOf(tokensOf(foundText));
  const unmatched = new Map<string, number>();
  for (const shingle of truth) unmatched.set(shingle, (unmatched.get(shingle) ?? 0) + 1);
  let shared = 0;
  for (const shingle of found) {
    const left = unmatched.get(shingle);
    if (!left) continue;
    unmatched.set(shingle, left - 1);
    shared++;
  }
  return { truth: truth.length, found: found.length, shared };
}

function meanShare(pages: Overlap[], whole: 'truth' | 'found'): number {
  const counted = pages.filter((page) => page[whole] > 0);
  return counted.reduce((sum, page) => sum + page.shared / page[whole], 0) / Math.max(1, counted.length);
}

/** Precision and recall are averaged over the pages, and F1 comes from the two means. */
export function accuracyOf(pages: Overlap[]): Accuracy {
  const precision = meanShare(pages, 'found');
  const recall = meanShare(pages, 'truth');
  return { precision, recall, f1: precision + recall > 0 ? (2 * precision * recall) / (precision + recall) : 0 };
}
