import { createStore } from 'zustand';
import { parseInput } from '../../shared/errors.ts';
import { labEntries, type FamilyForm, type LabEntries } from '../../shared/lab-entries.ts';
import type { ParamValue } from '../../shared/params.ts';
import type { Moment, Run } from '../../shared/run.ts';
import type { Lab } from '../labs/lab.ts';
import { findAlgorithm, locate, type Located } from '../labs/registry.ts';
import { onNotice } from '../shell/api.ts';
import { getEntry, setEntry, updateEntry } from '../shell/notebook.ts';
import { AT_END, createCursor, type Cursor } from './cursor.ts';
import {
  chosenAlgorithm,
  familyForm,
  inputOf,
  makeRun,
  PASSING_EXAMPLE,
  settingsOf,
  withExample,
  withParams,
} from './form-state.ts';
import { createRunStore, type RunStore } from './run-store.ts';

const TYPING_PAUSE_MS = 250;
const SLIDING_PAUSE_MS = 60;
const PLACE_SAVE_MS = 400;

interface Opening {
  position?: number;
  selected?: string;
  replayOnly?: boolean;
}

export type Mode = 'play' | 'compare' | 'exercise';

interface ModeState {
  mode: Mode;
  /** The right side of a reopened comparison. */
  against?: Moment;
  lessonStop?: number;
}

/** One lab's form, run and place in it. It outlives the screen, so a crawl goes on while another lab is open. */
export class Session {
  readonly lab: Lab;
  readonly entries: LabEntries;
  readonly runs: RunStore = createRunStore();
  readonly cursor: Cursor = createCursor();
  readonly mode = createStore<ModeState>(() => ({ mode: 'play' }));
  private started: Run | undefined;
  private opening: Opening | undefined;
  private runTimer: number | undefined;
  private placeTimer: number | undefined;

  constructor(lab: Lab) {
    this.lab = lab;
    this.entries = labEntries(lab.id);
    this.runs.subscribe(({ trace }, before) => trace && trace !== before.trace && this.onShown(trace.run));
    this.cursor.subscribe(() => this.savePlaceSoon());
    onNotice(({ type }) => {
      if (type === 'closing' && this.runs.getState().trace) this.savePlace();
      // The run may be what killed the engine, so it does not start again by itself.
      if (type === 'engine-restarted' && this.runs.getState().running) this.stop();
    });
  }

  get located(): Located {
    return chosenAlgorithm(this.lab, getEntry(this.entries.form));
  }

  get input(): unknown {
    return inputOf(this.located.family, this.form);
  }

  /** True while the screen shows only what the notebook holds, so that nothing else may fetch either. */
  get replayOnly(): boolean {
    return getEntry(this.entries.shown)?.replayOnly ?? false;
  }

  private get form(): FamilyForm {
    return familyForm(this.located, getEntry(this.entries.form));
  }

  private changeForm(changed: Partial<FamilyForm>): void {
    const families = { [this.located.family.id]: { ...this.form, ...changed } };
    updateEntry(this.entries.form, (form) => ({ ...form, families: { ...form.families, ...families } }));
  }

  private onShown(run: Run): void {
    const { position = AT_END, selected, replayOnly = false } = this.opening ?? {};
    this.cursor.setState({ position, selected, playing: false });
    setEntry(this.entries.shown, { run, replayOnly });
  }

  private savePlace(): void {
    const { position, selected } = this.cursor.getState();
    clearTimeout(this.placeTimer);
    setEntry(this.entries.place, { position, selected });
  }

  // Not at once, or playing would write to the disk at every step.
  private savePlaceSoon(): void {
    clearTimeout(this.placeTimer);
    this.placeTimer = window.setTimeout(() => this.savePlace(), PLACE_SAVE_MS);
  }

  private start(run: Run, opening: Opening = {}): void {
    clearTimeout(this.runTimer);
    this.started = run;
    this.opening = opening;
    void this.runs.getState().start(run, opening.replayOnly);
  }

