import { area } from 'd3-shape';
import type { ReactNode } from 'react';
import {
  contestAlgorithm,
  foundAfter,
  mean,
  STRATEGY_IDS,
  STRATEGY_NAMES,
  type Contender,
  type Contest,
} from '../../../shared/labs/focus/algorithms.ts';
import { defineWords, type Language } from '../../../shared/words.ts';
import { DataTable } from '../../figures/data-table.tsx';
import { LineChart, type Point, type Scales } from '../../figures/line-chart.tsx';
import { Pane, PANE_GAP, PANE_TITLE_HEIGHT, Panes } from '../../figures/panes.tsx';
import { seriesColour } from '../../figures/tone.ts';
import { formatPercent } from '../../locales/format.ts';
import { useLanguage } from '../../locales/language.ts';
import { defineView, type AlgorithmWords, type FrameOf, type PictureProps } from '../lab.ts';
import { REFERENCES } from './references.ts';
import { focusWords } from './words.ts';

type ContestFrame = FrameOf<typeof contestAlgorithm, { pages: number }>;

const percent = (share: number): string => formatPercent(share, 0);

function lengthOf({ contenders }: Contest): number {
  return Math.max(...contenders.flatMap(({ runs }) => runs.map((run) => run.length)));
}

interface ChartProps {
  label: string;
  /** What the pages found are divided by. */
  whole: (pages: number) => number;
}

/** A line for each strategy's mean, over a band from its worst seed to its best. */
function Chart({ scene, state, width, height, label, whole }: PictureProps<ContestFrame> & ChartProps): ReactNode {
  const language = useLanguage();
  const words = focusWords[language];
  const steps = Array.from({ length: state.pages }, (_, index) => index + 1);
  const shares = (contender: Contender, pages: number): number[] =>
    foundAfter(contender, pages).map((found) => found / whole(pages));
  const series = scene.contenders.map((contender) => ({
    label: STRATEGY_NAMES[contender.strategy][language],
    style: STRATEGY_IDS.indexOf(contender.strategy),
    points: steps.map((pages): Point => [pages, mean(shares(contender, pages))]),
  }));
  const bands = ({ x, y }: Scales): ReactNode =>
    scene.contenders.map((contender, index) => {
      const band = area<number>(
        x,
        (pages) => y(Math.min(...shares(contender, pages))),
        (pages) => y(Math.max(...shares(contender, pages))),
      );
      return (
        <path key={index} d={band(steps) ?? ''} style={{ fill: seriesColour(series[index].style), opacity: 0.18 }} />
      );
    });
  return (
    <Pane title={`${label} · ${words.scoredBy(scene.isLabelled)}`} size={width}>
      <LineChart
        {...{ width, series }}
        height={height}
        x={{ label: words.pagesFetched, domain: [0, lengthOf(scene)], whole: true }}
        y={{ label: '', domain: [0, 1], format: percent }}
        cursor={state.pages}
        under={bands}
      />
    </Pane>
  );
}

function Charts(frame: PictureProps<ContestFrame>): ReactNode {
  const words = focusWords[useLanguage()];
  const half = { ...frame, width: (frame.width - PANE_GAP) / 2, height: frame.height - PANE_TITLE_HEIGHT };
  return (
    <Panes>
      <Chart {...half} label={words.harvest} whole={(pages) => pages} />
      <Chart
        {...half}
        label={frame.scene.isLabelled ? words.coverage : words.relativeCoverage}
        whole={() => Math.max(1, frame.scene.wanted)}
      />
    </Panes>
  );
}

function Standings({ scene, state }: ContestFrame): ReactNode {
  const language = useLanguage();
  const words = focusWords[language];
  const rows = scene.contenders
    .map((contender) => ({
      ...contender,
      rates: foundAfter(contender, state.pages).map((found) => found / Math.max(1, state.pages)),
    }))
    .sort((a, b) => mean(b.rates) - mean(a.rates));
  return (
    <DataTable
      label={words.harvest}
      rows={rows}
      columns={[
        { title: words.strategy, cell: ({ strategy }) => STRATEGY_NAMES[strategy][language] },
        { title: words.terseHarvest, cell: ({ rates }) => percent(mean(rates)), width: 54, numeric: true },
        {
          title: words.range,
          cell: ({ rates }) =>
            rates.length > 1 ? `${percent(Math.min(...rates))}–${percent(Math.max(...rates))}` : '',
          width: 84,
          numeric: true,
        },
      ]}
    />
  );
}

