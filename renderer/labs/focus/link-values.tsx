import { Fragment, type CSSProperties, type ReactNode } from 'react';
import type { Values } from '../../../shared/trace.ts';
import { Pickable, usePicking } from '../../figures/pickable.tsx';
import { seriesColour } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { nameOf } from '../crawl/state.ts';
import type { FocusFrame } from './state.ts';
import { focusWords } from './words.ts';
import './focus.css';

export type Term = keyof (typeof focusWords)['zh']['terms'];

const ROW_HEIGHT = 23;
const KEY_HEIGHT = 20;
const THETA_HEIGHT = 18;
const HATCH_ANGLES = [0, 45, 90, 135, 0];

function styleOf(index: number): CSSProperties {
  return {
    color: seriesColour(index),
    '--hatch': `${HATCH_ANGLES[index]}deg`,
    ...(index === 0 && { '--hatch-gap': 'currentColor' }),
  } as CSSProperties;
}

interface Row {
  node: number;
  priority: number;
  values?: Values;
}

/** The head of the queue, each link's priority cut into its terms. The link just taken stays on top. */
export function LinkValues({ state, step, terms, height }: FocusFrame & { terms: Term[]; height: number }): ReactNode {
  const words = useWords(focusWords);
  const { candidates } = usePicking();
  const { current, frontier } = state;
  const isTaking = current !== undefined && (step.say === 'take' || step.say === 'explore');
  const taken: Row[] = isTaking
    ? [{ node: current, priority: Number(step.values?.priority), values: step.values }]
    : [];
  const theta = isTaking && !candidates ? step.values?.theta : undefined;
  const rows = [...taken, ...frontier.head].slice(0, Math.floor((height - KEY_HEIGHT - THETA_HEIGHT) / ROW_HEIGHT));
  // In an exercise the student picks by the numbers, so the order is that of finding.
  if (candidates) rows.sort((a, b) => a.node - b.node);
  const longest = Math.max(Number.EPSILON, ...rows.map((row) => row.priority));
  const firstReserve = rows.findIndex((row, index) => index >= taken.length && row.priority < Number(theta));
  const thetaLine = typeof theta === 'number' && (
    <div className="focus-theta ellipsis">{words.theta(theta.toFixed(2))}</div>
  );
  return (
    <>
      <div className="focus-key">
        {terms.map((term, index) => (
          <span key={term}>
            <i className="focus-term" style={styleOf(index)} />
            {words.terms[term]}
          </span>
        ))}
      </div>
      <div className="focus-links">
        {rows.map(({ node, priority, values }, place) => {
          const known = state.urls[node];
          const parts = terms.map((term) => Number(values?.[term] ?? 0));
          return (
            <Fragment key={node}>
              {place === firstReserve && thetaLine}
              <Pickable
                as="div"
                id={known.url}
                label={nameOf(known)}
                className={`focus-link ${place < taken.length ? 'box tone-current' : ''}`}
              >
                <span className="ellipsis">{nameOf(known)}</span>
                <span
                  className="focus-terms"
                  title={terms.map((term, index) => `${words.terms[term]} ${parts[index].toFixed(3)}`).join(' + ')}
                >
                  {parts.map((part, index) => (
                    <span
                      key={index}
                      className="focus-term"
                      style={{ ...styleOf(index), width: `${(100 * part) / longest}%` }}
                    />
                  ))}
                </span>
                <span>{priority.toFixed(2)}</span>
              </Pickable>
            </Fragment>
          );
        })}
        {firstReserve < 0 && thetaLine}
      </div>
    </>
  );
}
