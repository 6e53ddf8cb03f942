import { slider, toggle } from '../../params.ts';

export const MAX_QUERY_CHARACTERS = 1000;

export const LINK_SHARE = slider({
  label: { zh: 'PageRank 占比', en: 'PageRank’s share' },
  initial: 0.15,
  min: 0,
  max: 1,
  step: 0.05,
});

export const K1 = slider({
  label: { zh: '词频饱和 k₁', en: 'Saturation k₁' },
  initial: 1.2,
  min: 0,
  max: 3,
  step: 0.1,
  advanced: true,
});

export const B = slider({
  label: { zh: '长度修正 b', en: 'Length correction b' },
  initial: 0.75,
  min: 0,
  max: 1,
  step: 0.05,
  advanced: true,
});

export const PIECES = toggle({
  label: { zh: '也匹配词里的短词和单字', en: 'Also match pieces of words' },
  initial: true,
  advanced: true,
});