function leads(language: Language, sentence: (name: string) => string): Record<string, string> {
  return Object.fromEntries(STRATEGY_IDS.map((id) => [`leads:${id}`, sentence(STRATEGY_NAMES[id][language])]));
}

export const contestView = defineView(contestAlgorithm, {
  words: defineWords<AlgorithmWords>({
    zh: {
      name: '各策略比一比',
      principle: [
        '收获率 = 主题网页数 ÷ 已抓页数，衡量力气花得值不值；覆盖率 = 已找到的主题网页 ÷ 全部主题网页，衡量找得全不全。主题网页快被抓完时，任何策略的收获率都会下降。',
        '各策略都用默认设置，从同一个起点出发；参赛的策略在“更多设置”里选。只有 ε-贪婪用到随机数，它按每个种子各跑一次，线是平均值，色带是最差到最好的范围。对真实网站，每个网页只下载一次，但各策略走的路不同，总页数会比上限多。',
      ],
      questions: [
        '哪种策略起步快，哪种后劲足？换一种主题描述，名次会变吗？',
        '只用一个随机种子的结果下结论，有什么风险？',
      ],
      code: { start: '每种策略、每个种子各抓取一次', measure: '每抓一页，计算收获率和覆盖率' },
      say: {
        start: '{count} 种策略从同一个起点出发，看谁用同样的页数抓到更多的主题网页。',
        tied: '抓到第 {pages} 页时，{leaders} 种策略并列领先，各找到 {found} 个主题网页，收获率 {harvest}。',
        ...leads(
          'zh',
          (name) =>
            `抓到第 {pages} 页时，“${name}”领先：平均找到 {found} 个主题网页，收获率 {harvest}；最少的只找到 {least} 个。`,
        ),
      },
      ask: {
        harvest: {
          question: '抓了 {pages} 页，其中 {found} 个是主题网页。收获率是多少（0 到 1）？',
          why: '{found} ÷ {pages} = {harvest}。',
          whyNot: '不是 {picked}。收获率的分母是已抓取的页数。',
        },
      },
      legend: { current: '当前页数（色带：不同随机种子的范围）' },
    },
    en: {
      name: 'Strategies side by side',
      principle: [
        'Harvest rate is the share of fetched pages that are on the topic. Coverage is the share of the topic’s pages that have been found. Any strategy’s harvest falls once few are left.',
        'Each strategy starts from the same page with its default settings; choose them under More settings. Only ε-greedy is random: it runs once for each seed, and its band spans the worst to the best. A real site is asked for each page once, but strategies take different paths, so the total passes the page limit.',
      ],
      questions: [
        'Which starts fast, and which lasts? Does another description change the order?',
        'What is the risk in judging by one seed?',
      ],
      code: { start: 'crawl with each strategy and seed', measure: 'after each page: harvest, coverage' },
      say: {
        start: '{count} strategies start from one page. Which gets most pages on the topic for the same effort?',
        tied: 'After {pages} pages, {leaders} strategies share the lead with {found} on the topic, a harvest of {harvest}.',
        ...leads(
          'en',
          (name) =>
            `After {pages} pages, “${name}” leads with a mean of {found} on the topic, a harvest of {harvest}. The last has {least}.`,
        ),
      },
      ask: {
        harvest: {
          question: 'Of {pages} pages, {found} are on the topic. What is the harvest rate, from 0 to 1?',
          why: '{found} ÷ {pages} = {harvest}.',
          whyNot: 'Not {picked}. Divide by the pages fetched.',
        },
      },
      legend: { current: 'Pages so far (band: the range over seeds)' },
    },
  }),
  basis: 'published',
  references: REFERENCES.bayes,
  initial: () => ({ pages: 0 }),
  apply(state, { pages }) {
    state.pages = pages;
  },
  Picture: Charts,
  StatePanel: Standings,
  summary: (contest) =>
    contest.contenders.map((contender) => ({
      label: STRATEGY_NAMES[contender.strategy],
      value: formatPercent(mean(foundAfter(contender, lengthOf(contest))) / lengthOf(contest)),
    })),
});
