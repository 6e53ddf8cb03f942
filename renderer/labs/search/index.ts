import { suggestQuery } from '../../../shared/api/search.ts';
import { bm25Search, countingSearch, type SearchInput } from '../../../shared/labs/search/algorithms.ts';
import type { SearchChange, SearchState, SearchSummary } from '../../../shared/labs/search/explanation.ts';
import { pickOne } from '../../../shared/random.ts';
import { EXAMPLE_CRAWL, PRACTICE_CRAWL } from '../../../shared/sources.ts';
import { call } from '../../shell/api.ts';
import { describeCrawl } from '../crawl/crawl-picker.tsx';
import { defineFamily, defineView, type Example, type Figure, type Lab } from '../lab.ts';
import { IIR } from '../references.ts';
import { SearchForm } from './form.tsx';
import { GLOSSARY, LESSON } from './lesson.ts';
import { SearchPicture } from './picture.tsx';
import { SearchStatePanel } from './state-panel.tsx';
import { bm25Words, countingWords } from './words.ts';

const BM25_PAPERS = [
  'ROBERTSON S, ZARAGOZA H. The probabilistic relevance framework: BM25 and beyond[J]. Foundations and Trends in Information Retrieval, 2009, 3(4).',
  'ROBERTSON S, ZARAGOZA H, TAYLOR M. Simple BM25 extension to multiple weighted fields[C]//CIKM. 2004.',
];

const RANDOM_SUBJECTS = ['手机', '电池', '屏幕', '键盘', '鼠标', '相机', '芯片', '耳机'];
const RANDOM_ASPECTS = ['评测', '价格', '续航', '维修', '充电', '选购', '升级', '重量'];

const shared = {
  basis: 'published' as const,
  topic: 'search',
  initial: (): SearchState => ({
    stage: 'extract',
    lookedUp: 0,
    isWeighed: false,
    row: -1,
    word: -1,
    term: -1,
    mixed: 0,
    placed: 0,
  }),
  apply: (state: SearchState, change: SearchChange): void => void Object.assign(state, change),
  Picture: SearchPicture,
  StatePanel: SearchStatePanel,
  summary: ({ indexed, total, postingsRead, best }: SearchSummary): Figure[] => [
    { label: { zh: '第一名', en: 'First result' }, value: best ?? '–' },
    { label: { zh: '找到的网页', en: 'Pages found' }, value: `${total} / ${indexed}` },
    { label: { zh: '读取的倒排记录', en: 'Postings read' }, value: String(postingsRead) },
  ],
};

function example(id: string, zh: string, en: string, query: string, crawl = PRACTICE_CRAWL): Example<SearchInput> {
  return { id, title: { zh, en }, input: { crawl, query } };
}

const searching = defineFamily<SearchInput>({
  id: 'search',
  title: { zh: '搜索', en: 'Search' },
  views: [
    defineView(bm25Search, { ...shared, words: bm25Words, references: [...BM25_PAPERS, IIR] }),
    defineView(countingSearch, { ...shared, words: countingWords, references: [IIR] }),
  ],
  examples: [
    example('battery', '两个词：电池的寿命', 'Two words', '电池的寿命'),
    example('common-word', '常见词遇上少见词', 'A common word and a rare one', '手机 防水'),
    example('small-site', '小网站：星空社', 'A small site', '木星的卫星', EXAMPLE_CRAWL),
    { ...example('links-only', '太相信链接', 'Trusting links too much', '特价 手机'), params: { linkShare: 0.8 } },
    example('operators', '引号、减号和 site:', 'Quotes, minus and site:', '"快充" 手机 -评测 site:mobile.test'),
  ],
  random: (random) => ({
    crawl: PRACTICE_CRAWL,
    query: `${pickOne(RANDOM_SUBJECTS, random)} ${pickOne(RANDOM_ASPECTS, random)}`,
  }),
  Form: SearchForm,
  describe({ crawl, query }) {
    const { zh, en } = describeCrawl(crawl);
    return { zh: `${zh}，搜索“${query}”`, en: `${en}, searched for “${query}”` };
  },
  async accept(handoff, current) {
    if (handoff.kind === 'text') return { ...current, query: handoff.text };
    if (handoff.kind !== 'crawl') return undefined;
    const { crawl, url } = handoff;
    return { crawl, query: (await call(suggestQuery, { crawl, url })) ?? current.query };
  },
});

export default { id: 'search', families: [searching], lesson: LESSON, glossary: GLOSSARY } satisfies Lab;
