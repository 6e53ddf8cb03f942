import { useState, type ReactNode } from 'react';
import { urlLabel } from '../../../../shared/labs/crawl/url-label.ts';
import type { BlocksInput, VipsInput } from '../../../../shared/labs/rank/blocks.ts';
import {
  EXAMPLE_ARTICLE_URL,
  EXAMPLE_PRODUCT_URL,
  EXAMPLE_THREAD_URL,
  PHONE_NEWS_URL,
  PRACTICE_START_URL,
} from '../../../../shared/practice-web.ts';
import { pickOne } from '../../../../shared/random.ts';
import { PRACTICE_CRAWL } from '../../../../shared/sources.ts';
import { Button } from '../../../controls/button.tsx';
import { TextField } from '../../../controls/fields.tsx';
import { FileButton, readFileText } from '../../../controls/file-button.tsx';
import { useWords } from '../../../locales/language.ts';
import { CrawlPicker, describeCrawl } from '../../crawl/crawl-picker.tsx';
import { PagePicker } from '../../crawl/page-picker.tsx';
import { defineFamily, type FormProps } from '../../lab.ts';
import { matricesView } from './matrices-view.tsx';
import { blockHitsView, blockPageRankView, blockRankView } from './ranking-views.tsx';
import { vipsView } from './vips-view.tsx';
import { blockLabels } from './vips-words.ts';

const PAGES = [
  { id: 'news', title: { zh: '新闻首页：列表与广告', en: 'A news front page, with adverts' }, url: PHONE_NEWS_URL },
  { id: 'portal', title: { zh: '门户首页：横幅广告', en: 'A portal with a banner' }, url: PRACTICE_START_URL },
  { id: 'article', title: { zh: '一篇新闻', en: 'An article' }, url: EXAMPLE_ARTICLE_URL },
  { id: 'thread', title: { zh: '用表格排版的论坛', en: 'A forum laid out in tables' }, url: EXAMPLE_THREAD_URL },
  { id: 'product', title: { zh: '商品页', en: 'A product' }, url: EXAMPLE_PRODUCT_URL },
];

function practicePage(url: string): VipsInput {
  return { page: { kind: 'web', url, snapshot: PRACTICE_CRAWL } };
}

/** An address is fetched only once it is confirmed, while the settings take effect at once. */
function PageForm({ input: { page }, apply }: FormProps<VipsInput>): ReactNode {
  const [typed, setTyped] = useState<{ over: VipsInput['page']; url: string }>();
  const url = typed?.over === page ? typed.url : undefined;
  const words = useWords(blockLabels);
  return (
    <>
      <TextField
        label={words.url}
        name="url"
        grow
        value={url ?? (page.kind === 'web' ? page.url : '')}
        placeholder={page.kind === 'html' ? page.name : undefined}
        onChange={(text) => setTyped({ over: page, url: text })}
      />
      <Button
        type="submit"
        look="primary"
        onClick={() => url !== undefined && apply({ page: { kind: 'web', url, snapshot: crypto.randomUUID() } })}
      >
        {words.divide}
      </Button>
      <PagePicker onPick={(picked) => apply({ page: picked })} />
      <FileButton
        accept=".html,.htm"
        label={words.open}
        onFiles={async ([file]) => apply({ page: { kind: 'html', name: file.name, html: await readFileText(file) } })}
      />
    </>
  );
}

export const pageFamily = defineFamily<VipsInput>({
  id: 'page',
  title: { zh: '网页分块', en: 'Dividing a page' },
  views: [vipsView],
  examples: PAGES.map(({ url, ...example }) => ({ ...example, input: practicePage(url) })),
  random: (random) => practicePage(pickOne(PAGES, random).url),
  Form: PageForm,
  describe: ({ page }) => (page.kind === 'web' ? urlLabel(page.url) : page.name),
  accept: (handoff) => (handoff.kind === 'page' ? { page: handoff.page } : undefined),
});

function BlocksForm({ input, apply }: FormProps<BlocksInput>): ReactNode {
  return (
    <>
      <CrawlPicker value={input.crawl} onChange={(crawl) => apply({ crawl })} width={130} />
      <PagePicker crawl={input.crawl} onPick={({ url, snapshot }) => apply({ crawl: snapshot, url })} />
    </>
  );
}

export const blocksFamily = defineFamily<BlocksInput>({
  id: 'blocks',
  title: { zh: '基于分块', en: 'By blocks' },
  views: [matricesView, blockPageRankView, blockRankView, blockHitsView],
  examples: PAGES.slice(0, 2).map(({ url, ...example }) => ({ ...example, input: { crawl: PRACTICE_CRAWL, url } })),
  random: (random) => ({ crawl: PRACTICE_CRAWL, url: pickOne(PAGES, random).url }),
  Form: BlocksForm,
  describe: ({ crawl, url }) =>
    url === undefined
      ? describeCrawl(crawl)
      : { zh: `${urlLabel(url)} 及附近的页面`, en: `${urlLabel(url)} and the pages near it` },
  accept: (handoff) => (handoff.kind === 'crawl' ? { crawl: handoff.crawl, url: handoff.url } : undefined),
});
