import { cellId, HMM_STATES, type CommonChange, type TrellisChange } from '../../../shared/labs/segment/steps.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { CODE_UNITS } from './characters.ts';
import type { Method } from './segmenter.ts';
import { grown, type Sentence } from './sentence.ts';
import { quote, traceCuts } from './tracing.ts';

export const [BEGIN, MIDDLE, END, SINGLE] = [0, 1, 2, 3];
export const STATES = HMM_STATES.length;

/** Each state can follow only two: a word opens after another has closed, and goes on only if it is open. */
const BEFORE = [
  [END, SINGLE],
  [BEGIN, MIDDLE],
  [BEGIN, MIDDLE],
  [END, SINGLE],
];

/** Natural logarithms of probabilities. */
export interface HiddenMarkovModel {
  /** By `from * STATES + to`. A sentence starts as if after a single word. */
  transitions: Float32Array;
  /** Each symbol's row of `emissions`. Row 0 is for symbols never seen. */
  rows: Uint16Array;
  emissions: Float32Array;
}

type TrellisRecorder = Recorder<TrellisChange | CommonChange>;

function emissionRow({ rows }: HiddenMarkovModel, sentence: Sentence, unit: number): number {
  const symbol = sentence.symbol(unit);
  return symbol < CODE_UNITS ? rows[symbol] * STATES : 0;
}

function traceColumn(sentence: Sentence, unit: number, model: HiddenMarkovModel, scores: Float64Array, from: Uint8Array, recorder: TrellisRecorder): void {
  const cells = HMM_STATES.map((_, state) => {
    const cell = unit * STATES + state;
    if (scores[cell] === -Infinity) return null;
    const transition = model.transitions[from[cell] * STATES + state];
    const emission = model.emissions[emissionRow(model, sentence, unit) + state];
    return { score: scores[cell], from: unit === 0 ? -1 : from[cell], transition, emission };
  });
  const column = scores.subarray(unit * STATES, (unit + 1) * STATES);
  const state = column.indexOf(Math.max(...column));
  const { score, transition, emission, from: before } = cells[state]!;
  const candidates = BEFORE[state].flatMap((rival) => {
    const previous = unit === 0 ? -Infinity : scores[(unit - 1) * STATES + rival];
    const step = model.transitions[rival * STATES + state];
    const values = { previous, transition: step, sum: previous + step, before: HMM_STATES[rival] };
    return previous === -Infinity ? [] : [{ id: cellId(unit - 1, rival), label: HMM_STATES[rival], values }];
  });
  const values = { character: quote(sentence.slice(unit, unit + 1)), state: HMM_STATES[state], score, transition, emission };
  const rivals = candidates.map((rival) => `${rival.label}→${HMM_STATES[state]} ${rival.values.transition.toFixed(2)}`).join(', ');
  recorder.step?.({
    line: unit === 0 ? 'first' : 'column',
    say: unit === 0 ? 'first' : 'column',
    values: { ...values, rivals, before: HMM_STATES[before] ?? '', previous: score - transition - emission },
    change: { type: 'column', cells },
    decision: candidates.length > 1 ? { kind: 'choice', ask: 'before', candidates, chosen: cellId(unit - 1, before) } : undefined,
  });
}

/** Viterbi's algorithm: the most probable row of states B, M, E and S. Only Chinese characters join into words. */
export function viterbi(model: HiddenMarkovModel, recorder: TrellisRecorder = NO_RECORDER): Method {
  const { transitions, emissions } = model;
  let scoreBuffer = new Float64Array(0);
  let fromBuffer = new Uint8Array(0);

  return (sentence) => {
    const { length, cuts } = sentence;
    const scores = (scoreBuffer = grown(scoreBuffer, length * STATES));
    const from = (fromBuffer = grown(fromBuffer, length * STATES));
    for (let unit = 0; unit < length; unit++) {
      const row = emissionRow(model, sentence, unit);
      const mayStayOpen = sentence.isInsideHan(unit + 1);
      for (let state = 0; state < STATES; state++) {
        const cell = unit * STATES + state;
        scores[cell] = -Infinity;
        if (state < END && !mayStayOpen) continue;
        for (const before of BEFORE[state]) {
          const previous = unit > 0 ? scores[(unit - 1) * STATES + before] : before === SINGLE ? 0 : -Infinity;
          const score = previous + transitions[before * STATES + state] + emissions[row + state];
          if (score <= scores[cell]) continue;
          scores[cell] = score;
          from[cell] = before;
        }
      }
      if (recorder.step) traceColumn(sentence, unit, model, scores, from, recorder);
    }

    const lastColumn = (length - 1) * STATES;
    let state = scores[lastColumn + END] >= scores[lastColumn + SINGLE] ? END : SINGLE;
    for (let unit = length - 1; unit >= 0; unit--) {
      if (state >= END) cuts[unit + 1] = 1;
      recorder.step?.({
        line: 'back',
        say: unit === length - 1 ? 'last' : 'back',
        values: { character: quote(sentence.slice(unit, unit + 1)), state: HMM_STATES[state], score: scores[unit * STATES + state] },
        change: { type: 'back', unit, state },
      });
      state = from[unit * STATES + state];
    }
    if (recorder.step) traceCuts(sentence, recorder);
  };
}
