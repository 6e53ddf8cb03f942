import type { WordEntry } from '../../../shared/labs/segment/dictionary.ts';
import { buildTrie } from './build-trie.ts';
import { Matches, type Dictionary } from './dictionary.ts';
import { Segmenter } from './segmenter.ts';
import type { Sentence } from './sentence.ts';
import { Trie } from './trie.ts';
import { mostProbablePath } from './word-graph.ts';

/** Marks a removed word among the changes. No real tag holds a blank. */
const REMOVED = ' removed';

/** A dictionary of these words alone. */
export function dictionaryOf(entries: WordEntry[]): Dictionary {
  const latest = new Map(entries.map((entry) => [entry.word, entry]));
  return new Trie(buildTrie(latest.values().filter(({ frequency }) => frequency !== 0)));
}

/** Fills in what an entry leaves out. Its frequency is at least the average, and enough to beat the word's parts. */
function completer(base: Dictionary): (entry: WordEntry) => WordEntry {
  const segmenter = new Segmenter(mostProbablePath(base));
  const probability = (word: string): number => (base.entry(word)?.frequency ?? base.unknownFrequency) / base.total;
  const enough = (word: string): number => {
    const ofParts = segmenter.words(word).reduce((product, part) => product * probability(part), base.total);
    return Math.ceil(Math.max(2 * ofParts, base.total / base.size));
  };
  return ({ word, frequency, tag }) =>
    frequency === 0
      ? { word, tag: REMOVED }
      : { word, frequency: frequency ?? enough(word), tag: tag ?? base.entry(word)?.tag };
}

/** Changes laid over a dictionary, which is left as it is. A frequency of 0 removes a word. */
export class EditedDictionary implements Dictionary {
  readonly size: number;
  readonly longest: number;
  readonly total: number;
  readonly unknownFrequency: number;
  readonly tags: readonly string[];
  readonly #base: Dictionary;
  readonly #changes: Trie;
  readonly #below = new Matches();
  readonly #above = new Matches();

  constructor(base: Dictionary, changes: WordEntry[]) {
    this.#base = base;
    this.#changes = new Trie(buildTrie(changes.map(completer(base))));
    this.longest = Math.max(base.longest, this.#changes.longest);
    this.total = base.total + this.#changes.total;
    this.unknownFrequency = Math.min(base.unknownFrequency, this.#changes.unknownFrequency);
    this.tags = [...base.tags, ...this.#changes.tags];
    this.size = base.size;
    for (const word of new Set(changes.map((change) => change.word))) {
      this.size += Number(this.entry(word) !== undefined) - Number(base.entry(word) !== undefined);
    }
  }

  /** Merges the two lists by where their words end. */
  match(sentence: Sentence, start: number, found: Matches): number {
    const below = this.#below;
    const above = this.#above;
    const belowCount = this.#base.match(sentence, start, below);
    const aboveCount = this.#changes.match(sentence, start, above);
    let count = 0;
    let next = 0;
    const take = (from: Matches, word: number, firstTag: number): void => {
      found.ends[count] = from.ends[word];
      found.logFrequencies[count] = from.logFrequencies[word];
      found.tags[count++] = firstTag + from.tags[word];
    };
    for (let word = 0; word < aboveCount; word++) {
      for (; next < belowCount && below.ends[next] <= above.ends[word]; next++) {
        if (below.ends[next] < above.ends[word]) take(below, next, 0);
      }
      if (this.#changes.tags[above.tags[word]] !== REMOVED) take(above, word, this.#base.tags.length);
    }
    while (next < belowCount) take(below, next++, 0);
    return count;
  }

  entry(word: string, plain = false): Required<WordEntry> | undefined {
    const entry = this.#changes.entry(word, plain) ?? this.#base.entry(word, plain);
    return entry?.tag === REMOVED ? undefined : entry;
  }

  isAdded(word: string): boolean {
    const change = this.#changes.entry(word);
    return change ? change.tag !== REMOVED : (this.#base.isAdded?.(word) ?? false);
  }
}
