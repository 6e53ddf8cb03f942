import type { RankResult } from '../../../shared/labs/rank/graph.ts';
import type { Figure } from '../lab.ts';

const SMALLEST_PLAIN = 0.001;
const NEGLIGIBLE = 1e-9;

/** Five characters at most, so that it fits in a circle. */
export function shortScore(score: number): string {
  if (score === 0) return '0';
  if (score < SMALLEST_PLAIN) return score < NEGLIGIBLE ? '≈0' : score.toExponential(0);
  return score < 1 ? score.toFixed(3) : score < 1000 ? score.toPrecision(3) : score.toFixed(0);
}

/** A list has room for one more figure, without which a large graph's small scores would all look alike. */
export function listedScore(score: number): string {
  return score >= NEGLIGIBLE && score < SMALLEST_PLAIN ? score.toExponential(1) : shortScore(score);
}

export function texNumber(value: number): string {
  if (Number.isInteger(value)) return String(value);
  return String(Number(value.toPrecision(3))).replace(/e(-\d+)/, '{\\times}10^{$1}');
}

export function largest(scores: readonly number[]): number {
  return scores.reduce((a, b) => Math.max(a, b), 0);
}

const orders = new WeakMap<readonly number[], number[]>();

/** Page numbers, best first. The list must not change afterwards, since its order is remembered. */
export function ranked(scores: readonly number[]): number[] {
  const order = orders.get(scores) ?? [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  orders.set(scores, order);
  return order;
}

/** Each page's place from 1. Scores that differ only by rounding share a place. */
export function placesOf(scores: readonly number[]): number[] {
  const places = scores.map(() => 1);
  const order = ranked(scores);
  for (const [at, page] of order.entries()) {
    if (at > 0) places[page] = scores[page] < scores[order[at - 1]] * (1 - 1e-9) ? at + 1 : places[order[at - 1]];
  }
  return places;
}

export const BEST_PAGE = { zh: '第一名', en: 'Top page' };
export const BEST_SCORE = { zh: '最高得分', en: 'Top score' };

export function summarise({ scores, best, rounds, converged }: RankResult): Figure[] {
  return [
    { label: BEST_PAGE, value: best },
    { label: BEST_SCORE, value: listedScore(largest(scores)) },
    { label: { zh: '得分总和', en: 'Sum of scores' }, value: shortScore(scores.reduce((sum, score) => sum + score)) },
    {
      label: { zh: '迭代轮数', en: 'Rounds' },
      value: converged ? String(rounds) : { zh: `${rounds}（未收敛）`, en: `${rounds} (not settled)` },
    },
  ];
}
