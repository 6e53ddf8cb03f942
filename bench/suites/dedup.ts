import { createRequire } from 'node:module';
import { pairsAmong } from '../../electron/algorithms/dedup/accuracy.ts';
import type { DuplicatePair } from '../../electron/algorithms/dedup/matcher.ts';
import { nearDuplicatePairs } from '../../electron/engine/dedup/near-duplicates.ts';
import { CONTENT_METHODS, SHINGLE_SIZE, THRESHOLDS } from '../../shared/labs/dedup/settings.ts';
import { changeWords, makeCollection, readSentences, type Collection } from '../seeded-articles.ts';
import { printTable, race, type Suite } from '../suite.ts';

const SIZE = 10_000;
const SEED = 2027;
const PEER_SIZE = 1000;

/** Precision and recall over pairs, counting two copies of one original as a pair too. */
function accuracy(pairs: DuplicatePair[], { families }: Collection): string[] {
  const right = pairs.filter(({ a, b }) => families[a] === families[b]).length;
  const wanted = [...Map.groupBy(families, (family) => family).values()].reduce(
    (sum, { length }) => sum + pairsAmong(length),
    0,
  );
  return [right / (pairs.length || 1), right / wanted].map((share) => share.toFixed(4));
}

/** The npm package `minhash`, given the same shingles, signature length, bands and threshold. */
function peerPairs(texts: string[]): DuplicatePair[] {
  const { Minhash, LshIndex } = createRequire(import.meta.url)('minhash');
  const index = new LshIndex({ bandSize: 3 });
  const signatures = texts.map((text, at) => {
    const tokens = text.toLowerCase().match(/\p{Script=Han}|[a-z\d]+/gu) ?? [];
    const signature = new Minhash({ numPerm: 192 });
    for (let end = SHINGLE_SIZE.initial; end <= tokens.length; end++) {
      signature.update(tokens.slice(end - SHINGLE_SIZE.initial, end).join(' '));
    }
    index.insert(at, signature);
    return signature;
  });
  return signatures.flatMap((signature, b) =>
    (index.query(signature) as string[])
      .map((key) => ({ a: Number(key), b, score: signature.jaccard(signatures[Number(key)]) }))
      .filter(({ a, score }) => a < b && score >= THRESHOLDS.minhash.initial),
  );
}

const suite: Suite = async ({ data }) => {
  const { zh, en } = readSentences(data);
  const collection = makeCollection([zh, en], SIZE, SEED);
  console.log(`${SIZE} articles, half Chinese and half English, from ${zh.length} and ${en.length} real sentences\n`);
  printTable(
    ['method', 'precision', 'recall', 'seconds'],
    CONTENT_METHODS.map((method) => {
      const start = performance.now();
      const pairs = [...nearDuplicatePairs(collection.texts, { method })];
      return [method, ...accuracy(pairs, collection), ((performance.now() - start) / 1000).toFixed(1)];
    }),
  );

  const sizes = [SIZE / 8, SIZE / 4, SIZE / 2, SIZE];
  const runs = sizes.map((size) => [size, () => [...nearDuplicatePairs(collection.texts.slice(0, size))]]);
  const times = await race(Object.fromEntries(runs), 2);
  printTable(
    ['articles', 'minhash, ms', 'µs an article'],
    sizes.map((size) => [size, times[size].toFixed(0), ((times[size] / size) * 1000).toFixed(0)]),
  );

  printTable(
    ['words changed in each copy', 'Chinese recall', 'English recall'],
    [0.05, 0.1, 0.15, 0.2].map((rate) => [
      `${rate * 100}%`,
      ...[zh, en].map((pool) => {
        const edited = makeCollection([pool], PEER_SIZE, SEED, changeWords(rate));
        return accuracy([...nearDuplicatePairs(edited.texts)], edited)[1];
      }),
    ]),
  );

  const small = makeCollection([zh, en], PEER_SIZE, SEED + 1);
  const contenders = { SpiderLab: () => [...nearDuplicatePairs(small.texts)], minhash: () => peerPairs(small.texts) };
  const raced = await race(contenders, 1);
  printTable(
    [`${PEER_SIZE} articles`, 'precision', 'recall', 'ms'],
    Object.entries(contenders).map(([name, find]) => [
      name,
      ...accuracy(find(), small),
      raced[name as keyof typeof raced].toFixed(0),
    ]),
  );
};

export default suite;
