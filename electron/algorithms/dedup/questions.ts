import type { Decision } from '../../../shared/trace.ts';

export function yesOrNo(ask: string, isYes: boolean): Decision {
  const candidates = ['yes', 'no'].map((id) => ({ id, label: id, values: { answer: id } }));
  return { kind: 'choice', ask, candidates, chosen: isYes ? 'yes' : 'no' };
}

export function wholeNumber(ask: string, answer: number): Decision {
  return { kind: 'number', ask, answer, tolerance: 0 };
}
