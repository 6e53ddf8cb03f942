import type { Localised } from '../../../words.ts';
import type { Technique } from '../../seo-report.ts';

/** What a failed check takes from its technique's 100 points. */
export const [MAJOR, MEDIUM, MINOR] = [40, 20, 10];

/** The rule; what was found, with `{placeholders}`; why it matters; and, if there is a fix, what it does. */
type CheckWords = [rule: string, found: string, why: string, fix?: string];

export interface CheckInfo {
  technique: Technique;
  penalty: number;
  /** Without this setting the check cannot be made, and neither passes nor fails. */
  needs?: 'keywords' | 'address' | 'admin';
  rule: Localised;
  found: Localised;
  why: Localised;
  fix: Localised;
}

export function checksOf(technique: Technique) {
  return (penalty: number, zh: CheckWords, en: CheckWords, needs?: CheckInfo['needs']): CheckInfo => {
    const both = (index: number): Localised => ({ zh: zh[index] ?? '', en: en[index] ?? '' });
    return { technique, penalty, needs, rule: both(0), found: both(1), why: both(2), fix: both(3) };
  };
}
