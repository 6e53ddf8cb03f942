import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { MAX_STEPS } from '../../shared/trace.ts';
import { Button } from '../controls/button.tsx';
import { useWords } from '../locales/language.ts';
import { useEntry } from '../shell/notebook.ts';
import type { Session } from './session.ts';
import { playerWords } from './words.ts';

/** Says when the run on the screen is not the whole of it: still running, stopped, or too long to record. */
export function RunStatus({ session }: { session: Session }): ReactNode {
  const words = useWords(playerWords);
  const { trace, running, finished, progress } = useStore(session.runs);
  const replayed = useEntry(session.entries.shown)?.replayOnly;
  if (running) {
    return (
      <div className="run-status running">
        <LoaderCircle />
        {words.running} {progress && [progress.done, progress.total].filter((count) => count !== undefined).join(' / ')}
        <Button onClick={() => session.stop()}>{words.stop}</Button>
      </div>
    );
  }
  if (trace && (!finished || (replayed && trace.located.family.button))) {
    return (
      <div className="run-status">
        {finished ? words.replayed : words.stopped}
        <Button onClick={() => session.resume()}>{words.resume}</Button>
      </div>
    );
  }
  return trace?.outcome?.truncated && <div className="run-status">{words.truncated(MAX_STEPS)}</div>;
}
