import { Fragment, type ReactNode } from 'react';
import type { regionsAlgorithm, wrapperAlgorithm } from '../../../../shared/labs/focus/hidden.ts';
import { DataTable } from '../../../figures/data-table.tsx';
import { Pane, Panes } from '../../../figures/panes.tsx';
import { useWords } from '../../../locales/language.ts';
import type { FrameOf } from '../../lab.ts';
import { recordsLabels } from './records-words.ts';
import { RecordTable } from './table.tsx';
import './hidden.css';

type WrapperFrame = FrameOf<typeof wrapperAlgorithm, object>;

const SHOWN_EXCERPTS = 5;

/** One parent's children with the distances between them and, in the end, the table. */
export function RegionsPicture({ scene, step: { change } }: FrameOf<typeof regionsAlgorithm, object>): ReactNode {
  const words = useWords(recordsLabels);
  if (change.kind === 'table')
    return (
      <Pane title={words.records}>
        <RecordTable table={scene} />
      </Pane>
    );
  const { parent, siblings, gaps, current = Infinity, region: [from, to] = [0, 0] } = change;
  const toneOf = (child: number): string =>
    child === current || child === current + 1 ? 'current' : child >= from && child < to ? 'done' : 'idle';
  return (
    <Pane title={words.children(parent)}>
      {siblings.map(({ text, tags }, child) => (
        <Fragment key={child}>
          <div className={`hidden-sibling box tone-${toneOf(child)}`}>
            <span className="ellipsis">{text}</span>
            <code className="ellipsis">{tags.join(' ')}</code>
          </div>
          {child < gaps.length && (
            <div className={`hidden-gap ${child === current ? 'tone-current' : ''}`}>
              ↕ {child <= current && `${words.distance} ${gaps[child].toFixed(2)}`}
            </div>
          )}
        </Fragment>
      ))}
    </Pane>
  );
}

/** Values lined up in the middle, so that what their surroundings share stands in one column. */
export function WrapperPicture({ scene, step: { change } }: WrapperFrame): ReactNode {
  const words = useWords(recordsLabels);
  return (
    <Panes direction="column">
      <Pane title={words.source} size="content">
        {change.excerpts.slice(0, SHOWN_EXCERPTS).map(([before, left, value, right, after], index) => (
          <div key={index} className="hidden-excerpt">
            <span>
              <span>{before}</span>
              {left && <span className="box tone-waiting">{left}</span>}
            </span>
            <span className="box tone-current">{value}</span>
            <span>
              {right && <span className="box tone-marked">{right}</span>}
              <span>{after}</span>
            </span>
          </div>
        ))}
      </Pane>
      <Pane title={words.records}>
        <RecordTable table={scene} count={change.rows} />
      </Pane>
    </Panes>
  );
}

export function Delimiters({ step, result }: WrapperFrame): ReactNode {
  const words = useWords(recordsLabels);
  const learnt = step.line === 'extract' ? Infinity : Number(step.values?.field) - (step.line === 'right' ? 0 : 1);
  return (
    <DataTable
      label={words.field}
      rows={result?.delimiters.slice(0, learnt) ?? []}
      columns={[
        { title: words.field, cell: (_, field) => field + 1, width: 44 },
        { title: words.left, cell: ([left]) => left },
        { title: words.right, cell: ([, right]) => right, width: 72 },
      ]}
    />
  );
}
