import { eachSentence, type Sentence } from './sentence.ts';

/** Counts as they are stored. A pair is two consecutive numbers of `pairs`. */
export interface StoredCounts {
  pairs: Int32Array;
  counts: Int32Array;
}

/** How often each character, and each pair of neighbours, occurs in raw text. A sentence's ends count as symbol 0. */
export class CharacterCounts {
  total = 0;
  readonly #singles = new Map<number, number>();
  readonly #followers = new Map<number, Map<number, number>>();

  constructor(stored?: StoredCounts) {
    stored?.counts.forEach((count, index) => this.#add(stored.pairs[2 * index], stored.pairs[2 * index + 1], count));
  }

  addText(text: string, plain = false): void {
    eachSentence(text, plain, (sentence: Sentence) => {
      for (let gap = 0; gap <= sentence.length; gap++) this.#add(sentence.symbol(gap - 1), sentence.symbol(gap), 1);
    });
  }

  single(symbol: number): number {
    return this.#singles.get(symbol) ?? 0;
  }

  pair(first: number, second: number): number {
    return this.#followers.get(first)?.get(second) ?? 0;
  }

  toStored(): StoredCounts {
    const rows = [...this.#followers]
      .flatMap(([first, followers]) => [...followers].map(([second, count]) => [first, second, count]))
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return { pairs: Int32Array.from(rows.flatMap((row) => row.slice(0, 2))), counts: Int32Array.from(rows, (row) => row[2]) };
  }

  #add(first: number, second: number, count: number): void {
    let followers = this.#followers.get(first);
    if (!followers) this.#followers.set(first, (followers = new Map()));
    followers.set(second, (followers.get(second) ?? 0) + count);
    this.#singles.set(first, this.single(first) + count);
    this.total += count;
  }
}
