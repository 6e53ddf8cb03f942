import type { ReactNode } from 'react';
import type { CrawlInput } from '../../../shared/labs/crawl/algorithms.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import {
  EXAMPLE_KEYWORD,
  EXAMPLE_START_URL,
  PRACTICE_START_URL,
  TRAP_START_URL,
} from '../../../shared/practice-web.ts';
import { pickOne } from '../../../shared/random.ts';
import { EXAMPLE_CRAWL, PRACTICE_CRAWL } from '../../../shared/sources.ts';
import { TextField } from '../../controls/fields.tsx';
import { useWords } from '../../locales/language.ts';
import { defineFamily, type FormProps } from '../lab.ts';
import { Calculator } from './calculator.tsx';
import { MyCrawls } from './my-crawls.tsx';
import { crawlViews } from './views.tsx';
import { crawlWords } from './words.ts';

/** Pages of the example site from which a good part of it can be reached. */
const RANDOM_STARTS = [
  '',
  'planets.html',
  'constellations.html',
  'gear.html',
  'jupiter.html',
  'orion.html',
  'photo.html',
  'binoculars.html',
];
const RANDOM_KEYWORDS = [EXAMPLE_KEYWORD, '月', '行星', '肉眼'];

const EXAMPLE_SITE = { url: EXAMPLE_START_URL, keyword: EXAMPLE_KEYWORD, snapshot: EXAMPLE_CRAWL };
const CALENDAR = { url: TRAP_START_URL, keyword: '渡船', snapshot: 'endless-calendar' };

/** The same input, to be fetched anew. */
export function withFreshSnapshot<Input extends { snapshot: string }>(input: Input): Input {
  return { ...input, snapshot: crypto.randomUUID() };
}

export function CrawlForm<Input extends CrawlInput>({ input, change }: FormProps<Input>): ReactNode {
  const words = useWords(crawlWords);
  return (
    <>
      <TextField
        name="url"
        label={words.url}
        placeholder="astro.test"
        value={input.url}
        onChange={(url) => change(withFreshSnapshot({ ...input, url }))}
        grow
      />
      <TextField
        name="keyword"
        label={words.keyword}
        placeholder={words.optional}
        width={104}
        value={input.keyword}
        onChange={(keyword) => change({ ...input, keyword })}
      />
    </>
  );
}

export const crawlFamily = defineFamily<CrawlInput>({
  id: 'crawl',
  title: { zh: '抓取次序', en: 'Crawl order' },
  views: crawlViews,
  examples: [
    { id: 'astro', title: { zh: '星空社（12 页）', en: 'Astronomy club (12 pages)' }, input: EXAMPLE_SITE },
    {
      id: 'shallow',
      title: { zh: '星空社，只到深度 2', en: 'Astronomy club, to depth 2' },
      input: EXAMPLE_SITE,
      params: { depth: 2 },
    },
    {
      id: 'practice-web',
      title: { zh: '整个练习网', en: 'The whole practice web' },
      input: { url: PRACTICE_START_URL, keyword: '手机', snapshot: PRACTICE_CRAWL },
      params: { depth: 99 },
    },
    {
      id: 'trap',
      title: { zh: '陷阱：无尽的日历', en: 'A trap: the endless calendar' },
      input: CALENDAR,
      params: { depth: 99, maxPages: 12, avoidsTraps: false },
    },
    {
      id: 'trap-avoided',
      title: { zh: '识别陷阱，走出日历', en: 'The calendar, with the trap guard' },
      input: CALENDAR,
      params: { depth: 99, maxPages: 12 },
    },
  ],
  random: (random) => {
    const url = EXAMPLE_START_URL + pickOne(RANDOM_STARTS, random);
    return { url, keyword: pickOne(RANDOM_KEYWORDS, random), snapshot: EXAMPLE_CRAWL };
  },
  Form: CrawlForm,
  button: { label: { zh: '开始抓取', en: 'Crawl' }, prepare: withFreshSnapshot },
  describe: ({ url, keyword }) => {
    const [site, sought] = [urlLabel(url.trim()), keyword.trim()];
    return sought === '' ? site : { zh: `${site}，关键词“${sought}”`, en: `${site}, keyword “${sought}”` };
  },
  tools: [
    { title: { zh: '我的抓取', en: 'My crawls' }, Body: (props) => <MyCrawls {...props} fallback={EXAMPLE_SITE} /> },
    { title: { zh: '估算代价', en: 'Estimate the cost' }, Body: Calculator },
  ],
});
