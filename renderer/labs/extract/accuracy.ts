import { accuracyOf, overlapOf, type Accuracy } from '../../../shared/labs/extract-score.ts';
import { METHODS, type ExtractResult, type ExtractScene, type Method } from '../../../shared/labs/extract.ts';

/** How well each method did on this page, given the lines of its true body. */
export function accuracyByMethod(
  { lines }: ExtractScene,
  { keptBy }: ExtractResult,
  truth: number[],
): Record<Method, Accuracy> {
  const textOf = (some: number[]): string => some.map((line) => lines[line]?.text ?? '').join('\n');
  const trueText = textOf(truth);
  const scores = METHODS.map((method) => [method, accuracyOf([overlapOf(trueText, textOf(keptBy[method]))])]);
  return Object.fromEntries(scores) as Record<Method, Accuracy>;
}
