import type { ReactNode } from 'react';
import { ownSpider, type Verdict } from '../../../../shared/labs/crawl/own-spider.ts';
import { DataTable } from '../../../figures/data-table.tsx';
import { Section } from '../../../figures/facts.tsx';
import { Graph, type GraphNode } from '../../../figures/graph/graph.tsx';
import type { Tone } from '../../../figures/tone.ts';
import { useWords } from '../../../locales/language.ts';
import { defineView, type FrameOf, type PictureProps } from '../../lab.ts';
import { markingWords, spiderWords } from './words.ts';

type Log = { path: string; verdict: Verdict }[];
type SpiderFrame = FrameOf<typeof ownSpider, Log>;

const TONES: Record<Verdict, Tone> = { fine: 'done', repeated: 'marked', forbidden: 'rejected', deep: 'rejected' };

function Picture({
  scene: { site },
  state: log,
  step,
  params,
  width,
  height,
  paper,
}: PictureProps<SpiderFrame>): ReactNode {
  const asked = Map.groupBy(log, ({ path }) => path);
  const nodes = site.map(({ path, title, depth }): GraphNode => {
    const requests = asked.get(path);
    const node = { id: path, label: title || path, depth };
    if (!requests) return { ...node, tone: title && depth <= params.depth ? 'waiting' : 'idle' };
    const badge = requests.length > 1 ? `×${requests.length}` : String(log.indexOf(requests[0]) + 1);
    return { ...node, badge, tone: path === step.change.request?.path ? 'current' : TONES[requests.at(-1)!.verdict] };
  });
  const edges = site.flatMap(({ path, depth, links }) =>
    links.map((link) => {
      const followed = asked.has(path) && asked.has(site[link].path) && site[link].depth > depth;
      return { from: path, to: site[link].path, tone: followed ? ('done' as const) : undefined };
    }),
  );
  return <Graph {...{ nodes, edges, width, height, paper }} />;
}

function StatePanel({ state: log }: SpiderFrame): ReactNode {
  const words = useWords(spiderWords);
  const { labels } = useWords(markingWords);
  const [number, path, verdict] = words.logHeader;
  return (
    <DataTable
      label={words.log}
      rows={log}
      follow={log.length - 1}
      tone={(request) => (request.verdict === 'fine' ? undefined : TONES[request.verdict])}
      columns={[
        { title: number, width: 36, numeric: true, cell: (_, index) => index + 1 },
        { title: path, cell: (request) => request.path },
        { title: verdict, width: 76, cell: (request) => labels![request.verdict] },
      ]}
    />
  );
}

function ResultPanel({ result }: SpiderFrame): ReactNode {
  const words = useWords(spiderWords);
  const { unvisited, marks } = result!;
  const { missed = [], extra = [], untitled = [] } = marks ?? {};
  const lists = Object.entries({ missed, extra, untitled, unvisited }).filter(([, paths]) => paths.length > 0);
  return (
    <>
      {marks && missed.length + extra.length + untitled.length === 0 && (
        <b className="verdict tone-done">{words.allRight}</b>
      )}
      {lists.map(([name, paths]) => (
        <Section key={name} title={`${words.lists[name as keyof typeof words.lists]} (${paths.length})`}>
          <code>{paths.slice(0, 30).join('  ')}</code>
        </Section>
      ))}
    </>
  );
}

export const spiderView = defineView(ownSpider, {
  words: markingWords,
  basis: 'published',
  references: [],
  initial: (): Log => [],
  copy: (log) => [...log],
  apply: (log, { request }) => void (request && log.push(request)),
  Picture,
  StatePanel,
  ResultPanel,
  summary: ({ requests, verdicts, readRobots }) => [
    { label: { zh: '请求数', en: 'Requests' }, value: `${requests}` },
    { label: { zh: '重复抓取', en: 'Repeated' }, value: `${verdicts.repeated}` },
    { label: { zh: '违反 robots.txt', en: 'Against robots.txt' }, value: `${verdicts.forbidden}` },
    { label: { zh: '超出深度', en: 'Too deep' }, value: `${verdicts.deep}` },
    {
      label: { zh: '读过 robots.txt', en: 'Read robots.txt' },
      value: readRobots ? { zh: '是', en: 'yes' } : { zh: '否', en: 'no' },
    },
  ],
});
