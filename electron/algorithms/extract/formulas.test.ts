import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bestInterval } from './best-interval.ts';
import { compositeDensity } from './density.ts';
import { intervalWeigher, spectrumReader } from './fft.ts';
import { cosineWith } from './similarity.ts';

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

it('finds the interval of the example in Introduction to Algorithms', () => {
  expect(bestInterval([13, -3, -25, 20, -3, -16, -23, 18, 20, -7, 12, -5, -22, 15, -4, 7])).toEqual({
    from: 7,
    to: 11,
  });
  expect(bestInterval([-1, -2])).toEqual({ from: 0, to: 0 });
});

it('measures the cosine of character counts', () => {
  expect(cosineWith('天天向上')('上天')).toBeCloseTo(3 / (Math.sqrt(6) * Math.sqrt(2)));
  expect(cosineWith('天天向上')('……')).toBe(0);
});

it('gives the spectrum that the definition of the Fourier transform gives', () => {
  const agrees = fc.property(fc.array(fc.constantFrom(0, 1), { minLength: 32, maxLength: 32 }), (wave) => {
    for (const [bin, magnitude] of spectrumReader(32)(wave).entries()) {
      const part = (turn) => sum(wave.map((sample, at) => sample * turn((2 * Math.PI * bin * at) / 32)));
      expect(magnitude).toBeCloseTo(Math.hypot(part(Math.cos), part(Math.sin)) / 32);
    }
  });
  fc.assert(agrees, { numRuns: 20 });
});

it('weighs an interval by prefix sums as it would pair by pair', () => {
  const spectra = [
    [0, 1],
    [3, 5],
    [4, 4],
    [2, 7],
    [0, 0],
    [1, 0],
  ];
  const mean = (some, others) =>
    sum(some.flatMap(([a, b]) => others.map(([c, d]) => Math.hypot(a - c, b - d)))) / (some.length * others.length);
  for (const [from, to] of [
    [0, 1],
    [1, 4],
    [2, 6],
  ]) {
    const [inside, outside] = [spectra.slice(from, to), spectra.toSpliced(from, to - from)];
    const contrast = 2 * mean(inside, outside) - mean(inside, inside) - mean(outside, outside);
    expect(intervalWeigher(spectra)(from, to)).toBeCloseTo(inside.length * outside.length * contrast);
  }
});

it('tells windows apart by their spectra where their strengths are equal', () => {
  const [steady, choppy] = [(at) => Number(at < 16), (at) => at % 2].map((sample) =>
    spectrumReader(32)(Array.from({ length: 32 }, (_, at) => sample(at))),
  );
  const weigh = intervalWeigher([choppy, steady, steady, choppy, choppy]);
  expect(steady[0]).toBeCloseTo(choppy[0]);
  expect(weigh(1, 3)).toBeGreaterThan(Math.max(weigh(0, 3), weigh(1, 4), weigh(1, 2)));
});

it('gives links no density, and prose more the fewer links it has', () => {
  const densityWith = (linkCharacters, linkTags) =>
    compositeDensity({ characters: 100, tags: 4, linkCharacters, linkTags }, 0.2);
  expect(densityWith(100, 4)).toBe(0);
  // 25 · ln(5 · 2) / ln(ln(25 + 20 + e))
  expect(densityWith(20, 2)).toBeCloseTo(42.58, 1);
  expect(densityWith(0, 0)).toBeGreaterThan(densityWith(20, 2));
});
