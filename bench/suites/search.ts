import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MiniSearch from 'minisearch';
import { readQuery } from '../../electron/algorithms/search/query.ts';
import { bm25, type Scoring } from '../../electron/algorithms/search/scoring.ts';
import { collect, DEFAULT_SCORING, search } from '../../electron/algorithms/search/search.ts';
import { termsOf } from '../../electron/algorithms/search/terms.ts';
import { lexicon } from '../../electron/engine/search/lexicon.ts';
import { B, K1 } from '../../shared/labs/search/settings.ts';
import { printTable, race, type Suite } from '../suite.ts';

interface Passage {
  id: string;
  text: string;
}

interface Topic {
  query: string;
  positives: { id: string; score: number }[];
}

type Engine = (query: string) => string[];

const DEPTH = 10;
const LARGE_COPIES = 5;

function readLines<Row>(path: string): Row[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);
}

function discounted(gains: number[]): number {
  return gains.slice(0, DEPTH).reduce((sum, gain, place) => sum + gain / Math.log2(place + 2), 0);
}

function meanNdcg(engine: Engine, topics: Topic[]): string {
  const scores = topics.map(({ query, positives }) => {
    const gains = new Map(positives.map(({ id, score }) => [id, score]));
    const ideal = discounted([...gains.values()].sort((a, b) => b - a));
    return discounted(engine(query).map((id) => gains.get(id) ?? 0)) / ideal;
  });
  return (scores.reduce((sum, score) => sum + score, 0) / scores.length).toFixed(3);
}

function ours(passages: Passage[], scoring: Scoring = DEFAULT_SCORING): Engine {
  const collection = collect(
    passages.map(({ text }) => ({ body: text })),
    lexicon,
  );
  return (query) =>
    search(collection, readQuery(query, lexicon), { scoring }).hits.map((hit) => passages[hit.document].id);
}

/** It gets the same segmenter, terms and query words, and splits each distinct word once, as ours does. */
function miniSearch(passages: Passage[]): Engine {
  const known = new Map<string, string[]>();
  const expand = (word: string): string[] => known.get(word) ?? known.set(word, termsOf(word, lexicon)).get(word)!;
  const index = new MiniSearch<Passage>({
    fields: ['text'],
    tokenize: lexicon.wordsOf,
    processTerm: expand,
    searchOptions: { tokenize: (query) => readQuery(query, lexicon).words },
  });
  index.addAll(passages);
  return (query) =>
    index
      .search(query)
      .slice(0, DEPTH)
      .map((hit) => hit.id as string);
}

async function timings(passages: Passage[], topics: Topic[], rounds: number): Promise<(string | number)[][]> {
  const [mine, theirs] = [ours(passages), miniSearch(passages)];
  const askAll = (engine: Engine) => () => topics.forEach(({ query }) => engine(query));
  const races = {
    indexing: await race({ ours: () => ours(passages), peer: () => miniSearch(passages) }, rounds),
    [`${topics.length} queries`]: await race({ ours: askAll(mine), peer: askAll(theirs) }, rounds),
  };
  return Object.entries(races).map(([task, time]) => [
    passages.length,
    task,
    time.ours.toFixed(1),
    time.peer.toFixed(1),
    `${(time.peer / time.ours).toFixed(1)}×`,
  ]);
}

const suite: Suite = async ({ data }) => {
  const passages = readLines<Passage>(join(data, 'retrieval/passages.jsonl'));
  const topics = readLines<Topic>(join(data, 'retrieval/queries.jsonl')).filter((topic) => topic.positives.length > 0);
  const halves = [0, 1].map((half) => topics.filter((_, index) => index % 2 === half));
  const engines = {
    SpiderLab: ours(passages),
    'without the square root': ours(passages, { ...DEFAULT_SCORING, word: (sum) => sum }),
    'whole words only': ours(passages, bm25({ k1: K1.initial, b: B.initial, pieces: false })),
    'MiniSearch, same terms': miniSearch(passages),
  };
  printTable(
    ['nDCG@10', 'all queries', 'tuning half (1st, 3rd, …)', 'other half'],
    Object.entries(engines).map(([name, engine]) => [name, ...[topics, ...halves].map((set) => meanNdcg(engine, set))]),
  );

  const large = Array.from({ length: LARGE_COPIES }, (_, copy) =>
    passages.map(({ id, text }) => ({ id: `${id}/${copy}`, text })),
  ).flat();
  printTable(
    ['passages', 'task', 'SpiderLab ms', 'MiniSearch ms', 'speed'],
    [
      ...(await timings(passages.slice(0, 300), topics, 9)),
      ...(await timings(passages, topics, 5)),
      ...(await timings(large, topics, 1)),
    ],
  );
};

export default suite;
