import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Jieba } from '@node-rs/jieba';
import { scoreWords } from '../../electron/algorithms/segment/score.ts';
import { Segmenter } from '../../electron/algorithms/segment/segmenter.ts';
import { readCorpus, type Corpus } from '../../electron/algorithms/segment/training.ts';
import { appPath } from '../../electron/engine/paths.ts';
import { builtInDictionary } from '../../electron/engine/segment/built-in.ts';
import { makeMethod } from '../../electron/engine/segment/methods.ts';
import { modelPath } from '../../electron/engine/segment/models.ts';
import { segmentWords } from '../../electron/engine/segment/words.ts';
import { METHODS } from '../../shared/labs/segment/methods.ts';
import { median, printTable, race, type Suite } from '../suite.ts';

type Cut = (text: string) => string[];

const TEST_SETS = ['gsd-dev', 'pud', 'pud-traditional'];
const STARTS = 5;

const jieba = Jieba.withDict(readFileSync(appPath('node_modules/@node-rs/jieba/dict.txt')));
const intl = new Intl.Segmenter('zh', { granularity: 'word' });

/** Each is given the whole text first, which only `mi` looks at. */
const contenders: [name: string, prepare: (text: string) => Cut][] = [
  ...METHODS.map((id): [string, (text: string) => Cut] => [
    `\`${id}\``,
    (text) => {
      const segmenter = new Segmenter(makeMethod(id, { text, dictionary: builtInDictionary() }));
      return (line) => segmenter.words(line);
    },
  ]),
  ['@node-rs/jieba, HMM off', () => (line) => jieba.cut(line, false)],
  ['@node-rs/jieba, HMM on', () => (line) => jieba.cut(line, true)],
  ['Intl.Segmenter', () => (line) => Array.from(intl.segment(line), ({ segment }) => segment)],
];

function rawLines(corpus: Corpus): string[] {
  return corpus.map((words) => words.join(''));
}

function cutAll(prepare: (text: string) => Cut, lines: string[]): string[][] {
  const cut = prepare(lines.join('\n'));
  return lines.map((line) => cut(line));
}

function rate(texts: string[], milliseconds: number): string {
  return (Buffer.byteLength(texts.join('')) / 1000 / milliseconds).toFixed(1);
}

async function compareMethods(sets: Corpus[], lines: string[]): Promise<void> {
  const times = await race(Object.fromEntries(contenders.map(([name, prepare]) => [name, () => cutAll(prepare, lines)])), 3);
  printTable(
    ['word F1', ...TEST_SETS, 'MB/s'],
    contenders.map(([name, prepare]) => [
      name,
      ...sets.map((set) => (100 * scoreWords(cutAll(prepare, rawLines(set)).flat(), set.flat()).f1).toFixed(2)),
      rate(lines, times[name]),
    ]),
  );
}

async function compareSpeed(inputs: Record<string, string[]>): Promise<void> {
  const rows = [];
  for (const [name, texts] of Object.entries(inputs)) {
    const { ours, peer } = await race(
      { ours: () => texts.forEach((text) => segmentWords(text)), peer: () => texts.forEach((text) => jieba.cut(text, false)) },
      15,
    );
    rows.push([name, rate(texts, ours), rate(texts, peer), `${(peer / ours).toFixed(1)}×`]);
  }
  printTable(['returning words, MB/s', '`dag`', '@node-rs/jieba, HMM off', 'ratio'], rows);
}

function compareStart(): void {
  const rows = ['dag', 'jieba'].map((name) => {
    const runs = Array.from(
      { length: STARTS },
      () => JSON.parse(execFileSync(process.execPath, [appPath('bench/segment-start.ts'), name], { encoding: 'utf8' })) as Record<string, number>,
    );
    return [name, ...['milliseconds', 'megabytes'].map((figure) => median(runs.map((run) => run[figure])).toFixed(0))];
  });
  printTable(['fresh process', 'dictionary ready, ms', 'memory added, MB'], rows);
}

const suite: Suite = async ({ data }) => {
  const load = (name: string): Corpus => readCorpus(readFileSync(join(data, 'segmentation', `${name}.txt`), 'utf8'));
  const sets = TEST_SETS.map(load);
  const lines = rawLines([...load('gsd-train'), ...sets.flat()]);
  await compareSpeed({
    'a sentence a call': lines,
    'a few characters a call': lines.map((line) => line.slice(0, 8)),
    'all in one call': [lines.join('\n')],
    'one character, a megabyte of it': ['哈'.repeat(350_000)],
  });
  await compareMethods(sets, lines);
  compareStart();
  const bytes = (['counts', 'hmm', 'perceptron'] as const).reduce((sum, name) => sum + statSync(modelPath(name)).size, 0);
  console.log(`The trained models weigh ${Math.round(bytes / 1000)} kB together.`);
};

export default suite;
