import { Fragment, type ReactNode } from 'react';
import { formatNumber } from '../locales/format.ts';

/** Names and their values, in two columns. */
export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts">
      {facts.map(([name, value], index) => (
        <Fragment key={index}>
          <dt>{name}</dt>
          <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** A titled part of a side panel or a dialog. */
export function Section({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="section">
      <h3>{title}</h3>
      {children}
    </div>
  );
}
