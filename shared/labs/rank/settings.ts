import { choice, integer, slider } from '../../params.ts';
import type { Localised } from '../../words.ts';

export const DEFAULT_DAMPING = 0.85;

export const DAMPING = slider({
  label: { zh: '阻尼系数 d', en: 'Damping d' },
  initial: DEFAULT_DAMPING,
  min: 0,
  max: 1,
  step: 0.01,
});

export const DEAD_ENDS = choice({
  label: { zh: '死胡同', en: 'Dead ends' },
  initial: 'share',
  options: {
    share: { zh: '分给所有页面', en: 'Share out' },
    leak: { zh: '不处理', en: 'Let rank leak' },
    remove: { zh: '先删后补', en: 'Remove, restore' },
  },
});

export const SCALE = choice({
  label: { zh: '得分总和', en: 'Scores sum to' },
  initial: 'one',
  advanced: true,
  options: { one: { zh: '1（概率）', en: '1 (chances)' }, pages: { zh: 'N（平均每页 1）', en: 'N (1 a page)' } },
});

function bothLanguages(text: string): Localised {
  return { zh: text, en: text };
}

export const TOLERANCE = choice({
  label: { zh: '容差 ε', en: 'Tolerance ε' },
  initial: '0.0001',
  advanced: true,
  options: {
    '0.01': bothLanguages('0.01'),
    '0.0001': bothLanguages('0.0001'),
    '1e-6': bothLanguages('10⁻⁶'),
    '1e-10': bothLanguages('10⁻¹⁰'),
  },
});

export const NORM = choice({
  label: { zh: '归一化', en: 'Normalise' },
  initial: 'sum',
  options: {
    sum: { zh: '总和为 1', en: 'Sum is 1' },
    max: { zh: '最大值为 1', en: 'Largest is 1' },
    length: { zh: '平方和为 1', en: 'Squares sum to 1' },
  },
});

export const SITES = choice({
  label: { zh: '站点划分', en: 'Sites' },
  initial: 'domain',
  options: { domain: { zh: '按域名', en: 'By domain' }, address: { zh: '按 IP 地址', en: 'By IP address' } },
});

export const MOVES = integer({ label: { zh: '步数', en: 'Moves' }, initial: 10_000, min: 10, max: 10_000_000 });
export const SEED = integer({
  label: { zh: '随机种子', en: 'Seed' },
  initial: 1,
  min: 0,
  max: 999_999,
  advanced: true,
});

export const PRIOR = slider({ label: { zh: '保底次数', en: 'Base clicks' }, initial: 1, min: 0.5, max: 20, step: 0.5 });
