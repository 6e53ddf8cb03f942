import type { Decision, Step } from '../../../shared/trace.ts';
import { bestFirst, type LinkGraph } from './graph.ts';

/** A round is told page by page while that stays short enough to follow, and after that as one step. */
const ROUNDS_IN_DETAIL = 3;
const STEPS_IN_DETAIL = 36;
const CANDIDATES = 6;
/** Hand arithmetic on scores shown to three figures lands within this share of the answer. */
const ANSWER_MARGIN = 0.02;
/** Scores this close differ only by rounding. */
const TIE_MARGIN = 1e-9;

/** The pages that get a step of their own in this round. */
export function pagesToTell(size: number, round: number): number[] {
  const told = round === 1 || (round <= ROUNDS_IN_DETAIL && round * size <= STEPS_IN_DETAIL);
  return told ? Array.from({ length: Math.min(size, STEPS_IN_DETAIL) }, (_, page) => page) : [];
}

export function answerOf(ask: string, answer: number): Decision {
  return { kind: 'number', ask, answer, tolerance: Math.max(answer * ANSWER_MARGIN, Number.EPSILON) };
}

/** The last step of a ranking: it names the winner, and asks for it unless there is a tie. */
export function verdictOf(
  { names, labels }: Pick<LinkGraph, 'names' | 'labels'>,
  { scores, rounds, converged }: { scores: ArrayLike<number>; rounds: number; converged: boolean },
): Omit<Step, 'change'> {
  const order = bestFirst(scores);
  const [best, second] = order;
  const clear = order.length > 1 && scores[best] > scores[second] * (1 + ANSWER_MARGIN);
  const tied = order.length > 1 && scores[second] >= scores[best] * (1 - TIE_MARGIN);
  const candidates = order
    .slice(0, CANDIDATES)
    .sort((a, b) => a - b)
    .map((page) => ({ id: names[page], label: labels[page] }));
  return {
    line: 'done',
    say: converged ? 'done' : 'unsettled',
    values: { rounds, page: labels[best], score: scores[best], tied: String(tied) },
    decision: clear && converged ? { kind: 'choice', ask: 'best', candidates, chosen: names[best] } : undefined,
  };
}
