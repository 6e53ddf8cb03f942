import { Play, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../controls/button.tsx';
import { useLanguage } from '../locales/language.ts';
import { Explained } from '../player/glossary.tsx';
import type { Session } from '../player/session.ts';
import { learnWords } from './words.ts';

/** Moves the lab to a stop of its lesson. Past either end, the lesson closes. */
export function goToStop(session: Session, lessonStop: number): void {
  const stop = session.lab.lesson[lessonStop];
  session.mode.setState({ lessonStop: stop ? lessonStop : undefined });
  if (!stop) return;
  session.selectAlgorithm(stop.algorithm);
  session.chooseExample(stop.example);
}

/** A strip above the picture. It blocks nothing: the student may try anything between two stops. */
export function Lesson({ session }: { session: Session }): ReactNode {
  const language = useLanguage();
  const words = learnWords[language];
  const at = useStore(session.mode, ({ lessonStop }) => lessonStop);
  if (at === undefined) return null;
  const { lesson, glossary } = session.lab;
  return (
    <section className="banner lesson" aria-label={words.lesson}>
      <p aria-live="polite">
        <b>
          {at + 1}/{lesson.length} {words.stops[lesson[at].kind]}
        </b>
        <Explained text={lesson[at].text[language]} glossary={glossary} />
      </p>
      <Button
        icon={Play}
        label={words.fromStart}
        onClick={() => session.cursor.setState({ position: 0, playing: true })}
      />
      <Button disabled={at === 0} onClick={() => goToStop(session, at - 1)}>
        {words.previous}
      </Button>
      <Button look="primary" onClick={() => goToStop(session, at + 1)}>
        {at + 1 < lesson.length ? words.onward : words.finish}
      </Button>
      <Button look="quiet" icon={X} label={words.skip} onClick={() => goToStop(session, -1)} />
    </section>
  );
}
