import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Student } from '../../e2e/student.ts';
import { appPath } from '../../electron/engine/paths.ts';
import { seededRandom } from '../../shared/random.ts';
import { median, printTable } from '../suite.ts';

const ROUNDS = 3;

interface Job {
  name: string;
  lab: string;
  algorithm: string;
  /** Makes the input, and gives the command's words and the action that starts the same job in the window. */
  prepare: (scale: number) => { words: string[]; start: () => Promise<unknown> };
}

/** From the student's action until nothing is busy, and the longest that the window was blocked meanwhile. */
async function timeWindow(
  student: Student,
  start: () => Promise<unknown>,
): Promise<{ total: number; blocked: number }> {
  const watch = await student.page.evaluateHandle(() => ({
    done: new Promise<{ total: number; blocked: number }>((resolve) => {
      let [began, blocked] = [0, 0];
      for (const type of ['drop', 'click'])
        addEventListener(type, () => (began ||= performance.now()), { capture: true, once: true });
      new PerformanceObserver((tasks) => {
        for (const task of tasks.getEntries())
          if (began && task.startTime >= began) blocked = Math.max(blocked, task.duration);
      }).observe({ type: 'longtask' });
      const player = document.querySelector('.player')!;
      new MutationObserver(() => {
        if (player.getAttribute('aria-busy') === 'false')
          setTimeout((total) => resolve({ total, blocked }), 100, performance.now() - began);
      }).observe(player, { attributeFilter: ['aria-busy'] });
    }),
  }));
  await start();
  return watch.evaluate(({ done }) => done);
}

/** The installed command, from its start to its exit. */
async function timeCommand(words: string[]): Promise<number> {
  const start = performance.now();
  const [status] = await once(spawn('node', [appPath('dist/node/launcher.js'), ...words], { stdio: 'ignore' }), 'exit');
  if (status !== 0) throw new Error(`spiderlab ${words.join(' ')} failed`);
  return performance.now() - start;
}

export async function startCrawl(student: Student, origin: string, pages: number): Promise<void> {
  for (const [name, value] of Object.entries({ 网址: origin, 关键词: '', 深度: '99', 页数上限: `${pages}` })) {
    await student.page.getByRole('textbox', { name, exact: true }).fill(value);
  }
  await student.button('开始抓取').click();
}

function jobsOf(student: Student, sentences: string[], origin: string): Job[] {
  const random = seededRandom(1);
  const prose = (count: number): string[] =>
    Array.from({ length: count }, () => sentences[Math.floor(random() * sentences.length)]);
  const onFile = (name: string, text: string, ...words: string[]): ReturnType<Job['prepare']> => {
    const path = join(student.folder, name);
    writeFileSync(path, text);
    return { words: [...words, path], start: () => student.drop(name, 'text/plain', Buffer.from(text)) };
  };
  const edges = (nodes: number): string[] =>
    Array.from({ length: 8 * nodes }, (_, edge) => `${edge % nodes} ${Math.floor(random() ** 2 * nodes)}`);
  const crawl = (pages: number): ReturnType<Job['prepare']> => ({
    words: ['crawl', origin, '--depth', '99', '--max-pages', `${pages}`],
    start: () => startCrawl(student, origin, pages),
  });
  return [
    { name: 'crawl 200 pages', lab: 'crawl', algorithm: 'bfs', prepare: (scale) => crawl(200 * scale) },
    {
      name: 'segment 200 sentences',
      lab: 'segment',
      algorithm: 'dag',
      prepare: (scale) => onFile('a.txt', prose(200 * scale).join('\n'), 'segment'),
    },
    {
      name: 'extract 100 paragraphs',
      lab: 'extract',
      algorithm: 'combined',
      prepare: (scale) =>
        onFile('a.html', `<title>文章</title><article><p>${prose(100 * scale).join('<p>')}</article>`, 'extract'),
    },
    {
      name: 'rank 200 pages',
      lab: 'rank',
      algorithm: 'pagerank',
      prepare: (scale) => onFile('edges.txt', edges(200 * scale).join('\n'), 'rank'),
    },
    {
      name: 'count the words of 200 sentences',
      lab: 'mapreduce',
      algorithm: 'word-count',
      prepare: (scale) => onFile('b.txt', prose(200 * scale).join('\n'), 'mapreduce', 'word-count'),
    },
  ];
}

export async function timeJobs(student: Student, sentences: string[], origin: string): Promise<void> {
  const rows = [];
  for (const { name, lab, algorithm, prepare } of jobsOf(student, sentences, origin)) {
    await student.open(lab);
    await student.chooseAlgorithm(algorithm);
    for (const scale of [1, 10]) {
      const runs = [];
      for (let round = 0; round < ROUNDS; round++) {
        const { words, start } = prepare(scale);
        runs.push({ ...(await timeWindow(student, start)), command: await timeCommand(words) });
      }
      const [total, command, blocked] = (['total', 'command', 'blocked'] as const).map((measure) =>
        median(runs.map((run) => run[measure])),
      );
      rows.push([
        scale === 1 ? name : '… ten times that',
        total.toFixed(0),
        command.toFixed(0),
        `${(total / command).toFixed(2)}×`,
        blocked ? blocked.toFixed(0) : 'under 50',
      ]);
    }
  }
  printTable(['job', 'window, ms', 'command, ms', 'ratio', 'longest block, ms'], rows);
}
