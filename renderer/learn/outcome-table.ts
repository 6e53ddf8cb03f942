import type { Language } from '../../shared/words.ts';
import { localise } from '../locales/language.ts';
import type { Trace } from '../player/trace.ts';
import { learnWords } from './words.ts';

function figuresOf({ located, outcome, steps }: Trace, language: Language): Map<string, string> {
  const words = learnWords[language];
  if (!outcome) return new Map();
  return new Map([
    ...located.view
      .summary(outcome.result)
      .map(({ label, value }) => [label[language], localise(value, language)] as const),
    [words.steps, `${steps.length}${outcome.truncated ? '+' : ''}`],
  ]);
}

/** One row for each figure that either run reports: its name, then the two values. */
export function outcomeRows(traces: Trace[], language: Language): string[][] {
  const sides = traces.map((trace) => figuresOf(trace, language));
  const names = new Set(sides.flatMap((figures) => [...figures.keys()]));
  return [...names].map((name) => [name, ...sides.map((figures) => figures.get(name) ?? '–')]);
}
