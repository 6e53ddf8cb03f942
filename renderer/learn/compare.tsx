import { GitFork } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ParamValue } from '../../shared/params.ts';
import { Button } from '../controls/button.tsx';
import { Problems } from '../controls/field.tsx';
import { Select } from '../controls/fields.tsx';
import { Loading } from '../controls/placeholder.tsx';
import { PlainTable } from '../figures/plain-table.tsx';
import type { AlgorithmView } from '../labs/lab.ts';
import { useLanguage } from '../locales/language.ts';
import { describeParams } from '../paper/caption.ts';
import { FigureActions } from '../paper/figure-actions.tsx';
import { createCursor, indexOf, seek } from '../player/cursor.ts';
import { makeRun } from '../player/form-state.ts';
import { LabBar } from '../player/lab-bar.tsx';
import { narrate, Narration } from '../player/narration.tsx';
import { ParamControls } from '../player/param-controls.tsx';
import { createRunStore } from '../player/run-store.ts';
import type { Session } from '../player/session.ts';
import { Stage } from '../player/stage.tsx';
import type { Trace } from '../player/trace.ts';
import { Transport } from '../player/transport.tsx';
import { useFrame } from '../player/use-frame.ts';
import { align } from './align.ts';
import { ModeButtons } from './mode-buttons.tsx';
import { outcomeRows } from './outcome-table.ts';
import { learnWords } from './words.ts';

const SETTING_PAUSE_MS = 120;

interface Rival {
  view: AlgorithmView;
  /** Only what the student changed. Settings that both sides share otherwise follow the left. */
  changed: Record<string, ParamValue>;
}

function firstRival(session: Session, { located: { family, view }, run }: Trace): Rival {
  const against = session.mode.getState().against?.run;
  const reopened = family.views.find(({ algorithm }) => algorithm.id === against?.algorithm);
  if (reopened) return { view: reopened, changed: against!.params };
  // An algorithm with no sibling is set against itself, with its first switch the other way.
  const toggle = Object.keys(run.params).find((name) => view.algorithm.params[name].kind === 'toggle');
  if (family.views.length === 1 && toggle) return { view, changed: { [toggle]: !run.params[toggle] } };
  return { view: family.views[(family.views.indexOf(view) + 1) % family.views.length], changed: {} };
}

function settingsOf({ view, changed }: Rival, left: Trace): Record<string, ParamValue> {
  const declared = left.located.view.algorithm.params;
  const shared = Object.entries(left.run.params).filter(([name]) => view.algorithm.params[name] === declared[name]);
  return { ...Object.fromEntries(shared), ...changed };
}

function Side({ trace, index, children }: { trace: Trace | undefined; index: number; children: ReactNode }): ReactNode {
  const language = useLanguage();
  const frame = useFrame(trace, index);
  return (
    <div className="theatre card">
      <div className="compare-title">{children}</div>
      {trace && frame ? <Stage view={trace.located.view} frame={frame} /> : <Loading />}
      <Narration>{trace && frame && narrate(trace.located.view, frame.step, language)}</Narration>
    </div>
  );
}

/** 对比: the run on the screen, beside another algorithm or setting on the same input. */
export function Compare({ session, trace: left }: { session: Session; trace: Trace }): ReactNode {
  const language = useLanguage();
  const words = learnWords[language];
  const [runs] = useState(createRunStore);
  const [cursor] = useState(() => createCursor());
  const [rival, setRival] = useState(() => firstRival(session, left));
  const leftState = useStore(session.runs);
  const { trace: right, length: rightLength, running, failure } = useStore(runs);

  // The left finishes first, so that a crawl's pages are fetched once and the right reads them from the notebook.
  const leftRunning = leftState.running;
  const [ranFor, setRanFor] = useState<[Trace, Rival]>();
  useEffect(() => {
    if (leftRunning) return;
    const timer = setTimeout(() => {
      setRanFor([left, rival]);
      try {
        const run = makeRun({ ...left.located, view: rival.view }, left.run.input, settingsOf(rival, left));
        void runs.getState().start(run, session.replayOnly);
      } catch (error) {
        runs.getState().fail(error);
      }
    }, SETTING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      runs.getState().stop();
    };
  }, [session, runs, left, rival, leftRunning]);

  // The right side is hidden while it still shows the input before.
  const current = right?.run.input === left.run.input ? right : undefined;
  const leftLength = leftState.length;
  const { pairs, firstDifference } = useMemo(
    () => align(left.steps.slice(0, leftLength), current?.steps.slice(0, rightLength) ?? []),
    [left, current, leftLength, rightLength],
  );
  const position = indexOf(useStore(cursor).position, pairs.length);
  const [leftIndex, rightIndex] = pairs[position];
  const busy = leftRunning || running || ranFor?.[0] !== left || ranFor[1] !== rival;

  const returnToFigure = useEffectEvent(() => {
    const { against } = session.mode.getState();
    if (!against) return;
    const wanted = indexOf(session.cursor.getState().position, leftLength);
    seek(
      cursor,
      pairs.findIndex(([a, b]) => a === wanted && b === against.step),
      pairs.length,
    );
    session.mode.setState({ against: undefined });
  });
  useEffect(() => void (busy || returnToFigure()), [busy]);

  const traces = current ? [left, current] : [left];
  const rows = outcomeRows(traces, language);
  const names = traces.map(({ located }, side) => `${words.sides[side]} · ${located.view.words[language].name}`);
  const { views } = left.located.family;
  return (
    <div className="player comparing" aria-busy={busy}>
      <LabBar session={session} frame={useFrame(left, leftIndex)} />
      <div className="compare-sides">
        <Side trace={left} index={leftIndex}>
          <b>{left.located.view.words[language].name}</b>
          <span className="hint ellipsis">{describeParams(left.located, left.run.params, language)}</span>
        </Side>
        <Side trace={current} index={rightIndex}>
          <Problems failure={failure}>
            <Select
              label={words.against}
              hideLabel
              options={views.map((view) => ({ value: view.algorithm.id, label: view.words[language].name }))}
              value={rival.view.algorithm.id}
              onChange={(id) => setRival({ view: views.find((view) => view.algorithm.id === id)!, changed: {} })}
            />
            <ParamControls
              folded
              params={rival.view.algorithm.params}
              values={settingsOf(rival, left)}
              onChange={(name, value) => setRival({ ...rival, changed: { ...rival.changed, [name]: value } })}
            />
            <span className="hint ellipsis">
              {current && describeParams(current.located, current.run.params, language)}
            </span>
          </Problems>
        </Side>
      </div>
      <aside className="side-panel card compare-outcome" tabIndex={0}>
        <Button
          icon={GitFork}
          disabled={busy || firstDifference < 0}
          onClick={() => seek(cursor, firstDifference, pairs.length)}
        >
          {words.firstDifference}
        </Button>
        <p className="hint">
          {!busy &&
            current &&
            (firstDifference < 0 ? words.noDifference : position === firstDifference && words.differsHere)}
        </p>
        <PlainTable header={[words.outcome, ...words.sides]} rows={rows} />
      </aside>
      <Transport cursor={cursor} length={pairs.length}>
        <FigureActions
          shots={
            current && !busy
              ? [
                  { trace: left, index: leftIndex },
                  { trace: current, index: rightIndex },
                ]
              : []
          }
          table={[[words.outcome, ...names], ...rows]}
        />
        <ModeButtons session={session} />
      </Transport>
    </div>
  );
}
