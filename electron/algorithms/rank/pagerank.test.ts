import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { PageRankChange } from '../../../shared/labs/rank/changes.ts';
import { keepSteps } from '../../../shared/trace.ts';
import { FASTEST, pageRank, rankPages, type PageRankOptions } from './pagerank.ts';
import { anyGraph, closeTo, IIR_SEVEN, lettered } from './testing.ts';

const MMDS = 'AB AC AD BA BD CA DB DC';
const TRAP = 'AB AC AD BA BD CC DB DC';
const over = (denominator: number, ...numerators: number[]) => numerators.map((numerator) => numerator / denominator);

const TEXTBOOK: [source: string, links: string, options: PageRankOptions, limit: number[], firstRound?: number[]][] = [
  ['IIR §21.2.2', 'AB BA BC CB', { damping: 0.5, start: [1, 0, 0] }, over(18, 5, 8, 5), over(6, 1, 4, 1)],
  [
    'IIR example 21.1',
    IIR_SEVEN,
    { damping: 0.86 },
    [0.05211042459, 0.035087719298, 0.112013109037, 0.245611989157, 0.213501564566, 0.035087719298, 0.306587474054],
  ],
  ['MMDS example 5.2', MMDS, { damping: 1 }, over(9, 3, 2, 2, 2), over(24, 9, 5, 5, 5)],
  ['MMDS example 5.3', 'AB AC AD BA BD DB DC', { damping: 1, leak: true }, [0, 0, 0, 0], over(24, 3, 5, 5, 5)],
  ['MMDS example 5.5', TRAP, { damping: 1 }, [0, 0, 1, 0], over(24, 3, 5, 11, 5)],
  ['MMDS example 5.6', TRAP, { damping: 0.8 }, over(148, 15, 19, 95, 19), over(60, 9, 13, 25, 13)],
  [
    'MMDS example 5.10',
    MMDS,
    { damping: 0.8, teleport: [0, 0.5, 0, 0.5] },
    over(210, 54, 59, 38, 59),
    over(10, 2, 3, 2, 3),
  ],
  ['the MMDS slides', 'AA AB BA BC CC', { damping: 0.8 }, over(33, 7, 5, 21)],
  [
    'Wikipedia',
    'BC CB DA DB EB ED EF FB FE GB GE HB HE IB IE JE KE',
    {},
    [
      0.032781493159,
      0.384400948814,
      0.342910285508,
      0.0390870921,
      0.080885693234,
      0.0390870921,
      ...Array(5).fill(0.016169479017),
    ],
  ],
];

describe('PageRank', () => {
  it.each(TEXTBOOK)('reaches the limit in %s with either solver', (_source, links, options, limit) => {
    for (const solver of ['power', 'gauss-seidel'] as const) {
      expect([...pageRank(lettered(links), { ...options, solver, tolerance: 1e-12 }).scores]).toEqual(closeTo(limit));
    }
  });

  it.each(TEXTBOOK.filter((example) => example[4]))(
    'records the first round in %s',
    (_source, links, options, _limit, first) => {
      const recorder = keepSteps<PageRankChange>();
      pageRank(lettered(links), options, recorder);
      expect(recorder.steps.find((step) => step.change.type === 'round')?.change).toMatchObject({
        scores: closeTo(first!),
      });
    },
  );

  it('counts a repeated link once, and adds up repeated weights', () => {
    expect(pageRank(lettered('AB AB AC BA CA')).scores).toEqual(pageRank(lettered('AB AC BA CA')).scores);
    expect(pageRank(lettered('AB1 AB2 AC1 BA1')).scores).toEqual(pageRank(lettered('AB3 AC1 BA1')).scores);
  });

  it('ranks no pages, and pages with no links', () => {
    expect(rankPages([], []).size).toBe(0);
    expect([...rankPages(['a', 'b'], []).values()]).toEqual([0.5, 0.5]);
  });

  it('reaches the same limit by extrapolating, and escapes a spider trap in half the rounds', () => {
    fc.assert(
      fc.property(anyGraph, fc.constantFrom(0.5, 0.85, 0.99), (graph, damping) => {
        const exact = pageRank(graph, { damping, tolerance: 1e-13 }).scores;
        expect([...pageRank(graph, { ...FASTEST, damping, tolerance: 1e-13 }).scores]).toEqual(closeTo([...exact]));
      }),
      { seed: 1, numRuns: 500 },
    );
    expect(pageRank(lettered(TRAP), FASTEST).rounds).toBeLessThan(pageRank(lettered(TRAP)).rounds / 2);
  });

  it('says so when the scores swing for ever', () => {
    expect(pageRank(lettered('AB BA BC CB'), { damping: 1, maxRounds: 50 }).converged).toBe(false);
  });

  it('gives one answer, recorded or not, with either solver and on either scale', () => {
    fc.assert(
      fc.property(anyGraph, (graph) => {
        const { scores } = pageRank(graph);
        expect(scores.reduce((sum, score) => sum + score)).toBeCloseTo(1, 12);
        expect(pageRank(graph, {}, keepSteps()).scores).toEqual(scores);
        const large = pageRank(graph, { solver: 'gauss-seidel', total: graph.size }).scores;
        expect([...large].map((score) => score / graph.size)).toEqual(closeTo([...scores]));
      }),
      { seed: 1 },
    );
  });
});
