import type { ReactNode } from 'react';
import type { Size } from '../../figures/graph/model.ts';
import { Pane, PANE_GAP, Panes } from '../../figures/panes.tsx';
import './rank.css';

const ASIDE_WIDTH = 236;
/** Any narrower, as when comparing, and the main picture needs all the room. */
const MIN_WIDTH_FOR_ASIDE = 660;
const FOOT_HEIGHT = 58;

interface BoardProps extends Size {
  main: (room: Size) => ReactNode;
  aside?: (room: Size) => ReactNode;
  /** A formula. Its room is fixed, so that the picture above does not move from step to step. */
  foot?: ReactNode;
}

/** The lab's arrangement: one main picture, a chart beside it, and a formula below. */
export function Board({ width, height, main, aside, foot }: BoardProps): ReactNode {
  const hasAside = aside !== undefined && width >= MIN_WIDTH_FOR_ASIDE;
  const upper = height - (foot === undefined ? 0 : FOOT_HEIGHT);
  return (
    <>
      <Panes style={{ flex: 'none', minHeight: upper }}>
        <Pane>{main({ width: width - (hasAside ? ASIDE_WIDTH + PANE_GAP : 0), height: upper })}</Pane>
        {hasAside && <Pane size={ASIDE_WIDTH}>{aside({ width: ASIDE_WIDTH, height: upper })}</Pane>}
      </Panes>
      {foot !== undefined && (
        <div className="rank-foot" style={{ minHeight: FOOT_HEIGHT }}>
          {foot}
        </div>
      )}
    </>
  );
}
