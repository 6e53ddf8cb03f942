import type { Step } from '../../shared/trace.ts';

export interface Alignment {
  /** The two runs' step numbers at each position of the shared timeline. */
  pairs: [left: number, right: number][];
  /** The first position where they part, or -1. */
  firstDifference: number;
}

function decisionsOf(steps: Step[]): number[] {
  return steps.flatMap((step, index) => (step.decision ? [index] : []));
}

function outcomeOf({ decision, say, values }: Step): string {
  if (!decision) return JSON.stringify([say, values]);
  // Rounded, so that sums made in another order still count as the same.
  return decision.kind === 'choice' ? decision.chosen : decision.answer.toPrecision(9);
}

/**
 * Lines two runs up so that their nth decisions fall on the same position: the side with fewer steps in between
 * waits. Where a side decides nothing, they simply go step for step.
 */
export function align(left: Step[], right: Step[]): Alignment {
  const decided = [left, right].map(decisionsOf);
  const byDecision = decided.every((indices) => indices.length > 0);
  const [leftMarks, rightMarks] = byDecision ? decided : [left, right].map((steps) => [...steps.keys()]);
  const pairs: Alignment['pairs'] = [];
  let firstDifference = -1;
  let [i, j] = [-1, -1];

  const walk = (leftEnd: number, rightEnd: number): void => {
    while (i < leftEnd || j < rightEnd) {
      [i, j] = [Math.min(i + 1, leftEnd), Math.min(j + 1, rightEnd)];
      pairs.push([Math.max(0, i), Math.max(0, j)]);
    }
  };
  const shared = Math.min(leftMarks.length, rightMarks.length);
  for (let mark = 0; mark < shared; mark++) {
    walk(leftMarks[mark] - 1, rightMarks[mark] - 1);
    walk(leftMarks[mark], rightMarks[mark]);
    if (firstDifference < 0 && outcomeOf(left[i]) !== outcomeOf(right[j])) firstDifference = pairs.length - 1;
  }
  walk(left.length - 1, right.length - 1);
  if (firstDifference < 0 && leftMarks.length !== rightMarks.length) {
    firstDifference = pairs.findIndex(([a, b]) => a === leftMarks[shared] || b === rightMarks[shared]);
  }
  return { pairs, firstDifference };
}
