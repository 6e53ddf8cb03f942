import { Check, Minus, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Progress } from '../../../shared/api/call.ts';
import type { Outcome } from '../../../shared/labs/seo/model.ts';
import { useSize, type Size } from '../../controls/use-size.ts';
import type { Tone } from '../../figures/tone.ts';
import { useWords } from '../../locales/language.ts';
import { WORDS } from './words.ts';
import './seo.css';

const GOOD_SCORE = 80;
const ICONS = { passed: Check, failed: X, skipped: Minus };
export const STATE_TONES: Record<Outcome['state'], Tone> = { passed: 'done', failed: 'rejected', skipped: 'idle' };

/** Student pages are mostly laid out for a window about this wide. */
export const PAGE_VIEWPORT = 800;

export function scoreTone(score: number): Tone {
  return score >= GOOD_SCORE ? 'done' : 'rejected';
}

export function StateIcon({ state }: { state: Outcome['state'] }): ReactNode {
  const Icon = ICONS[state];
  return (
    <Icon
      className={`seo-icon tone-${STATE_TONES[state]}`}
      role="img"
      aria-hidden={false}
      aria-label={useWords(WORDS).states[state]}
    />
  );
}

export function ScoreBar({ score, tone = scoreTone(score) }: { score: number; tone?: Tone }): ReactNode {
  return (
    <span className={`seo-track tone-${tone}`}>
      <span className="box" style={{ width: `${score}%` }} />
    </span>
  );
}

/** Gives its child the room that is left, in pixels. */
export function Measured({ children }: { children: (size: Size) => ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  return (
    <div ref={box} className="seo-measured">
      {size.width > 0 && children(size)}
    </div>
  );
}

export function ProgressLine({ label, progress: { done, total } }: { label: string; progress: Progress }): ReactNode {
  return (
    <span className="row hint" aria-busy>
      {label}
      <progress aria-label={label} max={total} value={total === undefined ? undefined : done} />
      {done > 0 && (total === undefined ? done : `${done}/${total}`)}
    </span>
  );
}
