import type { BloomChange, BloomResult, ListedUrl } from '../../../shared/labs/dedup/urls.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { yesOrNo } from './questions.ts';
import { hashWord } from './tokens.ts';
import { normaliseStep } from './url-list.ts';
import { UrlSet } from './url-set.ts';

const STRANGERS = 5000;
const MISSES_SHOWN = 2;

export class BloomFilter {
  readonly #bits: Uint8Array;
  readonly #hashes: number;

  constructor(bits: number, hashes: number) {
    this.#bits = new Uint8Array(bits);
    this.#hashes = hashes;
  }

  positionsOf(url: string): number[] {
    return Array.from({ length: this.#hashes }, (_, which) => (hashWord(url, which) >>> 0) % this.#bits.length);
  }

  /** A position that is still 0, which proves that the URL was never added. */
  firstZero(positions: number[]): number | undefined {
    return positions.find((position) => this.#bits[position] === 0);
  }

  add(positions: number[]): void {
    for (const position of positions) this.#bits[position] = 1;
  }

  get fill(): number {
    return this.#bits.reduce((sum, bit) => sum + bit, 0) / this.#bits.length;
  }
}

/** Looks up URLs that were never added, and gives the share that the filter takes for known ones. */
function huntFalsePositive(filter: BloomFilter, known: UrlSet, recorder: Recorder<BloomChange>): number {
  let [tries, mistakes] = [0, 0];
  for (let page = 1; tries < STRANGERS; page++) {
    const stranger = `http://new.test/${page}.html`;
    if (known.indexOf(stranger) >= 0) continue;
    tries++;
    const positions = filter.positionsOf(stranger);
    const zero = filter.firstZero(positions);
    const isFooled = zero === undefined;
    if (mistakes === 0 && (isFooled || tries <= MISSES_SHOWN)) {
      recorder.step?.({
        line: 'hunt',
        say: isFooled ? 'fooled' : 'notFooled',
        values: { url: stranger, tries, positions: positions.join(', '), zero: zero ?? -1 },
        change: { stranger, positions, verdict: isFooled ? 'mistaken' : 'new' },
        decision: yesOrNo('claims', isFooled),
      });
    }
    if (isFooled) mistakes++;
  }
  if (mistakes === 0) recorder.step?.({ line: 'hunt', say: 'neverFooled', values: { tries }, change: {} });
  return mistakes / tries;
}

export function dedupByBloom(
  urls: ListedUrl[],
  { bits, hashes }: { bits: number; hashes: number },
  recorder: Recorder<BloomChange> = NO_RECORDER,
): BloomResult {
  const filter = new BloomFilter(bits, hashes);
  // The filter cannot know when it is wrong. An exact set beside it can.
  const known = new UrlSet();
  const counts = { new: 0, duplicate: 0, mistaken: 0 };
  for (const [at, url] of urls.entries()) {
    recorder.step?.(normaliseStep(url, at));
    const positions = filter.positionsOf(url.normal);
    const zero = filter.firstZero(positions);
    const values = { hashes, positions: positions.join(', '), zero: zero ?? -1 };
    recorder.step?.({ line: 'hash', say: 'hash', values, change: { positions } });
    const verdict = zero !== undefined ? 'new' : known.indexOf(url.normal) >= 0 ? 'duplicate' : 'mistaken';
    filter.add(positions);
    known.add(url.normal);
    counts[verdict]++;
    recorder.step?.({
      line: verdict === 'new' ? 'add' : 'drop',
      say: verdict,
      values,
      change: { verdict },
      decision: yesOrNo('claims', verdict !== 'new'),
    });
  }
  return {
    kept: counts.new,
    duplicates: counts.duplicate,
    mistaken: counts.mistaken,
    fill: filter.fill,
    expectedRate: (1 - Math.exp((-hashes * known.size) / bits)) ** hashes,
    measuredRate: huntFalsePositive(filter, known, recorder),
  };
}
