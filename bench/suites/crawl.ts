import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { decodeText } from '../../electron/algorithms/common/decode.ts';
import { checkRobots, parseRobots } from '../../electron/algorithms/crawl/robots.ts';
import { appPath } from '../../electron/engine/paths.ts';
import { median, printTable, type Suite } from '../suite.ts';

const HELP_FOLDER = process.env.LIBREOFFICE_HELP ?? '/usr/share/libreoffice/help';
const HELP_START = '/zh-CN/text/scalc/main0000.html';
const CONNECTIONS = '16';
const ROUNDS = 3;
const LABELLED = 'text/html; charset=utf-8';
const SLICE_PAGES = 10_000;

interface Measure {
  /** When each page was printed, in milliseconds from the start of the process. */
  times: number[];
  seconds: number;
  cpuSeconds?: number;
  megabytes?: number;
}

function helper(name: string): string {
  return appPath('bench/crawl', name);
}

async function withServer(contentType: string, work: (origin: string) => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, [helper('serve.ts'), HELP_FOLDER, contentType], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [port] = (await once(createInterface(server.stdout), 'line')) as string[];
  await work(`http://127.0.0.1:${port}`).finally(() => server.kill());
}

/** A whole process, from its start to its exit. */
async function measureScript(...words: string[]): Promise<Measure> {
  const started = performance.now();
  const usageReporter = pathToFileURL(helper('report-usage.mjs')).href;
  const child = spawn(process.execPath, ['--import', usageReporter, ...words], {
    stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
  });
  const times: number[] = [];
  createInterface(child.stdout as Readable).on('line', () => times.push(performance.now() - started));
  const [report] = await Promise.all([text(child.stdio[3] as Readable), once(child, 'close')]);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(report) as NodeJS.ResourceUsage;
  return {
    times,
    seconds: (performance.now() - started) / 1000,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
  };
}

function measureSpiderLab(url: string): Promise<Measure> {
  return measureScript(appPath('dist/node/cli.js'), 'crawl', url, '--concurrency', CONNECTIONS);
}

async function measureWget(url: string): Promise<Measure> {
  const folder = mkdtempSync(join(tmpdir(), 'wget-'));
  const started = performance.now();
  const words = [
    '-r',
    '-l',
    'inf',
    '-nv',
    '-nd',
    '--no-proxy',
    '--delete-after',
    '--follow-tags=a,base',
    '-P',
    folder,
    url,
  ];
  const { stderr } = spawnSync('wget', words, { encoding: 'utf8', maxBuffer: Infinity });
  const seconds = (performance.now() - started) / 1000;
  rmSync(folder, { recursive: true });
  return { times: stderr.match(/ URL:\S+\.html\S* /g)?.map(() => 0) ?? [], seconds };
}

async function compareOnHelp(url: string, rounds: number): Promise<void> {
  const contenders = new Map([
    ['SpiderLab', () => measureSpiderLab(url)],
    ['node-crawler', () => measureScript(helper('node-crawler.mjs'), url, CONNECTIONS)],
    ['Crawlee, tuned', () => measureScript(helper('crawlee.mjs'), url, CONNECTIONS)],
  ]);
  if (!spawnSync('wget', ['--version']).error) contenders.set('wget -r (one connection)', () => measureWget(url));
  // This fills the server's cache.
  await measureSpiderLab(url);
  const measures = new Map([...contenders.keys()].map((name) => [name, [] as Measure[]]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of contenders) measures.get(name)?.push(await measure());
  }
  const rate = (all: Measure[] = []): number => median(all.map(({ times, seconds }) => times.length / seconds));
  printTable(
    ['crawler', 'pages', 'pages a second', 'SpiderLab is faster by', 'CPU seconds', 'peak MB'],
    [...measures].map(([name, all]) => [
      name,
      all[0].times.length,
      rate(all).toFixed(0),
      `${(rate(measures.get('SpiderLab')) / rate(all)).toFixed(2)}×`,
      all[0].cpuSeconds ? median(all.map(({ cpuSeconds = 0 }) => cpuSeconds)).toFixed(2) : '',
      all[0].megabytes ? Math.max(...all.map(({ megabytes = 0 }) => megabytes)).toFixed(0) : '',
    ]),
  );
}

async function measureScale(origin: string): Promise<void> {
  const { times, megabytes = 0 } = await measureSpiderLab(`${origin}/generated/0.html`);
  console.log(`A generated site of ${times.length} pages of 10 KB each: peak ${megabytes.toFixed(0)} MB\n`);
  const firsts = Array.from({ length: Math.floor(times.length / SLICE_PAGES) }, (_, slice) => slice * SLICE_PAGES);
  printTable(
    ['pages', 'ms a page'],
    firsts.map((first) => [
      `${first + 1} to ${first + SLICE_PAGES}`,
      ((times[first + SLICE_PAGES - 1] - times[first]) / SLICE_PAGES).toFixed(3),
    ]),
  );
}

function scoreRobots(data: string): void {
  type Case = { id: string; robotsBase64: string; agent: string; url: string; allowed: boolean };
  const { cases } = JSON.parse(readFileSync(join(data, 'robots-cases.json'), 'utf8')) as { cases: Case[] };
  const missed = cases.filter(({ robotsBase64, agent, url, allowed }) => {
    const robots = parseRobots(decodeText(Buffer.from(robotsBase64, 'base64')).text, agent);
    return checkRobots(robots, new URL(url)).allowed !== allowed;
  });
  console.log(
    `robots.txt: ${cases.length - missed.length} of ${cases.length} cases. Missed: ${missed.map(({ id }) => id).join(', ')}\n`,
  );
}

const suite: Suite = async ({ data }) => {
  scoreRobots(data);
  if (existsSync(join(HELP_FOLDER, HELP_START))) {
    console.log(`LibreOffice's Chinese help on loopback, ${CONNECTIONS} connections, served as ${LABELLED}\n`);
    await withServer(LABELLED, (origin) => compareOnHelp(origin + HELP_START, ROUNDS));
    console.log('The same with no charset in the header, so that SpiderLab detects that of every page\n');
    await withServer('text/html', (origin) => compareOnHelp(origin + HELP_START, 1));
  } else {
    console.log('Install libreoffice-help-zh-cn, or name its folder in LIBREOFFICE_HELP, to compare crawlers.\n');
  }
  await withServer(LABELLED, measureScale);
};
export default suite;
