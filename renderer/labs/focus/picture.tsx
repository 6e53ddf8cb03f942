import type { ReactNode } from 'react';
import type { MappedUrl } from '../../../shared/labs/crawl/steps.ts';
import type { FocusResult, StrategyId } from '../../../shared/labs/focus/algorithms.ts';
import { layerAt } from '../../../shared/labs/focus/layers.ts';
import { BarList } from '../../figures/bar-list.tsx';
import type { GraphNode } from '../../figures/graph/graph.tsx';
import { LineChart, type Point } from '../../figures/line-chart.tsx';
import { Pane, PANE_GAP, PANE_TITLE_HEIGHT, Panes } from '../../figures/panes.tsx';
import { formatPercent } from '../../locales/format.ts';
import { useWords } from '../../locales/language.ts';
import { CrawlGraph } from '../crawl/crawl-graph.tsx';
import { WaitingBars, WaitingCards } from '../crawl/frontier-list.tsx';
import { nameOf, type KnownUrl } from '../crawl/state.ts';
import type { PictureProps } from '../lab.ts';
import { LinkValues, type Term } from './link-values.tsx';
import { MarkButtons } from './marking.tsx';
import { Rings } from './rings.tsx';
import { pageInFocus, readingOf, runningCount, toneOfReading, type FocusFrame } from './state.ts';
import { focusWords } from './words.ts';

type Props = PictureProps<FocusFrame>;

const NARROW = 700;
const BAR_HEIGHT = 26;
/** The strategies whose priority is a sum, and its terms. */
const TERMS: Partial<Record<StrategyId, Term[]>> = {
  'epsilon-greedy': ['anchor', 'nearby', 'parent', 'address', 'folder'],
  'best-first': ['anchor', 'parent'],
  tunnel: ['anchor', 'parent'],
  shark: ['anchor', 'nearby', 'inherited'],
};

const trees = new WeakMap<FocusResult, MappedUrl[]>();

/** Only the link by which each URL was first found. Menus link everything to everything, and would hide the path. */
function treeOf(result: FocusResult): MappedUrl[] {
  const tree = trees.get(result) ?? result.map.map((entry) => ({ ...entry }));
  if (trees.has(result)) return tree;
  const byUrl = new Map(tree.map((entry) => [entry.url, entry]));
  const found = new Set([0]);
  for (const entry of result.pages.flatMap(({ url }) => byUrl.get(url) ?? [])) {
    entry.links = entry.links.filter((target) => !found.has(target) && found.add(target));
    for (const target of entry.links) tree[target].depth = entry.depth + 1;
  }
  trees.set(result, tree);
  return tree;
}

function RelevanceGraph({ state, step, result, width, height, paper }: Props): ReactNode {
  const highest = Math.max(Number.EPSILON, ...(result?.readings ?? state.read).map(({ relevance }) => relevance));
  const restyle = (node: GraphNode, known: KnownUrl): GraphNode => {
    const reading = readingOf(state, known);
    return reading
      ? {
          ...node,
          meter: reading.relevance / highest,
          tone: node.tone === 'current' ? node.tone : toneOfReading(reading),
        }
      : node;
  };
  return (
    <CrawlGraph
      state={state}
      change={step.change}
      map={result && treeOf(result)}
      {...{ width, height, paper, restyle }}
    />
  );
}

function Progress({ state, scene, params, width, height }: Props): ReactNode {
  const words = useWords(focusWords);
  const counts = runningCount(state.read);
  const { wanted } = scene;
  const series = [
    { label: words.harvest, points: counts.map((count, index): Point => [index + 1, count / (index + 1)]) },
    ...(wanted
      ? [{ label: words.coverage, points: counts.map((count, index): Point => [index + 1, count / wanted]) }]
      : []),
  ];
  return (
    <LineChart
      {...{ width, height, series }}
      x={{
        label: `${words.pagesFetched} · ${words.scoredBy(wanted !== undefined)}`,
        domain: [0, params.maxPages],
        whole: true,
      }}
      y={{ label: wanted ? '' : words.harvest, domain: [0, 1], format: (share) => formatPercent(share, 0) }}
    />
  );
}

function TippingWords(frame: Props): ReactNode {
  const words = useWords(focusWords);
  const page = pageInFocus(frame);
  const bars = (page?.words ?? [])
    .slice(0, Math.floor((frame.height - PANE_TITLE_HEIGHT) / BAR_HEIGHT))
    .map(([word, weight]) => ({
      id: word,
      label: word,
      value: weight,
      tone: weight > 0 ? ('done' as const) : ('rejected' as const),
      text: `${weight > 0 ? '+' : '−'}${Math.abs(weight).toFixed(2)}`,
    }));
  return (
    <Pane title={page && words.tipping(nameOf(frame.state.urls[page.node]))} size={frame.height}>
      <BarList bars={bars} />
    </Pane>
  );
}

/** Offered for the page that was clicked. A mark changes the topic, so the crawl runs again. */
function Marking({ state, selected, input, edit }: Props): ReactNode {
  const known = state.urls.find(({ url, order }) => url === selected && order !== undefined);
  if (!known || !edit || !['keywords', 'marked'].includes(input.topic.kind)) return null;
  return (
    <div className="focus-marking card row">
      <span className="ellipsis">{nameOf(known)}</span>
      <MarkButtons
        url={known.url}
        title={nameOf(known)}
        topic={input.topic}
        onChange={(topic) => edit({ ...input, topic })}
      />
    </div>
  );
}

/** The crawl coloured by relevance, beside its queue and its harvest so far. */
export function FocusPicture({ strategy, ...frame }: Props & { strategy: StrategyId }): ReactNode {
  const words = useWords(focusWords);
  const side = frame.width < NARROW ? 190 : Math.round(frame.width * 0.33);
  const main = { ...frame, width: frame.width - side - PANE_GAP };
  const lower = { ...frame, width: side, height: Math.round(frame.height * 0.45) };
  const queueHeight = frame.height - lower.height - PANE_TITLE_HEIGHT;
  const terms = TERMS[strategy];
  return (
    <Panes>
      <Pane size={main.width}>
        <div style={{ position: 'relative' }}>
          {strategy === 'context' ? <Rings {...main} /> : <RelevanceGraph {...main} />}
          <Marking {...frame} />
        </div>
      </Pane>
      <Pane size={side}>
        <Pane title={`${words.queue} · ${frame.state.frontier.size}`} size={queueHeight + PANE_TITLE_HEIGHT}>
          {terms ? (
            <LinkValues {...frame} terms={terms} height={queueHeight} />
          ) : strategy === 'bfs-filter' ? (
            <WaitingCards state={frame.state} height={queueHeight} kind="queue" />
          ) : (
            <WaitingBars
              state={frame.state}
              height={queueHeight}
              measure={({ priority }) => Number(priority.toFixed(2))}
              describe={strategy === 'context' ? ({ priority }) => words.layers[layerAt(priority)] : undefined}
            />
          )}
        </Pane>
        {strategy === 'bayes' ? <TippingWords {...lower} /> : <Progress {...lower} />}
      </Pane>
    </Panes>
  );
}
