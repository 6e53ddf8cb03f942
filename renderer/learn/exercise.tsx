import { ArrowLeft, Dices } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { practiceEntry } from '../../shared/lab-entries.ts';
import { Button } from '../controls/button.tsx';
import { Problems } from '../controls/field.tsx';
import type { Picking } from '../figures/pickable.tsx';
import { useLanguage } from '../locales/language.ts';
import { FigureActions } from '../paper/figure-actions.tsx';
import { AT_END, createCursor, indexOf } from '../player/cursor.ts';
import { makeRun } from '../player/form-state.ts';
import { narrate, Narration } from '../player/narration.tsx';
import { Pseudocode } from '../player/pseudocode.tsx';
import { createRunStore } from '../player/run-store.ts';
import type { Session } from '../player/session.ts';
import { Stage } from '../player/stage.tsx';
import { topicOf } from '../player/topic.ts';
import type { Trace } from '../player/trace.ts';
import { Transport } from '../player/transport.tsx';
import { Boundary } from '../shell/boundary.tsx';
import { updateEntry, useEntry } from '../shell/notebook.ts';
import { AnswerForm } from './answer-form.tsx';
import { ask, explain, isRight, questionsOf, rightAnswer, type Answer, type Question } from './marking.ts';
import { ModeButtons } from './mode-buttons.tsx';
import { learnWords } from './words.ts';

const NO_RECORD = { answered: 0, firstTry: 0 };

function recordAnswer(topic: string, atFirstTry: boolean): void {
  updateEntry(practiceEntry, (records) => {
    const { answered, firstTry } = records[topic] ?? NO_RECORD;
    return { ...records, [topic]: { answered: answered + 1, firstTry: firstTry + Number(atFirstTry) } };
  });
}

function focusOnShow(button: HTMLElement | null): void {
  button?.focus();
}

interface RoundProps {
  session: Session;
  trace: Trace;
  /** Questions start after this step, if any do. */
  from: number;
  onFresh: () => void;
}

/** The questions of one trace, one after another. The player cannot pass the question until it is answered. */
function Round({ session, trace, from, onFresh }: RoundProps): ReactNode {
  const language = useLanguage();
  const words = learnWords[language];
  const { view } = trace.located;
  const algorithmWords = view.words[language];
  const [questions] = useState(() => questionsOf(trace.steps));
  const [cursor] = useState(() => createCursor());
  const [number, setNumber] = useState(() =>
    Math.max(
      0,
      questions.findIndex((index) => index > from),
    ),
  );
  const [tried, setTried] = useState<Answer[]>([]);
  const [revealed, setRevealed] = useState(false);

  const at = questions[number] ?? 1;
  const question = questions.length > 0 ? (trace.steps[at] as Question) : undefined;
  const last = tried.at(-1);
  const solved = question !== undefined && last !== undefined && isRight(question.decision, last);
  const length = solved ? at + 1 : at;
  const index = indexOf(useStore(cursor).position, length);
  const frame = useMemo(() => trace.frameAt(index), [trace, index]);
  const reviewing = index < length - 1;

  const show = (answers: Answer[], givenAway = false): void => {
    setTried(answers);
    setRevealed(givenAway);
    cursor.setState({ position: AT_END, playing: false });
  };
  const answer = (given: Answer): void => {
    if (!question || solved) return;
    show([...tried, given]);
    if (isRight(question.decision, given)) recordAnswer(topicOf(view), tried.length === 0);
  };
  const next = (): void => {
    if (number + 1 >= questions.length) return onFresh();
    setNumber(number + 1);
    show([]);
  };
  const picking: Picking =
    question?.decision.kind === 'choice' && !solved && !reviewing
      ? { candidates: new Set(question.decision.candidates.map(({ id }) => id)), pick: answer }
      : {};

  const prompt = question ? ask(question, algorithmWords, language) : words.nothingToAsk;
  const reason = question && last !== undefined && explain(question, last, algorithmWords, language);
  const feedback = (
    <>
      <b className={solved ? 'verdict tone-done' : 'verdict tone-rejected'}>
        {revealed ? words.revealed : solved ? words.right : words.wrong}
      </b>
      {reason}
      {!solved && words.tryAgain}
    </>
  );
  return (
    <>
      <div className="theatre card">
        <Stage view={view} frame={frame} picking={picking} />
        <Narration>{reviewing ? narrate(view, frame.step, language) : reason ? feedback : prompt}</Narration>
      </div>
      <aside className="side-panel card exercise-panel">
        {question && (
          <section className="stack" aria-label={words.yourTurn}>
            <h2>{words.questionOf(number + 1, questions.length)}</h2>
            <p>{prompt}</p>
            <AnswerForm
              key={at}
              decision={question.decision}
              seed={at}
              onAnswer={answer}
              {...{ algorithmWords, tried, solved }}
            />
            {solved ? (
              <Button key="next" look="primary" ref={focusOnShow} onClick={next}>
                {words.next}
              </Button>
            ) : (
              tried.length > 0 && (
                <Button onClick={() => show([...tried, rightAnswer(question.decision)], true)}>{words.reveal}</Button>
              )
            )}
          </section>
        )}
        <Pseudocode view={view} line={frame.step.line} />
        <div className="stack">
          <Boundary resetOn={frame}>{view.StatePanel && <view.StatePanel {...frame} />}</Boundary>
        </div>
      </aside>
      <Transport cursor={cursor} length={length}>
        <FigureActions shots={[{ trace, index }]} />
        <ModeButtons session={session} />
      </Transport>
    </>
  );
}

/** 练习: the player stops before each decision, and the student makes it. It starts on the run that was on the screen. */
export function Exercise({ session, trace: own }: { session: Session; trace: Trace }): ReactNode {
  const language = useLanguage();
  const words = learnWords[language];
  // A store of its own, so that random questions never replace the student's input.
  const [runs] = useState(createRunStore);
  const { running, failure } = useStore(runs);
  const [round, setRound] = useState({ trace: own, from: session.cursor.getState().position, key: 0 });
  useEffect(() => runs.getState().stop, [runs]);

  const { view, family } = own.located;
  const fresh = async (): Promise<void> => {
    await runs.getState().start(makeRun(own.located, family.random(Math.random), own.run.params));
    const { trace, finished } = runs.getState();
    if (trace && finished) setRound(({ key }) => ({ trace, from: 0, key: key + 1 }));
  };
  const { answered, firstTry } = useEntry(practiceEntry)[topicOf(view)] ?? NO_RECORD;
  return (
    <div className="player" aria-busy={running}>
      <header className="lab-bar card">
        <Problems failure={failure}>
          <div className="row">
            <Button icon={ArrowLeft} onClick={() => session.mode.setState({ mode: 'play' })}>
              {words.leave}
            </Button>
            <h2>
              {words.yourTurn} · {view.words[language].name}
            </h2>
            <span className="spacer" />
            <span className="hint">{words.record(answered, firstTry)}</span>
            <Button icon={Dices} disabled={running} onClick={fresh}>
              {words.fresh}
            </Button>
          </div>
        </Problems>
      </header>
      <Round key={round.key} session={session} trace={round.trace} from={round.from} onFresh={fresh} />
    </div>
  );
}
