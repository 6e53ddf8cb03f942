import { addTo, type Vector } from './vectors.ts';

interface Tally {
  documents: number;
  tokens: number;
  counts: Vector;
}

/** Multinomial naive Bayes with add-one smoothing. Classes are numbered from 0. */
export class NaiveBayes {
  readonly #classes: Tally[];
  readonly #vocabulary = new Set<string>();

  constructor(classes: number) {
    this.#classes = Array.from({ length: classes }, () => ({ documents: 0, tokens: 0, counts: new Map() }));
  }

  train(label: number, counts: Vector): void {
    const tally = this.#classes[label];
    tally.documents++;
    addTo(tally.counts, counts);
    for (const [word, count] of counts) {
      tally.tokens += count;
      this.#vocabulary.add(word);
    }
  }

  knows(label: number): boolean {
    return this.#classes[label].documents > 0;
  }

  /** Log P(word | class). An unknown word counts for nothing in any class. */
  logLikelihood(label: number, word: string): number {
    const { counts, tokens } = this.#classes[label];
    return this.#vocabulary.has(word) ? Math.log(((counts.get(word) ?? 0) + 1) / (tokens + this.#vocabulary.size)) : 0;
  }

  /** Each class's probability. At least one must have been trained. */
  posteriors(counts: Vector): number[] {
    const scores = this.#classes.map(({ documents }, label) => {
      let score = Math.log(documents);
      for (const [word, count] of counts) score += count * this.logLikelihood(label, word);
      return score;
    });
    const best = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - best));
    const total = odds.reduce((sum, one) => sum + one);
    return odds.map((one) => one / total);
  }
}
