import type { Accuracy } from '../../../shared/labs/dedup/clusters.ts';

export function pairsAmong(size: number): number {
  return (size * (size - 1)) / 2;
}

/** Precision and recall over pairs: two texts are a pair when they lie in one cluster. */
export function clusterAccuracy(found: number[][], truth: number[][]): Accuracy {
  const groupOf = new Map(truth.flatMap((members, group) => members.map((member) => [member, group])));
  const pairsIn = (groups: number[][]): number => groups.reduce((sum, { length }) => sum + pairsAmong(length), 0);
  const right = pairsIn(
    found.flatMap((members) => [...Map.groupBy(members, (member) => groupOf.get(member) ?? -1 - member).values()]),
  );
  const shareOf = (pairs: number): number | undefined => (pairs > 0 ? right / pairs : undefined);
  return { precision: shareOf(pairsIn(found)), recall: shareOf(pairsIn(truth)) };
}
