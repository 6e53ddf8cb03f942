import type { Block } from '../../shared/report/document.ts';
import type { LabId } from '../../shared/routes.ts';
import type { Language } from '../../shared/words.ts';
import type { Frame } from '../labs/lab.ts';

/** The window and its hidden paper window share an origin, so frames travel between them as structured clones. */
export const PAPER_CHANNEL = 'paper';

export interface Panel {
  lab: LabId;
  algorithm: string;
  frame: Frame;
  stepCount: number;
}

/** What one exported figure shows: a step, a strip of steps, or two runs side by side. */
export interface Sheet {
  language: Language;
  panels: Panel[];
  columns: number;
  /** Under the panels, with its header first. */
  table?: string[][];
}

export type PaperRequest = { sheet: Sheet; vector?: boolean } | { document: Block[] };

export interface Laid {
  width: number;
  height: number;
  svg?: string;
}

export type PaperReply = Laid | { error: string };
