import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button, type ButtonProps } from '../controls/button.tsx';
import { Select } from '../controls/fields.tsx';
import { useWords } from '../locales/language.ts';
import { advance, indexOf, seek, stepBy, togglePlaying, type Cursor } from './cursor.ts';
import { usePlayerKeys } from './use-player-keys.ts';
import { playerWords } from './words.ts';

const STEP_MS = 1200;
const SPEEDS = [0.5, 1, 2, 4, 8, 32].map((speed) => ({ value: String(speed), label: `${speed}×` }));

interface TransportProps {
  cursor: Cursor;
  length: number;
  /** The buttons at the end of the toolbar. */
  children?: ReactNode;
}

export function Transport({ cursor, length, children }: TransportProps): ReactNode {
  const words = useWords(playerWords);
  const { position, playing, speed } = useStore(cursor);
  const index = indexOf(position, length);
  const timeline = useRef<HTMLInputElement>(null);
  usePlayerKeys(cursor, length);
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => advance(cursor, length), STEP_MS / speed);
    return () => clearInterval(timer);
  }, [cursor, playing, speed, length]);

  const control = (action: () => void): ButtonProps => ({
    look: 'quiet',
    disabled: length === 0,
    onClick(event: MouseEvent) {
      action();
      // After a click with the mouse, Space should play rather than press this button again.
      if (event.detail > 0) timeline.current?.focus({ focusVisible: false } as FocusOptions);
    },
  });
  return (
    <div className="transport" role="toolbar" aria-label={words.player}>
      <div className="transport-buttons">
        <Button icon={ChevronFirst} label={words.first} {...control(() => seek(cursor, 0, length))} />
        <Button icon={ChevronLeft} label={words.back} {...control(() => stepBy(cursor, -1, length))} />
        <Button
          icon={playing ? Pause : Play}
          label={playing ? words.pause : words.play}
          {...control(() => togglePlaying(cursor, length))}
          look="primary"
          className="play"
        />
        <Button icon={ChevronRight} label={words.forward} {...control(() => stepBy(cursor, 1, length))} />
        <Button icon={ChevronLast} label={words.last} {...control(() => seek(cursor, length - 1, length))} />
      </div>
      <input
        ref={timeline}
        type="range"
        aria-label={words.timeline}
        aria-valuetext={words.stepOf(index + 1, length)}
        min={1}
        max={Math.max(1, length)}
        value={index + 1}
        disabled={length === 0}
        onChange={(event) => seek(cursor, event.target.valueAsNumber - 1, length)}
      />
      <span className="transport-count" style={{ minWidth: `${2 * String(length).length + 2}ch` }}>
        {Math.min(index + 1, length)} / {length}
      </span>
      <Select
        label={words.speed}
        hideLabel
        options={SPEEDS}
        value={String(speed)}
        onChange={(chosen) => cursor.setState({ speed: Number(chosen) })}
      />
      {children}
    </div>
  );
}
