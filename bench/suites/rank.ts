import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buildGraph, type LinkList } from '../../electron/algorithms/rank/graph.ts';
import { FASTEST, pageRank } from '../../electron/algorithms/rank/pagerank.ts';
import { appPath } from '../../electron/engine/paths.ts';
import { seededRandom, type Random } from '../../shared/random.ts';
import { median, printTable, race, type Suite } from '../suite.ts';

/** Debian's python3-igraph installs for the system's Python. */
const PYTHON = existsSync('/usr/bin/python3') ? '/usr/bin/python3' : 'python3';
const LINKS_PER_PAGE = 10;
const SITE_SIZE = 100;

type Shape = (pages: number, random: Random) => [from: number, to: number];

const SHAPES: Record<string, Shape> = {
  uniform: (pages, random) => [random() * pages, random() * pages],
  'power law': (pages, random) => [random() * pages, random() ** 3 * pages],
  // Nine links in ten stay inside a site, and a tenth of the pages are dead ends, so it settles as slowly as the web.
  sites: (pages, random) => {
    const site = Math.floor((random() * pages) / SITE_SIZE) * SITE_SIZE;
    const from = site + random() * SITE_SIZE * 0.9;
    return [from, random() < 0.9 ? site + random() ** 2 * SITE_SIZE : random() ** 3 * pages];
  },
};

/** No link is repeated, because the peers differ on what a repeat means. The last page is linked, so all count it. */
function makeLinks(shape: Shape, count: number): LinkList & { from: number[]; to: number[] } {
  const pages = count / LINKS_PER_PAGE;
  const random = seededRandom(count);
  const links = new Set([pages - 1]);
  while (links.size < count) {
    const [from, to] = shape(pages, random).map(Math.floor);
    links.add(from * pages + to);
  }
  const names = Array.from({ length: pages }, (_, page) => String(page));
  return {
    names,
    from: [...links].map((link) => Math.floor(link / pages)),
    to: [...links].map((link) => link % pages),
  };
}

interface Igraph {
  answers: { milliseconds: number; scores: number[] }[];
  ask: () => Promise<void>;
  stop: () => void;
}

/** igraph is timed inside Python, so that sending its scores here does not count against it. */
function startIgraph(file: string, threads: number): Igraph {
  const python = spawn(PYTHON, [appPath('bench/peers/igraph-pagerank.py'), file], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, OMP_NUM_THREADS: String(threads) },
  });
  const replies = createInterface(python.stdout)[Symbol.asyncIterator]();
  const answers: Igraph['answers'] = [];
  const ask = async (): Promise<void> => {
    python.stdin.write('\n');
    const reply = await replies.next();
    if (reply.done) throw new Error('This suite needs igraph for Python (Debian: python3-igraph).');
    answers.push(JSON.parse(reply.value));
  };
  return { answers, ask, stop: () => python.stdin.end() };
}

async function raceSolvers(list: LinkList, file: string): Promise<string[]> {
  const graph = buildGraph(list);
  // Its threads help on some graphs and hurt on others, so it gets the better of both.
  const [single, parallel] = [startIgraph(file, 1), startIgraph(file, availableParallelism())];
  const times = await race({
    power: () => pageRank(graph),
    gaussSeidel: () => pageRank(graph, FASTEST),
    single: single.ask,
    parallel: parallel.ask,
  });
  for (const { stop } of [single, parallel]) stop();
  const igraph = Math.min(
    ...[single, parallel].map(({ answers }) => median(answers.slice(1).map((answer) => answer.milliseconds))),
  );
  const { scores } = pageRank(graph, FASTEST);
  const distance = scores.reduce((sum, score, page) => sum + Math.abs(score - single.answers[0].scores[page]), 0);
  const speedUp = igraph / Math.min(times.power, times.gaussSeidel);
  return [
    ...[times.power, times.gaussSeidel, igraph].map((time) => time.toFixed(1)),
    `${speedUp.toFixed(1)}×`,
    distance.toExponential(1),
  ];
}

async function raceCommands(file: string): Promise<string[]> {
  const run = (...words: string[]): void => {
    const { status, stderr } = spawnSync(process.execPath, words, { maxBuffer: Infinity });
    if (status !== 0) throw new Error(String(stderr));
  };
  const { ours, ngraph } = await race(
    {
      ours: () => run(appPath('dist/node/cli.js'), 'rank', file),
      ngraph: () => run(appPath('bench/peers/ngraph-rank.ts'), file),
    },
    3,
  );
  return [ours.toFixed(0), ngraph.toFixed(0), `${(ngraph / ours).toFixed(1)}×`];
}

const suite: Suite = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'spiderlab-rank-'));
  const solvers: string[][] = [];
  const commands: string[][] = [];
  try {
    for (const count of [10_000, 1_000_000]) {
      for (const [name, shape] of Object.entries(SHAPES)) {
        const list = makeLinks(shape, count);
        const file = join(folder, 'edges.txt');
        writeFileSync(file, list.from.map((from, link) => `${from} ${list.to[link]}\n`).join(''));
        solvers.push([name, String(count), ...(await raceSolvers(list, file))]);
        if (name === 'power law') commands.push([name, String(count), ...(await raceCommands(file))]);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  printTable(
    ['graph', 'links', 'power ms', 'Gauss-Seidel ms', 'igraph ms', 'faster solver', 'L1 from igraph'],
    solvers,
  );
  printTable(['graph', 'links', 'rank, file to output, ms', 'ngraph.pagerank ms', 'speed'], commands);
};

export default suite;
