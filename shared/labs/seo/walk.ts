import { z } from 'zod';
import { toggle } from '../../params.ts';
import { defineAlgorithm } from '../../run.ts';
import type { Values } from '../../trace.ts';
import type { Technique } from '../seo-report.ts';
import type { CheckId } from './checks.ts';
import { subjectSchema, type Copy, type Scores } from './model.ts';

/** The source around a fault. */
export interface Excerpt {
  line: number;
  before: string;
  marked: string;
  after: string;
}

export interface FaultChange {
  type: 'fault';
  check: CheckId;
  count: number;
  /** The first place where the check fails. */
  file: string;
  values: Values;
  excerpt?: Excerpt;
  /** What the technique has left. */
  score: number;
}

export type AuditChange =
  | { type: 'start' | 'total' }
  | FaultChange
  | { type: 'score'; technique: Technique; skipped: CheckId[]; score: number };

const walkInputSchema = subjectSchema.extend({ name: z.string() });
export type WalkInput = z.infer<typeof walkInputSchema>;

export const auditAlgorithm = defineAlgorithm<{
  /** What was audited, which is not the input if it was fixed first. */
  scene: { copy: Copy; home: string };
  change: AuditChange;
  result: { scores: Scores; problems: number; fixable: number; bytes: number };
}>()({
  lab: 'seo',
  id: 'audit',
  input: walkInputSchema,
  params: { fixed: toggle({ label: { zh: '先自动修复', en: 'Fix first' }, initial: false }) },
});
