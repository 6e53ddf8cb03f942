import FFT from 'fft.js';
import type { CommonChange, FftChange } from '../../../shared/labs/extract.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import type { Interval } from './best-interval.ts';
import { conclude, keptDecision, round, splitStep } from './common-steps.ts';
import { rangeSums, type Page } from './page/page.ts';

const MAX_WINDOWS = 512;
const SHOWN_SAMPLES = 64;
const SHOWN_BANDS = 16;

interface Signal {
  /** 1 for a character of a sentence; 0 for one of a link, a tag or a line with no punctuation. */
  samples: Uint8Array;
  /** Where each line lies in it. */
  places: Interval[];
}

function signalOf({ lines }: Page): Signal {
  const length = lines.flatMap(({ runs }) => runs).reduce((sum, run) => sum + run.markupBefore + run.length, 0);
  const samples = new Uint8Array(length);
  let at = 0;
  const places = lines.map(({ runs, marks }) => {
    const from = at + runs[0].markupBefore;
    for (const run of runs) {
      at += run.markupBefore + run.length;
      if (!run.isLink && marks > 0) samples.fill(1, at - run.length, at);
    }
    return { from, to: at };
  });
  return { samples, places };
}

/** Makes a function that gives the magnitude of each frequency in a window, from the mean up to the fastest. */
export function spectrumReader(size: number): (wave: number[]) => number[] {
  const transform = new FFT(size);
  const complex: number[] = transform.createComplexArray();
  return (wave) => {
    transform.realTransform(complex, wave);
    return Array.from({ length: size / 2 + 1 }, (_, bin) => Math.hypot(complex[2 * bin], complex[2 * bin + 1]) / size);
  };
}

/** At most `count` means of equal stretches, for drawing. */
function pooled(values: number[], count: number): number[] {
  const [sum, stretch] = [rangeSums(values), Math.max(1, values.length / count)];
  return Array.from({ length: values.length / stretch }, (_, at) =>
    round(sum(at * stretch, (at + 1) * stretch) / stretch, 3),
  );
}

function distance(one: number[], other: number[]): number {
  let sum = 0;
  for (let bin = 0; bin < one.length; bin++) sum += (one[bin] - other[bin]) ** 2;
  return Math.sqrt(sum);
}

/**
 * Makes a function that weighs an interval of windows: how far their spectra lie from those outside, less how far
 * they lie from each other, and those outside from each other. Prefix sums make each weighing constant time.
 */
export function intervalWeigher(spectra: number[][]): (from: number, to: number) => number {
  const count = spectra.length;
  const sums = Array.from({ length: count + 1 }, () => new Float64Array(count + 1));
  for (let row = 1; row <= count; row++) {
    for (let column = 1; column <= row; column++) {
      const apart = distance(spectra[row - 1], spectra[column - 1]);
      sums[row][column] = sums[column][row] =
        apart + sums[row - 1][column] + sums[row][column - 1] - sums[row - 1][column - 1];
    }
  }
  return (from, to) => {
    const [inside, outside] = [to - from, count - (to - from)];
    if (outside === 0) return 0;
    const within = sums[to][to] - 2 * sums[from][to] + sums[from][from];
    const across = sums[to][count] - sums[from][count] - within;
    const beyond = sums[count][count] - within - 2 * across;
    return inside * outside * ((2 * across) / (inside * outside) - within / inside ** 2 - beyond / outside ** 2);
  };
}

function heaviestInterval(spectra: number[][], strengths: number[], recorder: Recorder<FftChange>): Interval {
  const count = spectra.length;
  const weigh = intervalWeigher(spectra);
  const strength = rangeSums(strengths);
  const average = strength(0, count) / count;
  // A page of one window, or of windows all alike, is kept whole.
  let best = { from: 0, to: count };
  let bestWeight = 0;
  for (let from = 0; from < count; from++) {
    const weights = Array.from({ length: count - from }, (_, extra) => {
      const to = from + extra + 1;
      return strength(from, to) / (to - from) > average ? weigh(from, to) : 0;
    });
    const weight = Math.max(...weights);
    const to = from + weights.indexOf(weight) + 1;
    const isRecord = weight > bestWeight;
    if (isRecord) [best, bestWeight] = [{ from, to }, weight];
    recorder.step?.({
      line: 'weigh',
      say: isRecord ? 'record' : weight > 0 ? 'lighter' : 'weak',
      values: { from: from + 1, to, weight: round(weight, 1), best: round(bestWeight, 1) },
      change: { type: 'weigh', from, weights: weights.map((value) => round(value, 2)) },
    });
  }
  return best;
}

/** Reads the source as a signal, and keeps the stretch whose spectra differ most from the rest of the page's. */
export function keepByFft(
  page: Page,
  params: { window: string },
  recorder: Recorder<FftChange | CommonChange> = NO_RECORDER,
): number[] {
  recorder.step?.(splitStep(page));
  const { samples, places } = signalOf(page);
  if (samples.length === 0) return conclude(page, [], recorder);
  let size = Number(params.window);
  while (samples.length > size * MAX_WINDOWS) size *= 2;
  const waves = Array.from({ length: Math.ceil(samples.length / size) }, (_, window) =>
    Array.from({ length: size }, (__, at) => samples[window * size + at] ?? 0),
  );
  const strengths = waves.map((wave) => wave.reduce((sum, sample) => sum + sample, 0) / size);
  recorder.step?.({
    line: 'signal',
    say: 'signal',
    values: { length: samples.length, size, count: waves.length },
    change: { type: 'signal', size, strengths, places: places.map(({ from, to }) => [from / size, to / size]) },
  });

  const spectrumOf = spectrumReader(size);
  const spectra = waves.map((wave, window) => {
    const spectrum = spectrumOf(wave);
    recorder.step?.({
      line: 'spectrum',
      say: spectrum[0] === 0 ? 'silent' : spectrum[0] > 0.75 ? 'steady' : 'choppy',
      values: { window: window + 1, percent: Math.round(100 * spectrum[0]) },
      change: {
        type: 'spectrum',
        window,
        wave: pooled(wave, SHOWN_SAMPLES),
        bands: [round(spectrum[0], 3), ...pooled(spectrum.slice(1), SHOWN_BANDS)],
      },
    });
    return spectrum;
  });

  const best = heaviestInterval(spectra, strengths, recorder);
  const inside = [...places.keys()].filter(
    (line) => places[line].to > best.from * size && places[line].from < best.to * size,
  );
  recorder.step?.({
    line: 'best',
    say: 'best',
    values: { from: best.from + 1, to: best.to },
    change: { type: 'best', best },
    decision: keptDecision(page, inside),
  });
  return conclude(page, inside, recorder);
}
