import { readNumber } from '../../shared/params.ts';
import { seededRandom } from '../../shared/random.ts';
import type { Candidate, Decision, Step } from '../../shared/trace.ts';
import type { Language } from '../../shared/words.ts';
import type { AlgorithmWords } from '../labs/lab.ts';
import { fill } from '../locales/format.ts';

/** A candidate's id, or a number. */
export type Answer = string | number;

export type Question = Step & { decision: Decision };

/** The steps that can be asked. The first cannot, since there is no picture before it. */
export function questionsOf(steps: Step[]): number[] {
  return steps.flatMap(({ decision }, index) =>
    index > 0 && decision && (decision.kind === 'number' || decision.candidates.length > 1) ? [index] : [],
  );
}

export function rightAnswer(decision: Decision): Answer {
  return decision.kind === 'choice' ? decision.chosen : decision.answer;
}

export function isRight(decision: Decision, answer: Answer): boolean {
  if (decision.kind === 'choice') return answer === decision.chosen;
  return typeof answer === 'number' && Math.abs(answer - decision.answer) <= decision.tolerance;
}

/** Reads a decimal, a fraction or a percentage. NaN when it is none of them. */
export function readAnswer(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  if (text.endsWith('%')) return readNumber(text.slice(0, -1)) / 100;
  const parts = text.split('/').map(readNumber);
  return parts.length > 2 ? Number.NaN : parts[0] / (parts[1] ?? 1);
}

export function labelOf({ label }: Candidate, { labels = {} }: AlgorithmWords): string {
  return Object.hasOwn(labels, label) ? labels[label] : label;
}

/** Algorithms list their candidates best first, which would give the answer away. */
export function shuffled(candidates: Candidate[], seed: number): Candidate[] {
  const random = seededRandom(seed);
  const keyed = candidates.map((candidate) => ({ candidate, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ candidate }) => candidate);
}

export function ask({ decision, values }: Question, words: AlgorithmWords, language: Language): string {
  return fill(words.ask![decision.ask].question, values, language);
}

/** Why an answer is right or wrong, with this step's numbers. */
export function explain(
  { decision, values }: Question,
  answer: Answer,
  words: AlgorithmWords,
  language: Language,
): string {
  const { why, whyNot } = words.ask![decision.ask];
  const candidate = decision.kind === 'choice' ? decision.candidates.find(({ id }) => id === answer) : undefined;
  const picked = candidate ? labelOf(candidate, words) : answer;
  return fill(isRight(decision, answer) ? why : whyNot, { ...values, ...candidate?.values, picked }, language);
}
