import type { Direction, LookUp, MatchingChange, Tally } from '../../../shared/labs/segment/steps.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { SPACE } from './characters.ts';
import { Matches, type Dictionary } from './dictionary.ts';
import type { Method } from './segmenter.ts';
import type { Sentence } from './sentence.ts';
import { cutDecision, quote, wordsOf } from './tracing.ts';

export interface MatchingOptions {
  dictionary: Dictionary;
  /** The longest word tried, in units. */
  window: number;
}

type MatchingRecorder = Recorder<MatchingChange>;

/** Records one round: the window, and each look-up as it shrinks from `reach` to `cut`. */
function traceRound(
  sentence: Sentence,
  { from, reach, cut, isWord }: { from: number; reach: number; cut: number; isWord: boolean },
  recorder: MatchingRecorder,
): void {
  const sign = Math.sign(reach - from);
  const direction = sign > 0 ? 'forward' : 'backward';
  const span = (gap: number): { start: number; end: number } => ({
    start: Math.min(from, gap),
    end: Math.max(from, gap),
  });
  const text = (gap: number): string => quote(sentence.slice(span(gap).start, span(gap).end));
  recorder.step?.({
    line: 'window',
    say: 'window',
    values: { direction, word: text(reach), size: Math.abs(reach - from) },
    change: { type: 'window', direction, ...span(reach) },
    decision: cutDecision(sentence, from, cut, reach),
  });
  for (let gap = reach; gap !== cut - sign; gap -= sign) {
    const outcome: LookUp['outcome'] = gap !== cut ? 'miss' : isWord ? 'hit' : 'single';
    recorder.step?.({
      line: outcome === 'miss' ? 'shrink' : 'cut',
      say: outcome,
      values: { direction, word: text(gap), next: text(gap - sign) },
      change: { type: 'look-up', direction, ...span(gap), outcome },
    });
  }
}

/** Takes the longest dictionary word at one end of what is left, again and again. */
export function maximumMatching(
  direction: Direction,
  { dictionary, window }: MatchingOptions,
  recorder: MatchingRecorder = NO_RECORDER,
): Method {
  const found = new Matches();
  const sign = direction === 'forward' ? 1 : -1;
  let matched = -1;
  let count = 0;

  /** Going forwards, every look-up of a round has the same start, so one walk of the trie answers them all. */
  function isWord(sentence: Sentence, start: number, end: number): boolean {
    if (start !== matched) count = dictionary.match(sentence, (matched = start), found);
    for (let word = 0; word < count; word++) if (found.ends[word] === end) return true;
    return false;
  }

  return (sentence) => {
    const { length, kinds, cuts } = sentence;
    const last = sign > 0 ? length : 0;
    const isBlankAfter = (gap: number): boolean => kinds[sign > 0 ? gap : gap - 1] === SPACE;
    const holds = (a: number, b: number): boolean => isWord(sentence, Math.min(a, b), Math.max(a, b));
    matched = -1;
    for (let from = length - last; from !== last; ) {
      let cut = from + sign;
      if (!isBlankAfter(from)) {
        while (cut !== last && Math.abs(cut - from) < window && !isBlankAfter(cut)) cut += sign;
        const reach = cut;
        while (cut !== from + sign && !holds(from, cut)) cut -= sign;
        if (recorder.step) traceRound(sentence, { from, reach, cut, isWord: holds(from, cut) }, recorder);
      }
      cuts[cut] = 1;
      from = cut;
    }
  };
}

function tally({ cuts, kinds, length }: Sentence): Tally {
  const counts = { words: 0, singles: 0 };
  for (let end = 1; end <= length; end++) {
    if (!cuts[end] || kinds[end - 1] === SPACE) continue;
    counts.words++;
    if (end === 1 || cuts[end - 1]) counts.singles++;
  }
  return counts;
}

/** Matches both ways, and keeps the result with fewer words, then fewer single characters, then the backward one. */
export function bidirectionalMatching(options: MatchingOptions, recorder: MatchingRecorder = NO_RECORDER): Method {
  const matchForward = maximumMatching('forward', options, recorder);
  const matchBackward = maximumMatching('backward', options, recorder);

  return (sentence) => {
    const { cuts, length } = sentence;
    matchForward(sentence);
    const forward = tally(sentence);
    const forwardCuts = cuts.slice(1, length);
    cuts.fill(0, 1, length);
    matchBackward(sentence);
    const backward = tally(sentence);

    const same = forwardCuts.every((cut, gap) => cut === cuts[gap + 1]);
    const moreWords = forward.words - backward.words;
    const moreSingles = forward.singles - backward.singles;
    const direction = (moreWords || moreSingles) < 0 ? 'forward' : 'backward';
    if (direction === 'forward') cuts.set(forwardCuts, 1);
    if (!recorder.step) return;

    const rule = same ? 'same' : moreWords ? 'words' : moreSingles ? 'singles' : 'tie';
    const values = {
      forwardWords: forward.words,
      forwardSingles: forward.singles,
      backwardWords: backward.words,
      backwardSingles: backward.singles,
    };
    const candidates = ['forward', 'backward'].map((id) => ({ id, label: id }));
    recorder.step({ line: 'tally', say: 'tally', values, change: { type: 'tally', forward, backward } });
    recorder.step?.({
      line: rule === 'same' ? 'tie' : rule,
      say: 'choose',
      values: { ...values, rule, direction, result: quote(wordsOf(sentence).join('/')) },
      change: { type: 'choose', direction, rule },
      decision: same ? undefined : { kind: 'choice', ask: 'direction', candidates, chosen: direction },
    });
  };
}
