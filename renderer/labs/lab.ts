import type { ComponentType } from 'react';
import type { Params, ParamValue, ValuesOf } from '../../shared/params.ts';
import type { Random } from '../../shared/random.ts';
import type { LabId } from '../../shared/routes.ts';
import type { Algorithm, Shapes } from '../../shared/run.ts';
import type { Handoff } from '../../shared/sources.ts';
import type { Step } from '../../shared/trace.ts';
import type { Localised } from '../../shared/words.ts';
import type { Tone } from '../figures/tone.ts';

/** What an algorithm says. `say` and `ask` are ICU messages: `{name}` takes a value, and a fraction is rounded. */
export interface AlgorithmWords {
  name: string;
  /** 原理, in short paragraphs. */
  principle: string[];
  /** Two or three questions that guide the student's own explanation. */
  questions: string[];
  /** The pseudocode in order, by line key. Leading spaces indent. */
  code: Record<string, string>;
  /** Narration, by the step's `say`. */
  say: Record<string, string>;
  /**
   * Exercises, by the decision's `ask`. `why` explains the right answer, from the step's values and the chosen
   * candidate's. `whyNot` explains a wrong one without giving the answer away: `{picked}` is the student's answer, and
   * that candidate's values join the step's.
   */
  ask?: Record<string, { question: string; why: string; whyNot: string }>;
  /** Words for candidate labels that are not data, such as `keep` and `drop`. */
  labels?: Record<string, string>;
  /** What each colour in the picture means. */
  legend: Partial<Record<Tone, string>>;
}

/** One moment of a run. Everything here is plain data, and a picture is a pure function of it. */
export interface Frame<
  Input = unknown,
  Settings = Record<string, ParamValue>,
  Sent extends Shapes = Shapes,
  State = unknown,
> {
  input: Input;
  params: Settings;
  scene: Sent['scene'];
  /** The state after `step`. */
  state: State;
  step: Step<Sent['change']>;
  index: number;
  /** The whole run's result, absent while it still runs. Pictures should not give it away before the last step. */
  result: Sent['result'] | undefined;
  /** The id of the `Pickable` that the student last clicked. */
  selected: string | undefined;
}

export type FrameOf<Of, State> =
  Of extends Algorithm<infer Input, infer Declared, infer Sent> ? Frame<Input, ValuesOf<Declared>, Sent, State> : never;

export type PictureProps<Shown extends { input: unknown } = Frame> = Shown & {
  /** The room there is, in pixels: about 860 × 400 on a small laptop, and half as wide when comparing. */
  width: number;
  height: number;
  /** On paper nothing scrolls or is cut off, so a picture may grow taller than `height`. */
  paper: boolean;
  /** Runs again on a changed input. Absent on paper, in exercises and when comparing. */
  edit?: (input: Shown['input']) => void;
};

export interface Figure {
  label: Localised;
  value: string | Localised;
}

/** How one algorithm is drawn and told. */
export interface View<
  Input = unknown,
  Declared extends Params = Params,
  Sent extends Shapes = Shapes,
  State = unknown,
> {
  words: Localised<AlgorithmWords>;
  /** A reconstruction is shown as "based on the idea of" its source. */
  basis: 'published' | 'reconstruction';
  /** In GB/T 7714 form, with no detail that is not known. */
  references: string[];
  /** Algorithms that share a row of the report, and so one 我的理解, name it here. Otherwise it is the algorithm's id. */
  topic?: string;
  /** State is cloned at every step, so keep it small, and leave what never changes in the scene. */
  initial: (scene: Sent['scene']) => State;
  /** Replaces the deep clone, for a large state whose parts never change and can be shared between checkpoints. */
  copy?: (state: State) => State;
  /** Changes `state` in place. It must not alter `change`, or anything of it that it put into the state. */
  apply: (state: State, change: Sent['change'], scene: Sent['scene']) => void;
  Picture: ComponentType<PictureProps<Frame<Input, ValuesOf<Declared>, Sent, State>>>;
  /** The 状态 tab beside the picture: the tables of this step. About 300 pixels wide. */
  StatePanel?: ComponentType<Frame<Input, ValuesOf<Declared>, Sent, State>>;
  /** The 结果 tab, under the summary. */
  ResultPanel?: ComponentType<Frame<Input, ValuesOf<Declared>, Sent, State> & { result: Sent['result'] }>;
  /** Outcome and cost in a few figures. Comparing lines up two runs' figures by label. */
  summary: (result: Sent['result']) => Figure[];
}

export type AlgorithmView = View & { algorithm: Algorithm };

export function defineView<Input, Declared extends Params, Sent extends Shapes, State>(
  algorithm: Algorithm<Input, Declared, Sent>,
  view: View<NoInfer<Input>, NoInfer<Declared>, NoInfer<Sent>, State>,
): AlgorithmView {
  // The player only ever hands a view the frames of its own algorithm.
  return { ...view, algorithm } as unknown as AlgorithmView;
}

export interface Example<Input = unknown> {
  id: string;
  title: Localised;
  input: Input;
  params?: Record<string, ParamValue>;
}

export interface FormProps<Input> {
  /** The id of the algorithm that is chosen, for a control that only some of the family use. */
  algorithm: string;
  input: Input;
  /** Edits the input. A live family runs again by itself; any other waits for its button. */
  change: (input: Input) => void;
  /** Edits the input and runs at once. */
  apply: (input: Input) => void;
}

/** A dialog for what does not fit beside the picture, such as a dictionary editor. */
export interface Tool<Input> {
  title: Localised;
  Body: ComponentType<FormProps<Input> & { frame: Frame<Input> | undefined; close: () => void }>;
}

/** Algorithms that take the same input, and so share a form and examples, and can be compared. */
export interface Family<Input = unknown> {
  id: string;
  title: Localised;
  views: AlgorithmView[];
  /** The lab opens on the first. Inputs are stored as JSON. */
  examples: Example<Input>[];
  /** A fresh input, for exercises and for examples seeded by the 学号. */
  random: (random: Random) => Input;
  /** One row of controls. An `InputError` shows at the control whose `name` is its field. */
  Form: ComponentType<FormProps<Input>>;
  /** Given for work that must not start by itself, such as fetching from a real site. Otherwise the family is live. */
  button?: { label: Localised; prepare?: (input: Input) => Input };
  /** A few words for a figure's caption. */
  describe: (input: Input) => string | Localised;
  tools?: Tool<Input>[];
  /** Makes an input of what another lab handed over, or gives nothing if it is not for this family. */
  accept?: (handoff: Handoff, current: Input) => Input | undefined | Promise<Input | undefined>;
}

export function defineFamily<Input>(family: Family<Input>): Family {
  return family as unknown as Family;
}

/** One stop of the guided lesson. */
export interface LessonStop {
  kind: 'problem' | 'simple' | 'breaks' | 'better';
  algorithm: string;
  example: string;
  text: Localised;
}

export interface Term {
  term: Localised;
  meaning: Localised;
}

/** The default export of `labs/<lab>/index.ts`. The lab opens on the first view of its first family. */
export interface Lab {
  id: LabId;
  families: Family[];
  lesson: LessonStop[];
  /** Terms that get a definition on hover and focus wherever the narration or 原理 uses them. */
  glossary: Term[];
  /** Replaces the standard screen, for a lab that is more than a player. */
  Page?: ComponentType;
}
