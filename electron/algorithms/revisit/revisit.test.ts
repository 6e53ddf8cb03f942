import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectedFreshness } from '../../../shared/labs/crawl/revisit.ts';
import { keepSteps } from '../../../shared/trace.ts';
import { expectedAge, expectedOf, optimise, shareOut, sum } from './allocation.ts';
import { allocate, revisit, simulate } from './revisit.ts';

const FIVE = [1, 2, 3, 4, 5];
const POLICIES = ['fixed', 'adaptive', 'priority', 'optimal'] as const;
const pagesOf = (rates) => rates.map((rate, page) => ({ name: `p${page}`, rate, priority: page + 1 }));
const planOf = (policy, more = {}) => ({ pages: pagesOf(FIVE), policy, budget: 5, days: 7, seed: 1, ...more });
const closeTo = (numbers) => numbers.map((number) => expect.closeTo(number, 6));

describe('the worked examples of Cho and Garcia-Molina', () => {
  test('one visit per change keeps a page fresh 63% of the time', () => {
    expect([expectedFreshness(1, 1), expectedAge(1, 1)]).toEqual(closeTo([0.632120558829, 0.132120558829]));
  });

  test('the freshest schedule gives up the page that changes most', () => {
    expect(optimise(FIVE, 5, 'freshness').frequencies).toEqual(
      closeTo([1.149892273477, 1.358411947412, 1.353835317922, 1.137860461188, 0]),
    );
    const { optimal, fixed, adaptive } = revisit(planOf('optimal')).policies;
    expect([optimal, fixed, adaptive]).toEqual(closeTo([0.373888699274, 0.365052812393, 0.316737643877]));
  });

  test('the youngest schedule gives up none', () => {
    const { frequencies } = optimise(FIVE, 5, 'age');
    expect(frequencies).toEqual(
      closeTo([0.834869990335, 0.967925287154, 1.03351979771, 1.070613142781, 1.09307178202]),
    );
    expect(expectedOf(FIVE, frequencies).age).toBeCloseTo(0.250335153242, 6);
  });

  test('monthly visits to the whole web give 0.13, 0.57 and 0.62', () => {
    const shares = [23, 15, 16, 16, 30];
    const rates = [1, 7, 30, 120, 365].flatMap((days, kind) => Array(shares[kind]).fill(1 / days));
    const freshness = ['adaptive', 'fixed', 'optimal'].map(
      (policy) => expectedOf(rates, allocate(planOf(policy, { pages: pagesOf(rates), budget: 100 / 30 }))).freshness,
    );
    expect(freshness).toEqual(closeTo([0.128686816523, 0.572893901672, 0.616226327018]));
  });
});

test('the optimum spends the whole budget, and no other schedule is fresher', () => {
  const rates = fc.array(
    fc.integer({ min: 0, max: 120 }).map((tenths) => tenths / 10),
    { minLength: 1, maxLength: 8 },
  );
  const weights = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(rates, weights, fc.integer({ min: 1, max: 30 }), (some, other, budget) => {
      const { frequencies } = optimise(some, budget, 'freshness');
      const rival = expectedOf(some, shareOut(budget, other.slice(0, some.length)));
      expect(sum(frequencies)).toBeCloseTo(budget, 6);
      expect(expectedOf(some, frequencies).freshness).toBeGreaterThan(rival.freshness - 1e-9);
    }),
    { numRuns: 40 },
  );
});

test.each(POLICIES)('%s: a long simulation agrees with the formula', (policy) => {
  const { expected, longRun } = revisit(planOf(policy));
  expect(Math.abs(longRun.freshness - expected.freshness)).toBeLessThan(0.01);
});

test('simulated age and wasted fetches agree with the formulas', () => {
  const { age, visits, wasted } = simulate(planOf('fixed', { pages: pagesOf([1]), budget: 1, days: 20_000 }));
  expect(age).toBeCloseTo(0.132, 2);
  expect(wasted / visits).toBeCloseTo(Math.exp(-1), 1);
});

test.each(POLICIES)('%s: recording changes nothing, and every visit is a step', (policy) => {
  const recorder = keepSteps();
  const result = revisit(planOf(policy), recorder);
  expect(result).toEqual(revisit(planOf(policy)));
  expect(recorder.steps.filter(({ change }) => change.visit)).toHaveLength(result.visits);
  expect(Math.abs(result.visits - 35)).toBeLessThanOrEqual(3);
});

test.each(POLICIES)('%s: pages that never change stay fresh', (policy) => {
  expect(revisit(planOf(policy, { pages: pagesOf([0, 0]) }), keepSteps())).toMatchObject({ freshness: 1, age: 0 });
});
