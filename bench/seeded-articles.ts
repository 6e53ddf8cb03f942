// Articles put together from real sentences, with copies whose edits are known.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pickOne, seededRandom, type Random } from '../shared/random.ts';
import { listPages } from './pages.ts';

/** Words, each with the blank that follows it, if its language writes one. */
type Sentence = string[];
type Edit = (article: Sentence[], pool: Sentence[], random: Random) => Sentence[];

export interface Collection {
  texts: string[];
  /** Texts of one family are an original and its copies. */
  families: number[];
}

const SENTENCE_WORDS = { least: 8, most: 60 };
const ARTICLE_SENTENCES = { least: 8, most: 30 };
const COPY_SHARE = 0.25;
const QUOTING_SHARE = 0.1;

export function readSentences(data: string): Record<'zh' | 'en', Sentence[]> {
  const lines = ['gsd-train', 'gsd-dev', 'pud'].flatMap((name) =>
    readFileSync(join(data, 'segmentation', `${name}.txt`), 'utf8').split('\n'),
  );
  const english = listPages(data, ['scrapinghub', 'other-article', 'other-forum'])
    .flatMap(({ gold }) => gold.split(/(?<=[.?!])\s+|\n/))
    .filter((sentence) => /^[ -~‘’“”]+$/.test(sentence));
  const usable = (sentences: string[], blank: string): Sentence[] =>
    [...new Set(sentences)]
      .map((sentence) => sentence.split(' ').map((word) => word + blank))
      .filter(({ length }) => length >= SENTENCE_WORDS.least && length <= SENTENCE_WORDS.most);
  return { zh: usable(lines, ''), en: usable(english, ' ') };
}

function some(count: number, pool: Sentence[], random: Random): Sentence[] {
  return Array.from({ length: Math.round(count) }, () => pickOne(pool, random));
}

/** Replaces, drops or adds a word at this share of places. */
export function changeWords(rate: number): Edit {
  return (article, pool, random) =>
    article.map((sentence) =>
      sentence.flatMap((word) => {
        if (random() >= rate) return [word];
        const other = pickOne(pickOne(pool, random), random);
        return pickOne([[other], [], [word, other]], random);
      }),
    );
}

const addFrame: Edit = (article, pool, random) => [...some(1, pool, random), ...article, ...some(1, pool, random)];
const cutEnd: Edit = (article, _, random) => article.slice(0, Math.ceil(article.length * (1 - 0.25 * random())));
const swapHalves: Edit = (article) => [...article.slice(article.length >> 1), ...article.slice(0, article.length >> 1)];
const replaceSentences: Edit = (article, pool, random) => {
  const count = Math.round(article.length / 10);
  return article.toSpliced(random() * (article.length - count), count, ...some(count, pool, random));
};

/** One change to the article's shape, then up to 5% of its words. */
const repost: Edit = (article, pool, random) => {
  const reshape = pickOne<Edit>([(same) => same, addFrame, cutEnd, swapHalves, replaceSentences], random);
  return changeWords(pickOne([0, 0.01, 0.03, 0.05], random))(reshape(article, pool, random), pool, random);
};

/** A quarter are copies. A tenth are new articles that quote 30% of another, and must not be taken for copies. */
export function makeCollection(pools: Sentence[][], size: number, seed: number, edit = repost): Collection {
  const random = seededRandom(seed);
  const originals: Sentence[][][] = pools.map(() => []);
  const familyOf = new Map<Sentence[], number>();
  const collection: Collection = { texts: [], families: [] };
  for (let index = 0; index < size; index++) {
    const [pool, earlier] = [pools[index % pools.length], originals[index % pools.length]];
    const source = earlier.length > 0 ? pickOne(earlier, random) : undefined;
    const draw = random();
    const { least, most } = ARTICLE_SENTENCES;
    let article = some(least + random() * (most - least), pool, random);
    if (source && draw < COPY_SHARE) {
      article = edit(source, pool, random);
      collection.families.push(familyOf.get(source)!);
    } else {
      if (source && draw < COPY_SHARE + QUOTING_SHARE) {
        const quoted = source.slice(0, Math.round(source.length * 0.3));
        article = [...quoted, ...some(source.length - quoted.length, pool, random)];
      }
      earlier.push(article);
      familyOf.set(article, index);
      collection.families.push(index);
    }
    collection.texts.push(article.flat().join(''));
  }
  return collection;
}
