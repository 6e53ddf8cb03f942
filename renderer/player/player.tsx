import { useEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { Loading, Placeholder } from '../controls/placeholder.tsx';
import type { Picking } from '../figures/pickable.tsx';
import { Compare } from '../learn/compare.tsx';
import { Exercise } from '../learn/exercise.tsx';
import { ModeButtons } from '../learn/mode-buttons.tsx';
import { useLanguage } from '../locales/language.ts';
import { FigureActions } from '../paper/figure-actions.tsx';
import { useNotebook } from '../shell/notebook.ts';
import { indexOf } from './cursor.ts';
import { Explained } from './glossary.tsx';
import { LabBar } from './lab-bar.tsx';
import { narrate, Narration } from './narration.tsx';
import { RunStatus } from './run-status.tsx';
import type { Session } from './session.ts';
import { SidePanel } from './side-panel.tsx';
import { Stage } from './stage.tsx';
import { Transport } from './transport.tsx';
import { useFrame } from './use-frame.ts';
import { playerWords } from './words.ts';

function Watch({ session }: { session: Session }): ReactNode {
  const language = useLanguage();
  const words = playerWords[language];
  const { runs, cursor, lab } = session;
  const { trace, length, running, failure } = useStore(
    runs,
    useShallow(({ trace, length, running, failure }) => ({ trace, length, running, failure })),
  );
  const { position, selected } = useStore(cursor);
  const frame = useFrame(trace, indexOf(position, length), selected);

  const picking = useMemo<Picking>(
    () => ({ selected, pick: (id) => cursor.setState({ selected: id === selected ? undefined : id }) }),
    [cursor, selected],
  );
  // Notes go to the algorithm that is chosen, even while the picture still shows the one before.
  const chosen = useNotebook(() => session.located.view);
  const located = trace?.located ?? session.located;
  // After a failed change of family, the old picture must not write its kind of input into the new form.
  const editable = located.family === session.located.family;
  const edit = useMemo(
    () => (editable ? (input: unknown) => session.applyInput(input, cursor.getState().selected) : undefined),
    [session, cursor, editable],
  );
  return (
    <div className="player" aria-busy={running}>
      <LabBar session={session} frame={frame} />
      <div className="theatre card">
        {frame ? (
          <Stage view={located.view} frame={frame} picking={picking} edit={edit} />
        ) : running || !failure ? (
          <Loading />
        ) : (
          <Placeholder title={words.nothingYet}>{words.nothingYetHint}</Placeholder>
        )}
        <RunStatus session={session} />
        <Narration>
          {frame && <Explained text={narrate(located.view, frame.step, language)} glossary={lab.glossary} />}
        </Narration>
      </div>
      <SidePanel located={session.located} frame={located.view === chosen ? frame : undefined} picking={picking} />
      <Transport cursor={cursor} length={length}>
        <FigureActions shots={trace && frame ? [{ trace, index: frame.index, selected }] : []} />
        <ModeButtons session={session} />
      </Transport>
    </div>
  );
}

/** The standard screen of a lab. */
export function Player({ session }: { session: Session }): ReactNode {
  const mode = useStore(session.mode, (state) => state.mode);
  const trace = useStore(session.runs, (state) => state.trace);
  useEffect(() => session.open(), [session]);
  if (!trace || mode === 'play') return <Watch session={session} />;
  const Screen = mode === 'compare' ? Compare : Exercise;
  return <Screen key={trace.located.family.id} session={session} trace={trace} />;
}
