import {
  both,
  SIDES,
  type Both,
  type Concept,
  type ConceptChange,
  type PairResult,
} from '../../../shared/labs/dedup/pair.ts';
import { passes } from '../../../shared/labs/dedup/settings.ts';
import { NO_RECORDER, type Decision, type Recorder } from '../../../shared/trace.ts';
import { countWords, type Lexicon } from './lexicon.ts';
import { exactPrint, type Matcher } from './matcher.ts';
import { yesOrNo } from './questions.ts';
import { hashWord } from './tokens.ts';

const SPEECH_FACTORS = { noun: 1, verb: 0.6, content: 0.3, function: 0 };
/** Weakest first, so that a word ends with its best tag. */
const TAG_FACTORS: [RegExp, number][] = [
  [/\*\*([^*\n]+)\*\*/g, 1.5],
  [/^#{2,6} (.+)/gm, 2],
  [/^# (.+)/gm, 3],
];
const LONGEST_COUNTED = 4;
/** Among fewer texts, a word looks common just because a copy repeats it, so general text gives the idf instead. */
const ENOUGH_FOR_IDF = 50;
const RIVALS = 4;

/** The heaviest `count` words of each text, by w = tf · ln(1 + N/df) · C · L · P. */
export function conceptsOf(texts: readonly string[], count: number, lexicon: Lexicon): Concept[][] {
  const counts = texts.map((text) => countWords(text, lexicon));
  const df = new Map<string, number>();
  for (const words of counts) for (const word of words.keys()) df.set(word, (df.get(word) ?? 0) + 1);
  const rarity = (word: string): number =>
    texts.length >= ENOUGH_FOR_IDF ? texts.length / df.get(word)! : Math.exp(lexicon.idf(word));

  return texts.map((text, index) => {
    const tags = new Map<string, number>();
    for (const [pattern, factor] of TAG_FACTORS) {
      for (const [, marked] of text.matchAll(pattern)) for (const word of lexicon.words(marked)) tags.set(word, factor);
    }
    const concepts = Array.from(counts[index], ([word, tf]) => {
      const idf = Math.log(1 + rarity(word));
      const tag = tags.get(word) ?? 1;
      const length = Math.log2(1 + Math.min(word.length, LONGEST_COUNTED));
      const speech = SPEECH_FACTORS[lexicon.classOf(word)];
      return { word, tf, idf, tag, length, speech, weight: tf * idf * tag * length * speech };
    });
    return concepts.sort((a, b) => b.weight - a.weight).slice(0, count);
  });
}

function whichIsHeaviest(rivals: Concept[]): Decision | undefined {
  const [heaviest] = rivals;
  const lighter = rivals.filter(({ weight }) => weight < heaviest.weight);
  if (lighter.length === 0) return undefined;
  const candidates = [heaviest, ...lighter].map(({ word, tf, idf, tag, length, speech, weight }) => ({
    id: word,
    label: `${word} ${[tf, idf.toFixed(1), tag, length.toFixed(2), speech].join('×')}`,
    values: { word, weight },
  }));
  // In any order but that of weight, which would give the answer away.
  candidates.sort((a, b) => hashWord(a.id) - hashWord(b.id));
  return { kind: 'choice', ask: 'heaviest', candidates, chosen: heaviest.word };
}

export function compareByConcepts(
  texts: Both<string>,
  { count, threshold }: { count: number; threshold: number },
  lexicon: Lexicon,
  recorder: Recorder<ConceptChange> = NO_RECORDER,
): PairResult {
  const [a, b] = conceptsOf([texts.a, texts.b], count + RIVALS, lexicon);
  const ranked = { a, b };
  const top = both((side) => ranked[side].slice(0, count));
  for (const side of SIDES) {
    for (const [rank, concept] of top[side].entries()) {
      recorder.step?.({
        line: 'top',
        say: 'pick',
        values: { ...concept, side, rank: rank + 1 },
        change: { picked: { side, concept } },
        decision: whichIsHeaviest(ranked[side].slice(rank, rank + RIVALS)),
      });
    }
  }
  let measure = 0;
  for (const [rank, { word }] of top.a.entries()) {
    const place = top.b.findIndex((concept) => concept.word === word);
    if (place >= 0) measure++;
    recorder.step?.({
      line: 'share',
      say: place >= 0 ? 'shared' : 'own',
      values: { word, place: place + 1, measure, count },
      change: { matched: [rank, place] },
    });
  }
  const isScant = Math.min(top.a.length, top.b.length) <= threshold;
  const isDuplicate = isScant ? exactPrint(texts.a) === exactPrint(texts.b) : passes('concepts', measure, threshold);
  recorder.step?.({
    line: 'verdict',
    say: isScant ? 'scant' : isDuplicate ? 'duplicate' : 'distinct',
    values: { measure, threshold, same: isDuplicate ? 'yes' : 'no' },
    change: { isFinished: true },
    decision: isScant ? undefined : yesOrNo('verdict', isDuplicate),
  });
  return { measure, isDuplicate };
}

export function conceptMatcher(texts: readonly string[], threshold: number, count: number, lexicon: Lexicon): Matcher {
  const words = conceptsOf(texts, count, lexicon).map((concepts) => concepts.map(({ word }) => word));
  return {
    buckets: (text) => (words[text].length > threshold ? words[text].map((word) => hashWord(word)) : []),
    measure: (a, b) => words[a].filter((word) => words[b].includes(word)).length,
    identical: count,
    threshold,
    passes: (measure) => passes('concepts', measure, threshold),
    score: (measure) => measure / count,
  };
}
