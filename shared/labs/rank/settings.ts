import { slider } from '../../params.ts';

export const DEFAULT_DAMPING = 0.85;

export const DAMPING = slider({
  label: { zh: '阻尼系数 d', en: 'Damping d' },
  initial: DEFAULT_DAMPING,
  min: 0,
  max: 1,
  step: 0.01,
});
