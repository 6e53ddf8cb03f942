import { averageScore, CHECKS, checksIn, type CheckId } from '../../../shared/labs/seo/checks.ts';
import type { Scores } from '../../../shared/labs/seo/model.ts';
import type { AuditChange, Excerpt } from '../../../shared/labs/seo/walk.ts';
import { TECHNIQUES, type Technique } from '../../../shared/labs/seo-report.ts';
import type { Step } from '../../../shared/trace.ts';
import type { Finding } from './finding.ts';
import type { Survey } from './survey.ts';

const CONTEXT_CHARACTERS = 110;
const MAX_MARKED_CHARACTERS = 200;

function excerptOf(survey: Survey, { file, span }: Finding): Excerpt | undefined {
  const text = survey.text(file);
  if (!span || text === undefined) return undefined;
  const to = Math.min(span.to, span.from + MAX_MARKED_CHARACTERS);
  const tidy = (from: number, end: number): string =>
    text.slice(Math.max(0, from), end).replace(/\n\s+/g, '\n').toWellFormed();
  return {
    line: text.slice(0, span.from).split('\n').length,
    before: tidy(span.from - CONTEXT_CHARACTERS, span.from)
      .split('\n')
      .slice(-2)
      .join('\n'),
    marked: tidy(span.from, to),
    after: tidy(to, to + CONTEXT_CHARACTERS)
      .split('\n')
      .slice(0, 2)
      .join('\n'),
  };
}

export function tellStart({ pages, site }: Survey): Step<AuditChange> {
  return {
    line: 'read',
    say: 'start',
    values: { pages: pages.length, files: site.files.size },
    change: { type: 'start' },
  };
}

export function tellFault(survey: Survey, found: Finding[], score: number): Step<AuditChange> {
  const [first] = found;
  const { check, file, values = {} } = first;
  return {
    line: 'deduct',
    say: check,
    values: { count: found.length, penalty: CHECKS[check].penalty },
    change: { type: 'fault', check, count: found.length, file, values, excerpt: excerptOf(survey, first), score },
  };
}

export function tellScore(
  technique: Technique,
  failed: CheckId[],
  made: Map<CheckId, unknown>,
  score: number,
): Step<AuditChange> {
  const skipped = checksIn(technique).filter((check) => !made.has(check));
  const passed = checksIn(technique).length - failed.length - skipped.length;
  const penalties = failed.map((check) => ` − ${CHECKS[check].penalty}`).join('');
  return {
    line: 'score',
    say: failed.length > 0 ? 'score' : 'perfect',
    values: { technique, passed, failed: failed.length, penalties, score },
    change: { type: 'score', technique, skipped, score },
    decision: { kind: 'number', ask: 'score', answer: score, tolerance: 0 },
  };
}

export function tellTotal(scores: Scores): Step<AuditChange> {
  const [weakest, ...rest] = TECHNIQUES.toSorted((a, b) => scores[a] - scores[b]);
  const rivals = rest.filter((technique) => scores[technique] > scores[weakest]).slice(0, 4);
  const candidates = TECHNIQUES.filter((id) => id === weakest || rivals.includes(id)).map((id) => ({
    id,
    label: id,
    values: { score: scores[id] },
  }));
  return {
    line: 'total',
    say: rivals.length > 0 ? 'total' : 'level',
    values: { total: averageScore(scores), technique: weakest, score: scores[weakest] },
    change: { type: 'total' },
    decision: rivals.length > 0 ? { kind: 'choice', ask: 'weakest', candidates, chosen: weakest } : undefined,
  };
}
