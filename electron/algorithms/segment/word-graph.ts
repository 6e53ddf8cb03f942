import { Matches, type Dictionary } from './dictionary.ts';
import type { Method } from './segmenter.ts';
import { grown } from './sentence.ts';

/** The most probable path through the graph of all dictionary words in the sentence. */
export function mostProbablePath(dictionary: Dictionary): Method {
  const logTotal = Math.log(dictionary.total);
  const logUnknown = Math.log(dictionary.unknownFrequency);
  const found = new Matches();
  let scores = new Float64Array(0);
  let next = new Int32Array(0);

  return (sentence) => {
    const { length, cuts } = sentence;
    const best = (scores = grown(scores, length + 1));
    const ends = (next = grown(next, length + 1));
    best[length] = 0;
    for (let start = length - 1; start >= 0; start--) {
      const count = dictionary.match(sentence, start, found);
      let end = start + 1;
      let score = logUnknown + best[end];
      for (let word = 0; word < count; word++) {
        const candidate = found.logFrequencies[word] + best[found.ends[word]];
        if (candidate < score) continue;
        score = candidate;
        end = found.ends[word];
      }
      best[start] = score - logTotal;
      ends[start] = end;
    }
    for (let start = 0; start < length; start = ends[start]) cuts[ends[start]] = 1;
  };
}
