import { CHECK_IDS, CHECKS, type CheckId } from '../../../shared/labs/seo/checks.ts';
import type { Settings } from '../../../shared/labs/seo/model.ts';
import { runCheck } from './audit.ts';
import type { Finding, Mend } from './finding.ts';
import { applyMends } from './mend.ts';
import type { Site } from './site.ts';
import { Survey, type Tools } from './survey.ts';

/** A fix takes a round or two. This only keeps a page that defeats one from going on for ever. */
const MAX_ROUNDS = 12;

const FIRST: CheckId[] = ['charset', 'robots-invalid', 'link-script', 'link-broken', 'link-backslash'];
const MOVING: CheckId[] = ['url-name', 'image-heavy', 'image-oversized', 'image-format'];
const isSiteWide = (check: CheckId): boolean => check.startsWith('sitemap') || CHECKS[check].technique === 'robots';

/** Links are mended before files move, files move before anything names them, and what is added is slimmed too. */
function stageOf(check: CheckId): number {
  if (FIRST.includes(check)) return 0;
  if (MOVING.includes(check)) return 1;
  return CHECKS[check].technique === 'slimming' ? 3 : isSiteWide(check) ? 4 : 2;
}

export interface Fixed {
  site: Site;
  /** How many places each check's fix changed. */
  counts: Map<CheckId, number>;
  /** The path that each moved file had before, by its new path. */
  origins: Map<string, string>;
}

export interface FixPlan {
  /** By default, all. */
  checks?: CheckId[];
  /** The student's words for findings that need them. With these, nothing else is changed. */
  words?: (finding: Finding) => string | undefined;
  onRound?: () => void;
}

async function mendsFor(survey: Survey, checks: CheckId[], words: FixPlan['words']): Promise<[Finding, Mend][]> {
  const mends: [Finding, Mend][] = [];
  for (const finding of checks.flatMap((check) => runCheck(survey, check) ?? [])) {
    const given = finding.reword && words?.(finding);
    if (given !== undefined) mends.push([finding, finding.reword!(given)]);
    else if (finding.mend && !words) mends.push([finding, await finding.mend()]);
  }
  return mends;
}

/** Fixes and checks again until nothing is left to fix, so that fixing the result changes nothing more. */
export async function fixSite(start: Site, settings: Settings, tools: Tools, plan: FixPlan = {}): Promise<Fixed> {
  const { checks = CHECK_IDS, words, onRound } = plan;
  const stages = [...Map.groupBy(checks, stageOf)].sort(([a], [b]) => a - b).map(([, some]) => some);
  const counts = new Map<CheckId, number>();
  const origins = new Map<string, string>();
  let survey = new Survey(start, settings, tools);

  async function round(some: CheckId[]): Promise<boolean> {
    onRound?.();
    const { site, applied, moves } = applyMends(survey, await mendsFor(survey, some, words));
    if (applied.length === 0) return false;
    for (const { check } of applied) counts.set(check, (counts.get(check) ?? 0) + 1);
    for (const [from, to] of moves) {
      origins.set(to, origins.get(from) ?? from);
      origins.delete(from);
    }
    survey = new Survey(site, settings, tools);
    return true;
  }

  if (words) await round(checks);
  // Going round the stages ends when each in turn has found nothing to do.
  for (let turn = 0, idle = 0; !words && idle < stages.length && turn < MAX_ROUNDS * stages.length; turn++) {
    let rounds = 0;
    while (rounds < MAX_ROUNDS && (await round(stages[turn % stages.length]))) rounds++;
    idle = rounds > 0 ? 1 : idle + 1;
  }
  return { site: survey.site, counts, origins };
}
