import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { toCsv } from '../../../shared/csv.ts';
import type { Race } from '../../../shared/labs/crawl/algorithms.ts';
import type { CrawledPage, CrawlResult } from '../../../shared/labs/crawl/steps.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import { Button } from '../../controls/button.tsx';
import { DataTable } from '../../figures/data-table.tsx';
import { Facts, Section } from '../../figures/facts.tsx';
import { usePicking } from '../../figures/pickable.tsx';
import { useLanguage, useWords } from '../../locales/language.ts';
import { OpenIn } from '../../player/open-in.tsx';
import { saveAs } from '../../shell/save-as.ts';
import type { Figure } from '../lab.ts';
import { PageCard } from './page-card.tsx';
import { pagesToFindMost, racerName, RACERS } from './race-chart.tsx';
import { toneOf, type CrawlState } from './state.ts';
import { crawlWords } from './words.ts';

const CRAWL_READERS = ['rank', 'dedup', 'mapreduce', 'search'] as const;

interface PanelProps {
  input: { snapshot: string; keyword?: string };
  state: CrawlState;
  selected: string | undefined;
}

function PageTable<Row extends { url: string; title: string }>(
  props: { title: string; rows: Row[] } & Pick<Parameters<typeof DataTable<Row>>[0], 'tone' | 'follow'>,
): ReactNode {
  const { title, ...table } = props;
  const words = useWords(crawlWords);
  const { pick } = usePicking();
  const name = (row: Row): ReactNode => (
    <button type="button" className="crawl-link" title={row.title} onClick={() => pick?.(row.url)}>
      {row.title || urlLabel(row.url)}
    </button>
  );
  const columns = [
    { title: words.title, width: 104, cell: name },
    {
      title: words.url,
      cell: (row: Row) => (
        <div className="crawl-url ellipsis" title={row.url}>
          <bdi>{urlLabel(row.url)}</bdi>
        </div>
      ),
    },
  ];
  return (
    <Section title={title}>
      {table.rows.length > 0 ? (
        <DataTable label={title} columns={columns} maxHeight={182} {...table} />
      ) : (
        <p className="hint">{words.noHits}</p>
      )}
    </Section>
  );
}

export function CrawlStatePanel({ input, state, selected }: PanelProps): ReactNode {
  const words = useWords(crawlWords);
  const { urls, visited, current } = state;
  const shown = urls.find(({ url }) => url === selected) ?? urls[current ?? 0];
  const rows = visited.map((node) => ({
    url: urls[node].url,
    title: urls[node].outcome?.title ?? '',
    known: urls[node],
  }));
  const hits = rows.filter(({ known }) => known.outcome?.hit);
  const keyword = input.keyword?.trim();
  return (
    <>
      <PageCard snapshot={input.snapshot} known={shown} />
      {keyword && <PageTable title={words.hits(keyword, hits.length)} rows={hits} />}
      <PageTable title={words.visited(rows.length)} rows={rows} tone={({ known }) => toneOf(known)} />
    </>
  );
}

function edgeList(pages: CrawledPage[]): string {
  return pages.flatMap(({ url, links }) => links.map((target) => `${url}\t${target}\n`)).join('');
}

export function CrawlResultPanel({ input, result }: PanelProps & { result: CrawlResult & { race?: Race } }): ReactNode {
  const language = useLanguage();
  const words = crawlWords[language];
  const { pages, race } = result;
  const keyword = input.keyword?.trim();
  const listed = keyword ? pages.filter((page) => page.hit) : pages;
  const table = (): string =>
    toCsv([
      [words.order, words.url, words.title, words.depth, words.hasKeyword, words.outLinks, words.bytes, words.address],
      ...pages.map(({ url, title, depth, hit, links, bytes, address }, index) => {
        return [
          index + 1,
          url,
          title,
          depth,
          keyword ? (hit ? words.yes : words.no) : '',
          links.length,
          bytes,
          address,
        ];
      }),
    ]);
  return (
    <>
      <div className="row">
        <Button icon={Download} onClick={() => void saveAs(words.csvName, table())}>
          {words.exportCsv}
        </Button>
        <Button icon={Download} onClick={() => void saveAs(words.edgesName, edgeList(pages))}>
          {words.exportEdges}
        </Button>
      </div>
      {race && (
        <Section title={words.findingMost}>
          <Facts facts={RACERS.map((id) => [racerName(id, language), pagesToFindMost(race, id)])} />
        </Section>
      )}
      <PageTable title={keyword ? words.hits(keyword, listed.length) : words.pages(listed.length)} rows={listed} />
      <Section title={words.useCrawl}>
        <div className="crawl-actions">
          {CRAWL_READERS.map((lab) => (
            <OpenIn key={lab} lab={lab} handoff={{ kind: 'crawl', crawl: input.snapshot }} />
          ))}
        </div>
      </Section>
    </>
  );
}

export function summariseCrawl({ pages, failures, waiting, longestFrontier }: CrawlResult): Figure[] {
  const firstHit = pages.findIndex((page) => page.hit);
  const figures: [string, string, number][] = [
    ['抓到的网页', 'Pages fetched', pages.length],
    ['含关键词的网页', 'Pages with the keyword', pages.filter((page) => page.hit).length],
    ['第几页首次命中', 'First hit, at page', firstHit < 0 ? Number.NaN : firstHit + 1],
    ['失败或被禁止', 'Failed or forbidden', failures],
    ['没轮到的网址', 'Still waiting', waiting],
    ['最多同时等待', 'Most waiting at once', longestFrontier],
  ];
  return figures.map(([zh, en, value]) => ({ label: { zh, en }, value: Number.isNaN(value) ? '–' : String(value) }));
}
