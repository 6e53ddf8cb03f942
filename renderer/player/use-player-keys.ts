import { useEffect, useEffectEvent } from 'react';
import { seek, stepBy, togglePlaying, type Cursor } from './cursor.ts';

const TAKES_EVERY_KEY =
  'input:not([type=range], [type=checkbox]), textarea, [contenteditable], dialog, [role=menu], [role=dialog], select:open';
const TAKES_SPACE = 'button, summary, select, [type=checkbox]';
const TAKES_ARROWS = '[type=range], [role=tab]';

function isForPlayer(event: KeyboardEvent): boolean {
  if (event.isComposing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const target = event.target as Element;
  return !target.closest(TAKES_EVERY_KEY) && !target.closest(event.key === ' ' ? TAKES_SPACE : TAKES_ARROWS);
}

/** Space plays, the arrows step, and Home and End jump, unless the focused control has a use for the key. */
export function usePlayerKeys(cursor: Cursor, length: number): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const actions: Record<string, (() => void) | undefined> = {
      ' ': () => togglePlaying(cursor, length),
      ArrowLeft: () => stepBy(cursor, -1, length),
      ArrowRight: () => stepBy(cursor, 1, length),
      Home: () => seek(cursor, 0, length),
      End: () => seek(cursor, length - 1, length),
    };
    const action = actions[event.key];
    if (!action || length === 0 || !isForPlayer(event)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
