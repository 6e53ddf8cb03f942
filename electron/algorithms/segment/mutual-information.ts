import type { CommonChange, GapMeasure, StatisticsChange } from '../../../shared/labs/segment/steps.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import type { CharacterCounts } from './character-counts.ts';
import type { Method } from './segmenter.ts';
import { eachSentence, grown, type Sentence } from './sentence.ts';
import { quote, traceCuts } from './tracing.ts';

/** Added at a local peak of the score, and taken off in a valley. Chosen on the GSD development sentences. */
const PEAK_BONUS = 1.25;
const VALLEY_PENALTY = 0.5;
/** A rare character has high mutual information with whatever happens to stand beside it once. */
const ONCE_PENALTY = 0.75;

/** Sums over gaps, from which the two measures are standardised. The t-test difference has mean zero. */
export interface Spread {
  gaps: number;
  information: number;
  informationSquares: number;
  differenceSquares: number;
}

export const NO_SPREAD: Spread = { gaps: 0, information: 0, informationSquares: 0, differenceSquares: 0 };

export interface StatisticsOptions {
  /** They must include the text that is segmented, so that no count is zero. */
  counts: CharacterCounts;
  spread: Spread;
  /** The weight of the t-test difference beside mutual information. */
  weight: number;
  /** Characters join when their score is above this. */
  threshold: number;
  /** For the steps only: whether a word found is in no dictionary. */
  isNew?: (word: string) => boolean;
}

type Raw = Pick<GapMeasure, 'counts' | 'information' | 'leftT' | 'rightT'>;

/** How much more y leans to z than to x in xyz, given r(x), r(y), r(xy) and r(yz). */
export function tTest(x: number, y: number, xy: number, yz: number): number {
  return (yz / y - xy / x) / Math.sqrt(yz / y ** 2 + xy / x ** 2);
}

export function measureGap(sentence: Sentence, gap: number, from: CharacterCounts): Raw {
  const [before, left, right, after] = [sentence.symbol(gap - 2), sentence.symbol(gap - 1), sentence.symbol(gap), sentence.symbol(gap + 1)];
  const counts = {
    v: from.single(before),
    x: from.single(left),
    y: from.single(right),
    w: from.single(after),
    vx: from.pair(before, left),
    xy: from.pair(left, right),
    yw: from.pair(right, after),
    total: from.total,
  };
  const { v, x, y, vx, xy, yw, total } = counts;
  return { counts, information: Math.log2((total * xy) / (x * y)), leftT: tTest(v, x, vx, xy), rightT: tTest(x, y, xy, yw) };
}

/** Adds the gaps of a text, which `counts` already include, to `earlier`. */
export function addSpread(earlier: Spread, text: string, counts: CharacterCounts, plain = false): Spread {
  const spread = { ...earlier };
  eachSentence(text, plain, (sentence) => {
    for (let gap = 1; gap < sentence.length; gap++) {
      if (!sentence.isInsideHan(gap)) continue;
      const { information, leftT, rightT } = measureGap(sentence, gap, counts);
      spread.gaps++;
      spread.information += information;
      spread.informationSquares += information ** 2;
      spread.differenceSquares += (leftT - rightT) ** 2;
    }
  });
  return spread;
}

function standardiser({ gaps, information, informationSquares, differenceSquares }: Spread): (raw: Raw) => GapMeasure['standard'] {
  const mean = information / gaps;
  // A text of one repeated character has no spread at all.
  const deviation = (variance: number): number => (variance > 1e-6 ? Math.sqrt(variance) : 1);
  const informationScale = deviation(informationSquares / gaps - mean ** 2);
  const differenceScale = deviation(differenceSquares / gaps);
  return (raw) => ({ information: (raw.information - mean) / informationScale, difference: (raw.leftT - raw.rightT) / differenceScale });
}

function penaltyOf({ counts }: Raw): number {
 return counts.xy === 1 ? ONCE_PENALTY : 0;
}

/** A neighbour that is not between two Chinese characters is NaN, and does not count. */
function peakBonus(before: number, here: number, after: number): number {
  const isPeak = !(before >= here) && !(after >= here);
  const isValley = !(before <= here) && !(after <= here);
  return (isPeak ? PEAK_BONUS : 0) - (isValley ? VALLEY_PENALTY : 0);
}

function traceGap(sentence: Sentence, gap: number, measure: GapMeasure | null, recorder: Recorder<StatisticsChange>): void {
  const values = { x: quote(sentence.slice(gap - 1, gap)), y: quote(sentence.slice(gap, gap + 1)) };
  const figures = measure && {
    together: measure.counts.xy,
    information: measure.information,
    difference: measure.leftT - measure.rightT,
    score: measure.score,
    shape: measure.bonus > 0 ? 'peak' : measure.bonus < 0 ? 'valley' : 'slope',
  };
  recorder.step?.({
    line: measure ? 'measure' : 'edge',
    say: measure ? 'measure' : 'edge',
    values: { ...values, ...figures },
    change: { type: 'measure', gap, measure },
  });
}

/** Dictionary-free segmentation: characters that occur together far more often than chance are joined. */
export function byMutualInformation(
  { counts, spread, weight, threshold, isNew }: StatisticsOptions,
  recorder: Recorder<StatisticsChange | CommonChange> = NO_RECORDER,
): Method {
  const standardise = standardiser(spread);
  let buffer = new Float64Array(0);

  return (sentence) => {
    const { length, cuts } = sentence;
    const mixed = (buffer = grown(buffer, length + 1)).fill(Number.NaN, 0, length + 1);
    for (let gap = 1; gap < length; gap++) {
      if (!sentence.isInsideHan(gap)) continue;
      const raw = measureGap(sentence, gap, counts);
      const { information, difference } = standardise(raw);
      mixed[gap] = information + weight * difference - penaltyOf(raw);
    }
    for (let gap = 1; gap < length; gap++) {
      const bonus = peakBonus(mixed[gap - 1], mixed[gap], mixed[gap + 1]);
      const score = mixed[gap] + bonus;
      cuts[gap] = score > threshold ? 0 : 1;
      if (!recorder.step) continue;
      const raw = sentence.isInsideHan(gap) ? measureGap(sentence, gap, counts) : null;
      traceGap(sentence, gap, raw && { ...raw, standard: standardise(raw), penalty: penaltyOf(raw), bonus, score }, recorder);
    }
    if (recorder.step) traceCuts(sentence, recorder, isNew);
  };
}
