import {
  both,
  type Both,
  type HashedShingle,
  type MinhashChange,
  type MinhashResult,
  type Span,
} from '../../../shared/labs/dedup/pair.ts';
import { candidateChance, passes } from '../../../shared/labs/dedup/settings.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { bandKeys, countShared, hashFamily, hashShingle, jaccard, shinglesOf, signatureOf, toSet } from './minhash.ts';
import { yesOrNo } from './questions.ts';
import { tokenise } from './tokens.ts';

export interface MinhashSettings {
  size: number;
  bands: number;
  rows: number;
  threshold: number;
  seed: number;
}

interface Cut {
  shingles: Int32Array;
  set: Int32Array;
  spanAt: (index: number) => Span;
  textAt: (index: number) => string;
}

const WINDOWS_SHOWN = 4;
const SMALLEST_SHOWN = 8;

function cut(text: string, size: number): Cut {
  const { hashes, starts, ends } = tokenise(text);
  const shingles = shinglesOf(hashes, size);
  const lastToken = (index: number): number => Math.min(index + size, hashes.length) - 1;
  return {
    shingles,
    set: toSet(shingles),
    spanAt: (index) => [starts[index], ends[lastToken(index)]],
    textAt(index) {
      const tokens = Array.from(starts.subarray(index, lastToken(index) + 1), (start, offset) =>
        text.slice(start, ends[index + offset]),
      );
      return tokens.join(' ').replace(/(?<=\p{Script=Han}) | (?=\p{Script=Han})/gu, '');
    },
  };
}

/** The picture of one hash function: the shingles that it puts first, and which of them gave each signature its value. */
function describeOrder(
  cuts: Both<Cut>,
  hash: (shingle: number) => number,
  least: Both<number>,
): MinhashChange['hashed'] {
  const values = both((side) => cuts[side].shingles.map(hash));
  const describe = (value: number): HashedShingle => {
    const at = both((side) => values[side].indexOf(value));
    const side = at.a >= 0 ? 'a' : 'b';
    return {
      text: cuts[side].textAt(at[side]),
      owner: at.a >= 0 && at.b >= 0 ? 'both' : side,
      value: value / 2 ** 32 + 0.5,
    };
  };
  const firsts = both((side) => toSet(values[side]).subarray(0, SMALLEST_SHOWN));
  const smallest = toSet(Int32Array.of(...firsts.a, ...firsts.b)).subarray(0, SMALLEST_SHOWN);
  return { smallest: Array.from(smallest, describe), least: both((side) => describe(least[side])) };
}

/** What `minhashMatcher` does to any two texts, with a signature short enough to watch. Both must hold words. */
export function compareByMinhash(
  texts: Both<string>,
  { size, bands, rows, threshold, seed }: MinhashSettings,
  recorder: Recorder<MinhashChange> = NO_RECORDER,
): MinhashResult {
  const cuts = both((side) => cut(texts[side], size));
  for (let index = 0; index < Math.min(WINDOWS_SHOWN, cuts.a.shingles.length); index++) {
    const window = { span: cuts.a.spanAt(index), text: cuts.a.textAt(index) };
    recorder.step?.({
      line: 'shingle',
      say: 'window',
      values: { size, number: index + 1, shingle: window.text },
      change: { window },
    });
  }
  const sizes = both((side) => cuts[side].set.length);
  const length = bands * rows;
  recorder.step?.({ line: 'shingle', say: 'sets', values: { ...sizes, length }, change: { sizes } });

  const hash = hashFamily(length, seed);
  const signatures = both((side) => signatureOf(cuts[side].set, hash));
  let agreed = 0;
  for (let which = 0; which < length; which++) {
    const least = both((side) => signatures[side][which]);
    if (least.a === least.b) agreed++;
    if (!recorder.step) continue;
    const hashed = describeOrder(
      cuts,
      (shingle) => hashShingle(shingle, hash.factors[which], hash.offsets[which]),
      least,
    )!;
    const [first] = hashed.smallest;
    recorder.step({
      line: 'least',
      say: least.a === least.b ? 'agree' : 'differ',
      values: {
        number: which + 1,
        first: first.text,
        owner: first.owner,
        a: hashed.least.a.text,
        b: hashed.least.b.text,
        agreed,
      },
      change: { hashed },
      decision: yesOrNo('agree', least.a === least.b),
    });
  }

  const keys = both((side) => bandKeys(signatures[side], rows));
  let isCandidate = false;
  for (let band = 0; band < bands; band++) {
    const isEqual = keys.a[band] === keys.b[band];
    isCandidate ||= isEqual;
    recorder.step?.({
      line: 'band',
      say: isEqual ? 'sameBand' : 'otherBand',
      values: { band: band + 1, rows },
      change: { band: { isEqual } },
      decision: yesOrNo('band', isEqual),
    });
  }

  const measure = jaccard(cuts.a.set, cuts.b.set);
  const isDuplicate = isCandidate && passes('minhash', measure, threshold);
  const shared = countShared(cuts.a.set, cuts.b.set);
  const estimate = agreed / length;
  recorder.step?.({
    line: isCandidate ? 'verify' : 'skip',
    say: isDuplicate ? 'duplicate' : isCandidate ? 'distinct' : 'skipped',
    values: {
      shared,
      union: sizes.a + sizes.b - shared,
      measure,
      threshold,
      estimate,
      chance: candidateChance(measure, bands, rows),
    },
    change: { jaccard: measure },
  });
  return { measure, isDuplicate, estimate, isCandidate };
}
