import {
  parallelByAddress,
  parallelByDomain,
  parallelByUrl,
  parallelDynamic,
  type ParallelInput,
  type ParallelResult,
  type Split,
} from '../../../../shared/labs/crawl/parallel.ts';
import { pickOne } from '../../../../shared/random.ts';
import { EXAMPLE_CRAWL, PRACTICE_CRAWL } from '../../../../shared/sources.ts';
import { formatPercent } from '../../../locales/format.ts';
import { defineFamily, defineView, type AlgorithmView, type Figure } from '../../lab.ts';
import { CrawlPicker, describeCrawl } from '../crawl-picker.tsx';
import { ScalingPanel, SpidersPanel } from './panels.tsx';
import { Lanes } from './picture.tsx';
import { apply, initial } from './state.ts';
import { splitWords } from './words.ts';

function summary(result: ParallelResult): Figure[] {
  return [
    { label: { zh: '覆盖率', en: 'Coverage' }, value: formatPercent(result.coverage) },
    { label: { zh: '重叠率', en: 'Overlap' }, value: formatPercent(result.overlap) },
    {
      label: { zh: '传递网址（每次下载）', en: 'URLs sent (per download)' },
      value: `${result.messages} (${result.communication.toFixed(2)})`,
    },
    { label: { zh: '同时访问同一服务器的次数', en: 'Clashes at one server' }, value: String(result.clashes) },
    { label: { zh: '用时（秒）', en: 'Seconds' }, value: result.seconds.toFixed(1) },
    { label: { zh: '加速比', en: 'Speed-up' }, value: result.speedUp.toFixed(2) },
  ];
}

function view(algorithm: typeof parallelDynamic, split: Split): AlgorithmView {
  return defineView(algorithm, {
    words: splitWords(split),
    basis: 'published',
    references: ['CHO J, GARCIA-MOLINA H. Parallel crawlers[C]//WWW. 2002.'],
    topic: 'parallel',
    initial,
    apply,
    Picture: Lanes,
    StatePanel: SpidersPanel,
    ResultPanel: ScalingPanel,
    summary,
  });
}

const practice = { crawl: PRACTICE_CRAWL };

export const parallelFamily = defineFamily<ParallelInput>({
  id: 'parallel',
  title: { zh: '并行抓取', en: 'Parallel crawling' },
  views: [
    view(parallelByAddress, 'address'),
    view(parallelByDomain, 'domain'),
    view(parallelByUrl, 'url'),
    view(parallelDynamic, 'dynamic'),
  ],
  examples: [
    { id: 'exchange', title: { zh: '练习网：互相转交', en: 'The practice web, exchanging' }, input: practice },
    {
      id: 'firewall',
      title: { zh: '练习网：防火墙会漏抓', en: 'A firewall misses pages' },
      input: practice,
      params: { mode: 'firewall' },
    },
    {
      id: 'crossover',
      title: { zh: '练习网：交叉会重复', en: 'Crossing over repeats pages' },
      input: practice,
      params: { mode: 'crossover' },
    },
    {
      id: 'one-site',
      title: { zh: '只有一个网站', en: 'A single site' },
      input: { crawl: EXAMPLE_CRAWL },
    },
  ],
  random: (random) => ({ crawl: pickOne([PRACTICE_CRAWL, EXAMPLE_CRAWL], random) }),
  Form: ({ input, change }) => <CrawlPicker value={input.crawl} onChange={(crawl) => change({ crawl })} />,
  describe: ({ crawl }) => describeCrawl(crawl),
});
