import { gapId, type CommonChange, type GraphChange, type WordEdge } from '../../../shared/labs/segment/steps.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { Matches, ShortMatches, type Dictionary } from './dictionary.ts';
import type { Method } from './segmenter.ts';
import type { Sentence } from './sentence.ts';
import { quote, traceCuts } from './tracing.ts';

type GraphRecorder = Recorder<GraphChange | CommonChange>;

/** Frequencies come back from single-precision logarithms. */
const FREQUENCY_DIGITS = 6;

/** The words that leave each gap. A unit that is not a word still gets an edge, so that a path always exists. */
function edgesOf(sentence: Sentence, dictionary: Dictionary, found: Matches): WordEdge[][] {
  const logTotal = Math.log(dictionary.total);
  return Array.from({ length: sentence.length }, (_, start) => {
    const edges = Array.from({ length: dictionary.match(sentence, start, found) }, (_edge, word) => ({
      start,
      end: found.ends[word],
      frequency: Number(Math.exp(found.logFrequencies[word]).toPrecision(FREQUENCY_DIGITS)),
      cost: logTotal - found.logFrequencies[word],
    }));
    const unknown = { start, end: start + 1, frequency: 0, cost: logTotal - Math.log(dictionary.unknownFrequency) };
    return edges[0]?.end === start + 1 ? edges : [unknown, ...edges];
  });
}

function traceSearch(sentence: Sentence, edges: WordEdge[][], best: Float64Array, ends: Int32Array, recorder: GraphRecorder): void {
  const all = edges.flat();
  recorder.step?.({
    line: 'graph',
    say: 'graph',
    values: { edges: all.length, long: all.length - sentence.length },
    change: { type: 'graph', edges: all },
  });
  for (let start = sentence.length - 1; start >= 0; start--) {
    const candidates = edges[start].map(({ end, cost }) => {
      const word = quote(sentence.slice(start, end));
      return { id: gapId(end), label: word, values: { word, cost, rest: 0 - best[end], sum: cost - best[end] } };
    });
    const chosen = gapId(ends[start]);
    const hasChoice = candidates.length > 1;
    recorder.step?.({
      line: 'best',
      say: hasChoice ? 'best' : 'only',
      values: { ...candidates.find(({ id }) => id === chosen)!.values, start, count: candidates.length, character: candidates[0].label },
      change: { type: 'best', start, end: ends[start], cost: -best[start] },
      decision: hasChoice ? { kind: 'choice', ask: 'best', candidates, chosen } : undefined,
    });
  }
  traceCuts(sentence, recorder);
}

/** The most probable path through the graph of all dictionary words in the sentence. */
export function mostProbablePath(dictionary: Dictionary, recorder: GraphRecorder = NO_RECORDER): Method {
  const logTotal = Math.log(dictionary.total);
  const logUnknown = Math.log(dictionary.unknownFrequency);
  const found = new Matches();
  const short = new ShortMatches();
  const path = { best: new Float64Array(0), ends: new Int32Array(0) };

  return (sentence) => {
    const { length, cuts } = sentence;
    if (length + 2 > path.ends.length) {
      path.best = new Float64Array(2 * length + 2);
      path.ends = new Int32Array(2 * length + 2);
    }
    const { best, ends } = path;
    const { ones, twos, longer } = short.find(dictionary, sentence);
    best[length] = 0;
    for (let start = length - 1; start >= 0; start--) {
      let end = start + 1;
      let score = logUnknown + best[end];
      if (longer[start + 2] === 0) {
        if (ones[start] > logUnknown) score = ones[start] + best[end];
        const candidate = twos[end] + best[end + 1];
        if (candidate >= score) {
          score = candidate;
          end++;
        }
      } else {
        const count = dictionary.match(sentence, start, found);
        for (let word = 0; word < count; word++) {
          const candidate = found.logFrequencies[word] + best[found.ends[word]];
          if (candidate < score) continue;
          score = candidate;
          end = found.ends[word];
        }
      }
      best[start] = score - logTotal;
      ends[start] = end;
    }
    for (let start = 0; start < length; start = ends[start]) cuts[ends[start]] = 1;
    if (recorder.step) traceSearch(sentence, edgesOf(sentence, dictionary, found), best, ends, recorder);
  };
}
