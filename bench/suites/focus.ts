import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crawl } from '../../electron/algorithms/crawl/crawl.ts';
import type { Loaded, WebSource } from '../../electron/algorithms/crawl/source.ts';
import { holdContest } from '../../electron/algorithms/focus/contest.ts';
import { Topic } from '../../electron/algorithms/focus/topic.ts';
import { withFetcher } from '../../electron/engine/crawl/fetcher.ts';
import { serveSite } from '../../electron/engine/crawl/testing.ts';
import { webSource } from '../../electron/engine/crawl/web-source.ts';
import { windowlessContext } from '../../electron/engine/crawl/windowless.ts';
import { lexicon } from '../../electron/engine/focus/lexicon.ts';
import { commonParams, foundAfter, mean, STRATEGY_IDS } from '../../shared/labs/focus/algorithms.ts';
import { printTable, type Suite } from '../suite.ts';

const HELP_FOLDER = process.env.LIBREOFFICE_HELP ?? '/usr/share/libreoffice/help';
const START = '/zh-CN/text/shared/guide/main.html';
const SEEDS = 5;
const BOUNDS = { keyword: '', depth: Infinity, scope: 'site', avoidsTraps: true, concurrency: 1 } as const;

/** The crawler gets only the words. The folder scores it. The last four modules are small, so they get fewer pages. */
const TOPICS = [
  { words: '文本文档 段落 样式 目录 索引 脚注 页眉 章节', folder: 'swriter', pages: 150 },
  { words: '电子表格 单元格 工作表 函数 公式', folder: 'scalc', pages: 150 },
  { words: '幻灯片 演示文稿 放映 动画 母版', folder: 'simpress', pages: 150 },
  { words: '宏 Basic 变量 语句 过程 运行时', folder: 'sbasic', pages: 150 },
  { words: '图表 坐标轴 数据系列 图例', folder: 'schart', pages: 50 },
  { words: '数学公式 符号 运算符 括号 分数', folder: 'smath', pages: 50 },
  { words: '数据库 查询 表单 报表 SQL', folder: 'sdatabase', pages: 50 },
  { words: '绘图 图层 曲线 图形对象', folder: 'sdraw', pages: 50 },
];

/** Only the order of fetching is measured, so each page is fetched and parsed once for all runs. */
function remembering(source: WebSource): WebSource {
  const pages = new Map<string, Promise<Loaded>>();
  return {
    load(url, ...rest) {
      const page = pages.get(url) ?? source.load(url, ...rest);
      pages.set(url, page);
      return page;
    },
  };
}

async function harvests(
  source: WebSource,
  start: URL,
  { words, folder, pages }: (typeof TOPICS)[number],
): Promise<string[]> {
  const topic = new Topic({ keywords: words }, lexicon, commonParams.threshold.initial);
  const { contenders } = await holdContest(
    { topic, entrants: STRATEGY_IDS, seeds: SEEDS, isWanted: (url) => url.includes(`/text/${folder}/`) },
    (strategy) => crawl(source, { ...BOUNDS, start, maxPages: pages, strategy }),
  );
  return contenders.map((contender) => {
    const rates = foundAfter(contender, pages).map((found) => found / pages);
    const range = rates.length > 1 ? ` (${Math.min(...rates).toFixed(2)}–${Math.max(...rates).toFixed(2)})` : '';
    return mean(rates).toFixed(2) + range;
  });
}

const suite: Suite = async () => {
  if (!existsSync(join(HELP_FOLDER, START)))
    return console.log('Install libreoffice-help-zh-cn, or name its folder in LIBREOFFICE_HELP.\n');
  await using site = await serveSite((url) => {
    const file = join(HELP_FOLDER, new URL(url, 'http://localhost').pathname);
    return file.endsWith('.html') && existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  });
  const rows: (string | number)[][] = [];
  await withFetcher(windowlessContext(), {}, async (fetcher) => {
    const source = remembering(webSource(fetcher));
    for (const topic of TOPICS)
      rows.push([topic.folder, topic.pages, ...(await harvests(source, new URL(START, site.origin), topic))]);
  });
  console.log(
    `Harvest rate on LibreOffice's Chinese help from ${START}; ε-greedy's mean and range over ${SEEDS} seeds\n`,
  );
  printTable(['folder', 'pages', ...STRATEGY_IDS], rows);
};
export default suite;
