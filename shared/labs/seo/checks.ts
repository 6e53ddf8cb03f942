import type { Values } from '../../trace.ts';
import type { Localised } from '../../words.ts';
import type { Technique } from '../seo-report.ts';
import { HEADING_CHECKS, IMAGE_CHECKS, KEYWORD_CHECKS } from './checks/content.ts';
import { META_CHECKS, TITLE_CHECKS } from './checks/head.ts';
import { LINK_CHECKS, ROBOTS_CHECKS, STRUCTURE_CHECKS } from './checks/site.ts';
import { SLIMMING_CHECKS } from './checks/slimming.ts';

export const CHECKS = {
  ...TITLE_CHECKS,
  ...KEYWORD_CHECKS,
  ...META_CHECKS,
  ...STRUCTURE_CHECKS,
  ...ROBOTS_CHECKS,
  ...LINK_CHECKS,
  ...HEADING_CHECKS,
  ...IMAGE_CHECKS,
  ...SLIMMING_CHECKS,
};
export type CheckId = keyof typeof CHECKS;
export const CHECK_IDS = Object.keys(CHECKS) as CheckId[];

export const FULL_SCORE = 100;

export function checksIn(technique: Technique): CheckId[] {
  return CHECK_IDS.filter((check) => CHECKS[check].technique === technique);
}

export function describeFinding({ check, values }: { check: CheckId; values: Values }): Localised {
  const filled = (text: string): string => text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  const { zh, en } = CHECKS[check].found;
  return { zh: filled(zh), en: filled(en) };
}

export function averageScore(scores: Record<Technique, number>): number {
  const all = Object.values(scores);
  return Math.round(all.reduce((sum, score) => sum + score, 0) / all.length);
}
