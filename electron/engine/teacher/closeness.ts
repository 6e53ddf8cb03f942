import type { Submission } from '../../../shared/api/teacher.ts';
import { countShared, shinglesOf, toSet } from '../../algorithms/dedup/minhash.ts';
import { tokenise } from '../../algorithms/dedup/tokens.ts';

/** Characters or Latin words in a row. Shorter runs are mostly the subject's own terms. */
export const RUN_LENGTH = 8;
/** About one copied sentence. */
const LEAST_SHARED_RUNS = 25;
const CLOSEST_KEPT = 3;

function runsOf({ writing }: Pick<Submission, 'writing'>): Int32Array {
  return toSet(Int32Array.from(writing.flatMap(({ text }) => [...shinglesOf(tokenise(text).hashes, RUN_LENGTH)])));
}

/** For each student, the classmates whose explanations share the most with theirs. */
export function closestClassmates(submissions: Pick<Submission, 'id' | 'name' | 'writing'>[]): Submission['closeTo'][] {
  const sets = submissions.map(runsOf);
  const close = submissions.map((): Submission['closeTo'] => []);
  for (const [one, { id, name }] of submissions.entries()) {
    for (let other = 0; other < one; other++) {
      // A student may hand in both the report and the notebook.
      if (id !== '' && id === submissions[other].id && name === submissions[other].name) continue;
      const shared = countShared(sets[one], sets[other]);
      if (shared < LEAST_SHARED_RUNS) continue;
      const share = shared / Math.min(sets[one].length, sets[other].length);
      close[one].push({ other, share });
      close[other].push({ other: one, share });
    }
  }
  return close.map((all) => all.sort((a, b) => b.share - a.share).slice(0, CLOSEST_KEPT));
}
