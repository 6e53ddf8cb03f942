import { useEffect, type ReactNode } from 'react';
import type { CrawlAlgorithm } from '../../../shared/labs/crawl/algorithms.ts';
import type { FrontierEntry } from '../../../shared/labs/crawl/steps.ts';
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
type Props = PictureProps<CrawlFrame>;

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

export function SelectionPicture({ order, ...props }: Props & { order: SelectionId }): ReactNode {
  const words = useWords(crawlWords);
  const { measure } = useWords(ORDER_WORDS[order]);
  const { state, result, width, height } = props;
  const amount = ({ priority }: FrontierEntry): number => Math.abs(priority);
  if (width < NARROW) {
    return (
      <Scaffold {...props} side={NARROW_SIDE}>
        <Pane title={measure} size="content">
          <WaitingCards state={state} height={height - PANE_TITLE_HEIGHT} kind="queue" measure={amount} />
        </Pane>
      </Scaffold>
    );
  }
  const side = Math.round(width * 0.35);
  const chartHeight = Math.round(height * 0.6);
  return (
    <Scaffold {...props} side={side}>
      <Pane title={words.priorityQueue(measure)} size="content">
        <WaitingBars state={state} height={height - chartHeight - PANE_TITLE_HEIGHT} measure={amount} />
      </Pane>
      {result?.race ? (
        <RaceChart race={result.race} own={order} fetched={state.fetched} width={side} height={chartHeight} />
      ) : (
        <p className="hint">{words.raceLater}</p>
      )}
    </Scaffold>
  );
}
