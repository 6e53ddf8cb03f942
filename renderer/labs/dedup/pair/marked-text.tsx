import { useState, type ReactNode } from 'react';
import type { Span } from '../../../../shared/labs/dedup/pair.ts';
import type { Tone } from '../../../figures/tone.ts';

export interface Mark {
  span: Span;
  tone: Tone;
}

/** Where marks overlap, the later one wins. */
function paint(text: string, marks: Mark[]): ReactNode[] {
  const owners = new Int32Array(text.length).fill(-1);
  for (const [index, { span }] of marks.entries()) owners.fill(index, ...span);
  const pieces: ReactNode[] = [];
  for (let start = 0, end = 1; end <= text.length; end++) {
    if (owners[end] === owners[start]) continue;
    const [piece, mark] = [text.slice(start, end), marks[owners[start]]];
    pieces.push(
      mark ? (
        <mark key={start} className={`tone-${mark.tone}`}>
          {piece}
        </mark>
      ) : (
        piece
      ),
    );
    start = end;
  }
  return pieces;
}

/** Keeps the marks on their words while a changed text waits for its own. */
function follow(marks: Mark[], before: string, after: string): Mark[] {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const move = (offset: number): number =>
    offset <= same ? offset : Math.max(same, offset + after.length - before.length);
  return marks.map(({ span: [start, end], tone }) => ({ span: [move(start), move(end)], tone }));
}

interface MarkedTextProps {
  text: string;
  marks: Mark[];
  label: string;
  /** With this, the student can type right on the marked text. */
  onChange?: (text: string) => void;
}

export function MarkedText({ text, marks, label, onChange }: MarkedTextProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  const shown = draft ?? text;
  return (
    <div className="dedup-text">
      <div aria-hidden={onChange && true}>{paint(`${shown}\n`, follow(marks, text, shown))}</div>
      {onChange && (
        <textarea
          aria-label={label}
          spellCheck={false}
          value={shown}
          onBlur={() => setDraft(undefined)}
          onChange={({ target }) => {
            setDraft(target.value);
            onChange(target.value);
          }}
        />
      )}
    </div>
  );
}
