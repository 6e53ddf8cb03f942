import type { ReactNode } from 'react';
import { formatNumber } from '../locales/format.ts';
import { Pickable } from './pickable.tsx';
import type { Tone } from './tone.ts';

export interface Bar {
  id: string;
  label: string;
  value: number;
  tone?: Tone;
  /** Shown in place of the value. */
  text?: string;
}

interface BarListProps {
  bars: Bar[];
  /** The value of a full bar. By default, the largest. */
  max?: number;
  pickable?: boolean;
}

const ROW_HEIGHT = 26;

/** Labelled horizontal bars. When their order changes, they slide to their new places. */
export function BarList({ bars, max, pickable = false }: BarListProps): ReactNode {
  const full = max ?? Math.max(...bars.map((bar) => Math.abs(bar.value)));
  return (
    <div className="bar-list" style={{ height: bars.length * ROW_HEIGHT }}>
      {bars.map(({ id, label, value, tone = 'done', text = formatNumber(value) }, row) => {
        const props = { className: `bar tone-${tone}`, style: { height: ROW_HEIGHT, top: row * ROW_HEIGHT } };
        const parts = (
          <>
            <span className="ellipsis" title={label}>
              {label}
            </span>
            <span className="bar-track">
              <span className="box" style={{ width: `${full > 0 ? Math.min(1, Math.abs(value) / full) * 100 : 0}%` }} />
            </span>
            <span className="bar-value">{text}</span>
          </>
        );
        return pickable ? (
          <Pickable key={id} as="div" id={id} label={`${label} ${text}`} {...props}>
            {parts}
          </Pickable>
        ) : (
          <div key={id} {...props}>
            {parts}
          </div>
        );
      })}
    </div>
  );
}
