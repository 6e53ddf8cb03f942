import { create } from 'zustand';
import type { Progress } from '../../../shared/api/call.ts';
import { openSite, type Proposal, type SiteSource } from '../../../shared/api/seo.ts';
import { NO_SETTINGS, type Copy, type Settings } from '../../../shared/labs/seo/model.ts';
import type { WalkInput } from '../../../shared/labs/seo/walk.ts';
import { EXAMPLE_WORKSHOP, historyEntry, workshopEntry, type Workshop } from '../../../shared/labs/seo/workshop.ts';
import { call } from '../../shell/api.ts';
import { getEntry, setEntry, useEntry } from '../../shell/notebook.ts';
import { refreshReportSoon } from './report.ts';

const MAX_UNDO = 60;

/** Set while a site is being copied in. */
export const useOpening = create<{ progress?: Progress; cancel?: () => void }>(() => ({}));

/** The file being typed in. One spell of typing is one step to undo. */
let typingIn: string | undefined;

export function getWorkshop(): Workshop {
  return getEntry(workshopEntry) ?? EXAMPLE_WORKSHOP;
}

export function useWorkshop(): Workshop {
  return useEntry(workshopEntry) ?? EXAMPLE_WORKSHOP;
}

function show(workshop: Workshop): void {
  setEntry(workshopEntry, workshop);
  refreshReportSoon();
}

function checkpoint(): void {
  typingIn = undefined;
  setEntry(historyEntry, { past: [...getEntry(historyEntry).past, getWorkshop()].slice(-MAX_UNDO), future: [] });
}

export function changeSettings(changed: Partial<Settings>): void {
  const workshop = getWorkshop();
  show({ ...workshop, settings: { ...workshop.settings, ...changed } });
}

export function draftOf({ drafts }: Copy, file: string): string | undefined {
  return drafts.find((draft) => draft.file === file)?.text;
}

export function withDraft(drafts: Copy['drafts'], file: string, text: string): Copy['drafts'] {
  return [...drafts.filter((draft) => draft.file !== file), { file, text }];
}

export function typeInto(file: string, text: string): void {
  if (typingIn !== file) checkpoint();
  typingIn = file;
  const workshop = getWorkshop();
  show({ ...workshop, copy: { ...workshop.copy, drafts: withDraft(workshop.copy.drafts, file, text) } });
}

/** `drafts` are the student's own changes to what was proposed. */
export function acceptFix({ version, counts }: Proposal, drafts: Copy['drafts']): void {
  checkpoint();
  const workshop = getWorkshop();
  show({ ...workshop, copy: { version, drafts }, fixes: [...workshop.fixes, ...counts] });
}

/** Opening is a step like any other, so undo brings the last site back with all its work. */
export function startOver(name: string, version: string): void {
  checkpoint();
  const { original, settings } = getWorkshop();
  show({
    name,
    original: version,
    copy: { version, drafts: [] },
    settings: original === version ? settings : NO_SETTINGS,
    fixes: [],
  });
}

export async function openSource(source: SiteSource): Promise<void> {
  useOpening.getState().cancel?.();
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  useOpening.setState({ progress: { done: 0 }, cancel });
  try {
    const onEvent = (progress: Progress): void => useOpening.setState({ progress });
    const { name, version } = await call(openSite, source, { signal: controller.signal, onEvent });
    controller.signal.throwIfAborted();
    startOver(name, version);
  } finally {
    if (useOpening.getState().cancel === cancel) useOpening.setState({ progress: undefined, cancel: undefined });
  }
}

/** Undoes or redoes. The settings stay as they are, unless the step leads to another site. */
export function travel(to: 'past' | 'future'): void {
  const history = getEntry(historyEntry);
  const from = to === 'past' ? 'future' : 'past';
  const [now, then] = [getWorkshop(), history[to].at(-1)];
  if (!then) return;
  typingIn = undefined;
  setEntry(historyEntry, { ...history, [to]: history[to].slice(0, -1), [from]: [...history[from], now] });
  show(then.original === now.original ? { ...then, settings: now.settings } : then);
}

export function walkInputOf({ name, copy, settings }: Workshop): WalkInput {
  return { name, copy, settings };
}
