import { CHECKS, checksIn, FULL_SCORE, type CheckId } from '../../../shared/labs/seo/checks.ts';
import type { ListedFinding, Outcome, Scores } from '../../../shared/labs/seo/model.ts';
import type { AuditChange } from '../../../shared/labs/seo/walk.ts';
import { TECHNIQUES } from '../../../shared/labs/seo-report.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { headingChecks } from './checks/headings.ts';
import { imageChecks } from './checks/images.ts';
import { keywordChecks } from './checks/keywords.ts';
import { linkChecks } from './checks/links.ts';
import { metaChecks } from './checks/meta.ts';
import { robotsChecks } from './checks/robots.ts';
import { slimmingChecks } from './checks/slimming.ts';
import { structureChecks } from './checks/structure.ts';
import { titleChecks } from './checks/title.ts';
import type { Check, Finding } from './finding.ts';
import type { Survey } from './survey.ts';
import { tellFault, tellScore, tellStart, tellTotal } from './telling.ts';

const IMPLEMENTED: Record<CheckId, Check> = {
  ...titleChecks,
  ...keywordChecks,
  ...metaChecks,
  ...structureChecks,
  ...robotsChecks,
  ...linkChecks,
  ...headingChecks,
  ...imageChecks,
  ...slimmingChecks,
};

export interface Audit {
  /** A check that could not be made is absent. */
  findings: Map<CheckId, Finding[]>;
  scores: Scores;
}

/** Nothing if the check needs a setting that was not given, or does not apply. */
export function runCheck(survey: Survey, check: CheckId): Finding[] | undefined {
  const has = { keywords: survey.keywords.length > 0, admin: survey.admin.length > 0, address: survey.knowsAddress };
  const { needs } = CHECKS[check];
  const faults = needs && !has[needs] ? undefined : IMPLEMENTED[check](survey);
  return faults && Array.from(faults, (fault) => ({ ...fault, check }));
}

/** Each technique starts with full marks, and loses a check's penalty once, however often that check fails. */
export function audit(survey: Survey, recorder: Recorder<AuditChange> = NO_RECORDER): Audit {
  const findings = new Map<CheckId, Finding[]>();
  const scores = {} as Scores;
  recorder.step?.(tellStart(survey));
  for (const technique of TECHNIQUES) {
    const failed: CheckId[] = [];
    let score = FULL_SCORE;
    for (const check of checksIn(technique)) {
      const found = runCheck(survey, check);
      if (found) findings.set(check, found);
      if (!found?.length) continue;
      failed.push(check);
      score = Math.max(0, score - CHECKS[check].penalty);
      recorder.step?.(tellFault(survey, found, score));
    }
    scores[technique] = score;
    recorder.step?.(tellScore(technique, failed, findings, score));
  }
  recorder.step?.(tellTotal(scores));
  return { findings, scores };
}

export function listFinding({ check, file, span, values = {}, mend, reword }: Finding): ListedFinding {
  const fix = mend ? 'automatic' : reword ? 'worded' : 'none';
  return { check, file, span: span && { from: span.from, to: span.to }, values, fix };
}

/** Each check's result as plain data, with at most `limit` findings, those in the file `first` leading. */
export function listOutcomes({ findings }: Audit, limit: number, first?: string): Outcome[] {
  return TECHNIQUES.flatMap(checksIn).map((check) => {
    const found = findings.get(check) ?? [];
    const ordered = [...found.filter(({ file }) => file === first), ...found.filter(({ file }) => file !== first)];
    return {
      check,
      state: found.length > 0 ? 'failed' : findings.has(check) ? 'passed' : 'skipped',
      count: found.length,
      fixable: found.filter(({ mend }) => mend).length,
      findings: ordered.slice(0, limit).map(listFinding),
    };
  });
}
