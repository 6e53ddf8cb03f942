import { useEffect, type ReactNode } from 'react';
import type { CrawlAlgorithm } from '../../../shared/labs/crawl/algorithms.ts';
import type { FrontierEntry } from '../../../shared/labs/crawl/steps.ts';
import type { Localised } from '../../../shared/words.ts';
import { Pane, PANE_GAP, PANE_TITLE_HEIGHT, Panes } from '../../figures/panes.tsx';
import { useWords } from '../../locales/language.ts';
import { showSideTab } from '../../player/side-panel.tsx';
import type { FrameOf, PictureProps } from '../lab.ts';
import { CrawlGraph } from './crawl-graph.tsx';
import { VisitedStrip, WaitingBars, WaitingCards } from './frontier-list.tsx';
import { RaceChart } from './race-chart.tsx';
import { ORDER_WORDS, type SelectionId } from './selection-words.ts';
import type { CrawlState } from './state.ts';
import { crawlWords } from './words.ts';

export type CrawlFrame = FrameOf<CrawlAlgorithm, CrawlState>;
type Props = Omit<PictureProps<CrawlFrame>, 'edit'>;

const STRIP_HEIGHT = 30;
const NARROW = 600;
/** The same for every order, so that two graphs side by side are laid out alike. */
const NARROW_SIDE = 112;

/** The graph over the visited set, with the frontier beside them. */
function Scaffold({ side, children, ...props }: Props & { side: number; children: ReactNode }): ReactNode {
  const { state, step, result, selected, height, paper } = props;
  const width = props.width - side - PANE_GAP;
  // The page that was clicked is described there, with the ways into the other labs.
  useEffect(() => {
    if (selected !== undefined && !paper) showSideTab('state');
  }, [selected, paper]);
  return (
    <Panes>
      <Pane size={width}>
        <CrawlGraph
          state={state}
          change={step.change}
          map={result?.map}
          width={width}
          height={height - STRIP_HEIGHT}
          paper={paper}
        />
        <VisitedStrip state={state} width={width} />
      </Pane>
      <Pane size={side}>{children}</Pane>
    </Panes>
  );
}

export function TraversalPicture({ kind, ...props }: Props & { kind: 'queue' | 'stack' }): ReactNode {
  const words = useWords(crawlWords);
  return (
    <Scaffold {...props} side={props.width < NARROW ? NARROW_SIDE : 168}>
      <Pane title={words[kind]} size="content">
        <WaitingCards state={props.state} height={props.height - PANE_TITLE_HEIGHT} kind={kind} />
      </Pane>
    </Scaffold>
  );
}

interface PriorityProps extends Props {
  measure: Localised;
  /** What is shown of a waiting URL's priority. */
  amount?: (entry: FrontierEntry) => number;
  /** Drawn under the queue, where there is room. */
  chart?: (width: number, height: number) => ReactNode;
}

export function PriorityPicture({
  measure,
  amount = ({ priority }) => priority,
  chart,
  ...props
}: PriorityProps): ReactNode {
  const words = useWords(crawlWords);
  const title = useWords(measure);
  const { state, width, height } = props;
  if (width < NARROW) {
    return (
      <Scaffold {...props} side={NARROW_SIDE}>
        <Pane title={title} size="content">
          <WaitingCards state={state} height={height - PANE_TITLE_HEIGHT} kind="queue" measure={amount} />
        </Pane>
      </Scaffold>
    );
  }
  const side = Math.round(width * 0.35);
  const chartHeight = chart ? Math.round(height * 0.6) : 0;
  return (
    <Scaffold {...props} side={side}>
      <Pane title={words.priorityQueue(title)} size="content">
        <WaitingBars state={state} height={height - chartHeight - PANE_TITLE_HEIGHT} measure={amount} />
      </Pane>
      {chart?.(side, chartHeight)}
    </Scaffold>
  );
}

export function SelectionPicture({ order, ...props }: Props & { order: SelectionId }): ReactNode {
  const words = useWords(crawlWords);
  const { zh, en } = ORDER_WORDS[order];
  const race = props.result?.race;
  const chart = (width: number, height: number): ReactNode =>
    race ? (
      <RaceChart race={race} own={order} fetched={props.state.fetched} width={width} height={height} />
    ) : (
      <p className="hint">{words.raceLater}</p>
    );
  return (
    <PriorityPicture
      {...props}
      measure={{ zh: zh.measure, en: en.measure }}
      amount={({ priority }) => Math.abs(priority)}
      chart={chart}
    />
  );
}
