import type { LabId } from '../../shared/routes.ts';
import type { AlgorithmView, Lab } from '../labs/lab.ts';

/** The key under which an algorithm's notes, figures and exercises go into the report. */
export function topicOf({ algorithm, topic }: AlgorithmView): string {
  return `${algorithm.lab}/${topic ?? algorithm.id}`;
}

export function labOfTopic(topic: string): LabId {
  return topic.split('/')[0] as LabId;
}

export function viewsOfTopic(lab: Lab, topic: string): AlgorithmView[] {
  return lab.families.flatMap(({ views }) => views).filter((view) => topicOf(view) === topic);
}
