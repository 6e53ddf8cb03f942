import type { AlgorithmView } from '../labs/lab.ts';

/** The key under which an algorithm's notes, figures and exercises go into the report. */
export function topicOf({ algorithm, topic }: AlgorithmView): string {
  return `${algorithm.lab}/${topic ?? algorithm.id}`;
}