  private runForm(input = this.input, selected?: string): void {
    try {
      this.start(makeRun(this.located, input, settingsOf(this.located, this.form)), { selected });
    } catch (error) {
      this.runs.getState().fail(error);
    }
  }

  private runIfLive(pause: number): void {
    if (this.located.family.button) return;
    clearTimeout(this.runTimer);
    this.runTimer = window.setTimeout(() => this.runForm(this.input, this.cursor.getState().selected), pause);
  }

  /** The first time that the lab is shown: back where the student was, or else on its first example. */
  open(): void {
    if (this.opening) return;
    const shown = getEntry(this.entries.shown);
    if (!shown || !findAlgorithm(this.lab, shown.run.algorithm)) return this.runForm();
    this.start(shown.run, { ...getEntry(this.entries.place), replayOnly: shown.replayOnly });
  }

  /** Changes the algorithm without running it, for callers that go on to set its input. */
  selectAlgorithm(algorithm: string): void {
    updateEntry(this.entries.form, (form) => ({ ...form, algorithm }));
  }

  chooseAlgorithm(algorithm: string): void {
    this.selectAlgorithm(algorithm);
    const { family } = this.located;
    const { running, trace } = this.runs.getState();
    const submitted = running ? this.started : trace?.run;
    const sameFamily = submitted && findAlgorithm(this.lab, submitted.algorithm)?.family === family;
    // An address that was typed but not yet submitted must not be fetched by a change of algorithm.
    this.runForm(family.button && sameFamily ? submitted.input : this.input);
  }

  /** Without an id, goes back to the student's own input. */
  chooseExample(id?: string): void {
    const { family } = this.located;
    const example = family.examples.find((candidate) => candidate.id === id);
    this.changeForm(example ? withExample(this.lab, family, this.form, example) : { example: undefined });
    this.runForm();
  }

  showPassing(passing: unknown): void {
    this.changeForm({ passing, example: PASSING_EXAMPLE });
    this.runForm();
  }

  changeInput(own: unknown): void {
    this.changeForm({ own, example: undefined });
    this.runIfLive(TYPING_PAUSE_MS);
  }

  applyInput(own: unknown, selected?: string): void {
    this.changeForm({ own, example: undefined });
    this.runForm(own, selected);
  }

  changeParam(name: string, value: ParamValue): void {
    this.changeForm({ params: withParams(this.located, this.form.params, { [name]: value }) });
    this.runIfLive(typeof value === 'string' ? TYPING_PAUSE_MS : SLIDING_PAUSE_MS);
  }

  submit(): void {
    const prepare = this.located.family.button?.prepare;
    if (!prepare) return this.runForm();
    const prepared = prepare(this.input);
    if (this.form.example === undefined) this.changeForm({ own: prepared });
    this.runForm(prepared);
  }

  stop(): void {
    const { stop, finished, trace } = this.runs.getState();
    stop();
    if (trace && !finished) setEntry(this.entries.shown, { run: trace.run, replayOnly: true });
  }

  resume(): void {
    const { trace } = this.runs.getState();
    if (trace) this.start(trace.run);
  }

  /** Brings back the exact step that a figure came from. */
  showMoment({ run, step, selected }: Moment, against?: Moment): void {
    const located = locate(this.lab, run.algorithm);
    parseInput(located.view.algorithm.input, run.input);
    this.mode.setState({ mode: against ? 'compare' : 'play', against });
    this.selectAlgorithm(run.algorithm);
    const sameInput = (input: unknown): boolean => JSON.stringify(input) === JSON.stringify(run.input);
    const example = located.family.examples.find(({ input }) => sameInput(input))?.id;
    const shown = example === undefined ? { example: PASSING_EXAMPLE, passing: run.input } : { example };
    this.changeForm({ ...shown, params: withParams(located, this.form.params, run.params) });
    this.start(makeRun(located, run.input, run.params), { position: step, selected, replayOnly: true });
  }
}

const sessions = new Map<Lab, Session>();

export function sessionOf(lab: Lab): Session {
  const session = sessions.get(lab) ?? new Session(lab);
  sessions.set(lab, session);
  return session;
}
