import type { ReactNode } from 'react';
import { notesEntry } from '../../shared/lab-entries.ts';
import type { AlgorithmView } from '../labs/lab.ts';
import { useWords } from '../locales/language.ts';
import { Borrowed } from '../report/borrowed.tsx';
import { updateEntry, useEntry } from '../shell/notebook.ts';
import { topicOf } from './topic.ts';
import { playerWords } from './words.ts';

export function setNote(topic: string, text: string): void {
  updateEntry(notesEntry, (notes) => ({ ...notes, [topic]: text }));
}

/** 我的理解: the student's own explanation, saved as it is typed. */
export function Understanding({ view }: { view: AlgorithmView }): ReactNode {
  const words = useWords(playerWords);
  const { questions } = useWords(view.words);
  const topic = topicOf(view);
  const note = useEntry(notesEntry)[topic] ?? '';
  return (
    <div className="understanding">
      <ul>
        {questions.map((question) => (
          <li key={question}>{question}</li>
        ))}
      </ul>
      <textarea
        aria-label={words.understanding}
        placeholder={words.notesHint}
        value={note}
        onChange={({ target }) => setNote(topic, target.value)}
      />
      <Borrowed topic={topic} text={note} />
    </div>
  );
}
