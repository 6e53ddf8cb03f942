import {
  revisitAdaptive,
  revisitFixed,
  revisitOptimal,
  revisitPriority,
  type RevisitInput,
  type RevisitPolicy,
  type RevisitResult,
} from '../../../../shared/labs/crawl/revisit.ts';
import { formatNumber, formatPercent } from '../../../locales/format.ts';
import { defineFamily, defineView, type AlgorithmView, type Figure } from '../../lab.ts';
import { PagesForm } from './form.tsx';
import { PagesPanel, PoliciesPanel } from './panels.tsx';
import { Timeline } from './picture.tsx';
import { policyWords } from './policy-words.ts';
import { apply, initial } from './state.ts';

const REFERENCES = [
  'CHO J, GARCIA-MOLINA H. Synchronizing a database to improve freshness[C]//Proceedings of ACM SIGMOD. 2000.',
  'CHO J, GARCIA-MOLINA H. Effective page refresh policies for Web crawlers[J]. ACM Transactions on Database Systems, 2003, 28(4).',
];

function summary({ freshness, age, visits, wasted, expected, longRun }: RevisitResult): Figure[] {
  return [
    { label: { zh: '新鲜度（模拟）', en: 'Freshness, simulated' }, value: formatPercent(freshness) },
    {
      label: { zh: `新鲜度（模拟 ${longRun.days} 天）`, en: `Over ${longRun.days} days` },
      value: formatPercent(longRun.freshness),
    },
    { label: { zh: '新鲜度（公式）', en: 'By the formula' }, value: formatPercent(expected.freshness) },
    {
      label: { zh: '平均年龄（模拟 / 公式，天）', en: 'Age in days, run / formula' },
      value: [age, expected.age].map((days) => formatNumber(Number(days.toFixed(2)))).join(' / '),
    },
    { label: { zh: '白跑次数 / 抓取次数', en: 'Wasted / all fetches' }, value: `${wasted} / ${visits}` },
  ];
}

function view(algorithm: typeof revisitFixed, policy: RevisitPolicy): AlgorithmView {
  return defineView(algorithm, {
    words: policyWords(policy),
    basis: policy === 'adaptive' || policy === 'priority' ? 'reconstruction' : 'published',
    references: REFERENCES,
    topic: 'revisit',
    initial,
    apply,
    Picture: Timeline,
    StatePanel: PagesPanel,
    ResultPanel: PoliciesPanel,
    summary,
  });
}

const CAMPUS = [
  { name: '热门话题', rate: 6, priority: 2 },
  { name: '学校首页', rate: 1.5, priority: 5 },
  { name: '教务通知', rate: 0.8, priority: 8 },
  { name: '课程表', rate: 0.3, priority: 3 },
  { name: '学校简介', rate: 0.1, priority: 1 },
];

export const revisitFamily = defineFamily<RevisitInput>({
  id: 'revisit',
  title: { zh: '网页重访', en: 'Revisiting' },
  views: [
    view(revisitFixed, 'fixed'),
    view(revisitAdaptive, 'adaptive'),
    view(revisitPriority, 'priority'),
    view(revisitOptimal, 'optimal'),
  ],
  examples: [
    { id: 'campus', title: { zh: '校园网的五个网页', en: 'Five campus pages' }, input: { pages: CAMPUS } },
    {
      id: 'textbook',
      title: { zh: '论文中的例子：每天变 1 到 5 次', en: 'The paper’s example: 1 to 5 changes a day' },
      input: { pages: [...'ABCDE'].map((name, index) => ({ name, rate: index + 1, priority: 1 })) },
      params: { budget: 5 },
    },
    {
      id: 'two',
      title: { zh: '一快一慢，每天只抓一次', en: 'One fast, one slow, one fetch a day' },
      input: {
        pages: [
          { name: '实时比分', rate: 9, priority: 9 },
          { name: '每日简报', rate: 1, priority: 1 },
        ],
      },
      params: { budget: 1 },
    },
  ],
  random: (random) => ({
    pages: CAMPUS.map(({ name, rate }) => ({
      name,
      rate: Math.ceil(rate * (5 + random() * 10)) / 10,
      priority: Math.ceil(random() * 9 + 0.5),
    })),
  }),
  Form: PagesForm,
  describe: ({ pages }) => `λ = ${pages.map(({ rate }) => rate).join(', ')}`,
});
