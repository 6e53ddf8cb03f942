import type { PairResult } from '../../../../shared/labs/dedup/pair.ts';
import type { ContentMethod } from '../../../../shared/labs/dedup/settings.ts';
import { formatNumber } from '../../../locales/format.ts';
import type { Figure } from '../../lab.ts';
import { dedupWords } from '../words.ts';

export function pairSummary(method: ContentMethod, { measure, isDuplicate }: PairResult): Figure[] {
  const { zh, en } = dedupWords;
  const verdict = isDuplicate ? 'duplicate' : 'distinct';
  return [
    { label: { zh: zh.verdict, en: en.verdict }, value: { zh: zh[verdict], en: en[verdict] } },
    { label: { zh: zh.measures[method], en: en.measures[method] }, value: formatNumber(measure) },
  ];
}
