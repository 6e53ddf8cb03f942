import type { ReactNode } from 'react';
import { TONES, type Tone } from './tone.ts';

export function Legend({ meanings }: { meanings: Partial<Record<Tone, string>> }): ReactNode {
  return (
    <ul className="legend">
      {TONES.filter((tone) => meanings[tone]).map((tone) => (
        <li key={tone} className={`tone-${tone}`}>
          <svg width={24} height={16} aria-hidden>
            <rect className="shape" x={2} y={2} width={20} height={12} rx={3} />
          </svg>
          {meanings[tone]}
        </li>
      ))}
    </ul>
  );
}
