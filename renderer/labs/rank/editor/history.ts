import { create } from 'zustand';
import type { GraphInput } from '../../../../shared/labs/rank/graph.ts';

type Version = Pick<GraphInput, 'crawl' | 'drawing'>;

const MAX_UNDO = 100;

/** It outlives the dialog, so that a graph replaced by mistake can be brought back later. */
export const useHistory = create<{ past: Version[]; future: Version[] }>(() => ({ past: [], future: [] }));

export function recordVersion({ crawl, drawing }: Version): void {
  useHistory.setState(({ past }) => ({ past: [...past, { crawl, drawing }].slice(-MAX_UNDO), future: [] }));
}

/** Steps back or forward from the version on screen, and gives the one to show, if there is one. */
export function travel(direction: 'past' | 'future', { crawl, drawing }: Version): Version | undefined {
  const history = useHistory.getState();
  const opposite = direction === 'past' ? 'future' : 'past';
  const version = history[direction].at(-1);
  if (version)
    useHistory.setState({
      [direction]: history[direction].slice(0, -1),
      [opposite]: [...history[opposite], { crawl, drawing }],
    });
  return version;
}
