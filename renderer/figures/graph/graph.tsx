import { ChevronLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '../../locales/language.ts';
import { foldGraph, type FoldName } from './fold.ts';
import { FoldedGraph } from './folded-graph.tsx';
import { capacityOf } from './layout.ts';
import { structureOf } from './structure.ts';
import { Viewport } from './viewport.tsx';
import { WholeGraph, type WholeGraphProps } from './whole-graph.tsx';
import { foldTitle, WORDS } from './words.ts';
import './graph.css';

export type { GraphEdge, GraphNode } from './model.ts';

export interface GraphProps extends WholeGraphProps {
  paper?: boolean;
}

const BACK_BUTTON_HEIGHT = 26;

/**
 * The picture of pages and links. Give it every node and link of the run at every step, with `hidden` on those not
 * met yet, and nothing will move. A graph too large for labels folds into panels, which open on a click.
 */
export function Graph({ paper = false, ...props }: GraphProps): ReactNode {
  const { width, height } = props;
  const language = useLanguage();
  const [opened, setOpened] = useState<FoldName[]>([]);
  const capacity = capacityOf(
    props,
    props.nodes.some((node) => node.size !== undefined),
  );

  let { nodes, edges } = props;
  const trail: FoldName[] = [];
  const roomAt = (level: number): { width: number; height: number } => ({ width, height: height - (level > 0 ? BACK_BUTTON_HEIGHT : 0) });
  for (const name of opened) {
    if (nodes.length <= capacity) break;
    const structure = structureOf(nodes, edges);
    const { panels, panelOf } = foldGraph(structure, roomAt(trail.length), capacity);
    const panel = panels.findIndex((candidate) => JSON.stringify(candidate.name) === JSON.stringify(name));
    if (panel < 0) break;
    nodes = nodes.filter((_, at) => panelOf[at] === panel);
    edges = edges.filter((_, at) => panelOf[structure.from[at]] === panel && panelOf[structure.to[at]] === panel);
    trail.push(name);
  }

  const shown = { nodes, edges, ...roomAt(trail.length) };
  const structure = structureOf(nodes, edges);
  const folding = nodes.length > capacity ? foldGraph(structure, shown, capacity) : undefined;
  const back = trail.length > 0 && (
    <button type="button" className="graph-back" title={WORDS.back[language]} onClick={() => setOpened(trail.slice(0, -1))}>
      <ChevronLeft size={14} aria-label={WORDS.back[language]} />
      {trail.map((name) => foldTitle(name)[language]).join(' › ')}
    </button>
  );
  return (
    <Viewport width={width} height={height} paper={paper} tools={back}>
      <g transform={`translate(0 ${height - shown.height})`}>
        {folding ? (
          <FoldedGraph
            {...shown}
            structure={structure}
            folding={folding}
            open={paper ? undefined : (panel) => setOpened([...trail, folding.panels[panel].name])}
          />
        ) : (
          <WholeGraph {...shown} arrangement={props.arrangement} onMove={trail.length > 0 ? undefined : props.onMove} />
        )}
      </g>
    </Viewport>
  );
}
