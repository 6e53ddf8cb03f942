import { gapId, type CommonChange } from '../../../shared/labs/segment/steps.ts';
import type { Candidate, Decision, Recorder, Values } from '../../../shared/trace.ts';
import { SPACE } from './characters.ts';
import type { Method } from './segmenter.ts';
import type { Sentence } from './sentence.ts';

/** Steps are recorded for about one long article. The rest of a text is segmented without them. */
export const TRACED_UNITS = 5000;
const MAX_CANDIDATES = 8;
const QUOTED_CHARACTERS = 24;

/** Short enough for a sentence of narration. */
export function quote(text: string): string {
  const characters = Array.from(text.slice(0, 2 * QUOTED_CHARACTERS + 1));
  return characters.length > QUOTED_CHARACTERS ? `${characters.slice(0, QUOTED_CHARACTERS).join('')}…` : text;
}

export function wordsOf(sentence: Sentence): string[] {
  const words: string[] = [];
  for (let start = 0, end = 1; end <= sentence.length; end++) {
    if (!sentence.cuts[end]) continue;
    if (sentence.kinds[start] !== SPACE) words.push(sentence.slice(start, end));
    start = end;
  }
  return words;
}

/** Asks where the word that begins (or, backwards, ends) at `from` is cut off, among the gaps up to `reach`. */
export function cutDecision(sentence: Sentence, from: number, chosen: number, reach: number): Decision | undefined {
  const sign = Math.sign(reach - from);
  const span = Math.abs(reach - from);
  if (span < 2) return undefined;
  const last = Math.min(span, Math.max(MAX_CANDIDATES, Math.abs(chosen - from)));
  const candidates: Candidate[] = [];
  for (let size = Math.max(1, last - MAX_CANDIDATES + 1); size <= last; size++) {
    const gap = from + sign * size;
    const word = quote(sentence.slice(Math.min(from, gap), Math.max(from, gap)));
    const fit = size < Math.abs(chosen - from) ? 'short' : 'long';
    candidates.push({ id: gapId(gap), label: word, values: { candidate: word, fit } });
  }
  return { kind: 'choice', ask: 'cut', candidates, chosen: gapId(chosen) };
}

/** One step for each word of a sentence that has been cut. */
export function traceCuts(
  sentence: Sentence,
  recorder: Recorder<CommonChange>,
  isNew?: (word: string) => boolean,
): void {
  for (let start = 0, end = 1; end <= sentence.length; end++) {
    if (!sentence.cuts[end]) continue;
    const word = sentence.slice(start, end);
    const fresh = isNew?.(word);
    recorder.step?.({
      line: 'cut',
      say: sentence.kinds[start] === SPACE ? 'blank' : fresh ? 'new' : 'cut',
      values: { word: quote(word), size: end - start },
      change: { type: 'cut', start, end, isNew: fresh },
      decision: sentence.kinds[start] === SPACE ? undefined : cutDecision(sentence, start, end, sentence.length),
    });
    start = end;
  }
}

export interface TracedMethod {
  method: Method;
  /** Records the last step, once the whole text is cut. */
  finish: (words: string[], more?: Values) => void;
}

/** Announces each sentence before the method's own steps, and stops recording past `TRACED_UNITS`. */
export function traced<Change>(
  make: (recorder: Recorder<Change | CommonChange>) => Method,
  recorder: Recorder<Change | CommonChange>,
): TracedMethod {
  const inner: Recorder<Change | CommonChange> = {};
  const cut = make(inner);
  let sentences = 0;
  let shown = 0;
  let units = 0;
  return {
    method(sentence) {
      sentences++;
      const fits = sentence.length <= TRACED_UNITS;
      inner.step = fits && units < TRACED_UNITS ? recorder.step : undefined;
      if (inner.step) {
        shown++;
        units += sentence.length;
      }
      inner.step?.({
        line: 'sentence',
        say: 'sentence',
        values: { number: sentences, text: quote(sentence.slice(0, sentence.length)), size: sentence.length },
        change: {
          type: 'sentence',
          number: sentences,
          units: Array.from({ length: sentence.length }, (_, unit) => sentence.slice(unit, unit + 1)),
        },
      });
      cut(sentence);
    },
    finish(words, more) {
      const result = words.slice(0, QUOTED_CHARACTERS).map(quote).join(' / ');
      recorder.step?.({
        line: 'finish',
        say: shown < sentences ? 'finishUnshown' : sentences === 1 && words.length <= QUOTED_CHARACTERS ? 'finish' : 'finishMany',
        values: { words: words.length, result, sentences, shown, ...more },
        change: { type: 'finish' },
      });
    },
  };
}
