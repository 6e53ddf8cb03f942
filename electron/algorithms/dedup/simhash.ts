import { both, type Both, type PairResult, type Side, type SimhashChange } from '../../../shared/labs/dedup/pair.ts';
import { passes, SIMHASH_BITS } from '../../../shared/labs/dedup/settings.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { countWords, type Lexicon } from './lexicon.ts';
import { exactPrint, type Matcher } from './matcher.ts';
import { wholeNumber } from './questions.ts';
import { hashWord, mix } from './tokens.ts';

/** 64 bits. Column 0 is the highest bit of the first half. */
export type Bits = [high: number, low: number];

export interface Feature {
  text: string;
  weight: number;
  hash: Bits;
}

const HALF = 32;
const WORDS_SHOWN = 16;
const BYTE = 8;

function bitAt(bits: Bits, column: number): number {
  return (bits[column >> 5] >>> (HALF - 1 - (column % HALF))) & 1;
}

function spell(bits: Bits): string {
  return bits.map((half) => (half >>> 0).toString(2).padStart(HALF, '0')).join('');
}

function countOnes(value: number): number {
  const pairs = value - ((value >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function hammingDistance(a: Bits, b: Bits): number {
  return countOnes(a[0] ^ b[0]) + countOnes(a[1] ^ b[1]);
}

/** Heaviest first. Weights are whole numbers, so that a student can add them up. */
export function featuresOf(text: string, lexicon: Lexicon): Feature[] {
  const features = Array.from(countWords(text, lexicon), ([word, count]): Feature => {
    const weight = Math.max(1, Math.round((1 + Math.log(count)) * lexicon.idf(word)));
    return { text: word, weight, hash: [hashWord(word), hashWord(word, 1)] };
  });
  return features.sort((a, b) => b.weight - a.weight);
}

export function simhash(features: Feature[], recorder: Recorder<SimhashChange> = NO_RECORDER, side: Side = 'a'): Bits {
  const sums = new Int32Array(SIMHASH_BITS);
  for (const [index, { text, weight, hash }] of features.entries()) {
    for (let column = 0; column < SIMHASH_BITS; column++) sums[column] += (bitAt(hash, column) * 2 - 1) * weight;
    if (!recorder.step || index >= WORDS_SHOWN) continue;
    const bit = bitAt(hash, index);
    const before = sums[index] - (bit ? weight : -weight);
    recorder.step({
      line: 'vote',
      say: 'vote',
      values: { side, word: text, weight, column: index + 1, bit, before, after: sums[index] },
      change: { side, word: { text, weight, bits: spell(hash) }, sums: [...sums], column: index },
      decision: wholeNumber('sum', sums[index]),
    });
  }
  if (features.length > WORDS_SHOWN) {
    const values = { side, rest: features.length - WORDS_SHOWN };
    recorder.step?.({ line: 'vote', say: 'rest', values, change: { side, sums: [...sums] } });
  }
  const bits: Bits = [0, 0];
  for (let column = 0; column < SIMHASH_BITS; column++) {
    const bit = sums[column] > 0 ? 1 : 0;
    bits[column >> 5] |= bit << (HALF - 1 - (column % HALF));
    // The first byte is told bit by bit, and the others a byte at a time.
    if (column >= BYTE && column % BYTE < BYTE - 1) continue;
    recorder.step?.({
      line: 'sign',
      say: column < BYTE ? 'sign' : 'signs',
      values: { side, column: column + 1, sum: sums[column], bit },
      change: { side, bits: spell(bits).slice(0, column + 1), column },
      decision: wholeNumber('sign', bit),
    });
  }
  return bits;
}

export function compareBySimhash(
  texts: Both<string>,
  threshold: number,
  lexicon: Lexicon,
  recorder: Recorder<SimhashChange> = NO_RECORDER,
): PairResult {
  const features = both((side) => featuresOf(texts[side], lexicon));
  const prints = both((side) => simhash(features[side], recorder, side));
  for (let column = 0, distance = 0; recorder.step && column < SIMHASH_BITS; column++) {
    const bits = both((side) => bitAt(prints[side], column));
    if (bits.a === bits.b) continue;
    const values = { ...bits, column: column + 1, distance: ++distance };
    recorder.step({ line: 'distance', say: 'differ', values, change: { compared: column + 1, column } });
  }
  const measure = hammingDistance(prints.a, prints.b);
  const isScant = features.a.length === 0 || features.b.length === 0;
  const isDuplicate = isScant ? exactPrint(texts.a) === exactPrint(texts.b) : passes('simhash', measure, threshold);
  recorder.step?.({
    line: 'verdict',
    say: isScant ? 'scant' : isDuplicate ? 'duplicate' : 'distinct',
    values: { measure, threshold, same: isDuplicate ? 'yes' : 'no' },
    change: { compared: SIMHASH_BITS },
  });
  return { measure, isDuplicate };
}

/** Cut into d + 1 blocks, two fingerprints that differ in at most d bits must agree in a whole block. */
function blockKeys(bits: Bits, blocks: number): Int32Array {
  const keys = Int32Array.from({ length: blocks }, (_, block) => block + 1);
  for (let column = 0; column < SIMHASH_BITS; column++) {
    keys[column % blocks] = mix(keys[column % blocks]) + bitAt(bits, column);
  }
  return keys;
}

export function simhashMatcher(texts: readonly string[], threshold: number, lexicon: Lexicon): Matcher {
  const prints = texts.map((text) => {
    const features = featuresOf(text, lexicon);
    return features.length > 0 ? simhash(features) : undefined;
  });
  return {
    buckets: (text) => (prints[text] ? blockKeys(prints[text], Math.floor(threshold) + 1) : []),
    measure: (a, b) => hammingDistance(prints[a]!, prints[b]!),
    identical: 0,
    threshold,
    passes: (measure) => passes('simhash', measure, threshold),
    score: (measure) => 1 - measure / SIMHASH_BITS,
  };
}
