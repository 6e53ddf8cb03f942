import { useEffect, useState, type ReactNode } from 'react';
import { findBorrowed } from '../../shared/api/report.ts';
import { LANGUAGES } from '../../shared/words.ts';
import { loadLab } from '../labs/registry.ts';
import { useWords } from '../locales/language.ts';
import { labOfTopic, viewsOfTopic } from '../player/topic.ts';
import { call } from '../shell/api.ts';
import { reportWords } from './words.ts';

const TYPING_PAUSE_MS = 700;

async function teachingText(topic: string): Promise<string> {
  const lab = await loadLab(labOfTopic(topic));
  return LANGUAGES.flatMap((language) => [
    ...viewsOfTopic(lab, topic).flatMap(({ words }) => [
      ...words[language].principle,
      ...Object.values(words[language].code),
    ]),
    ...lab.lesson.map(({ text }) => text[language]),
    ...lab.glossary.map(({ meaning }) => meaning[language]),
  ]).join('\n');
}

/** Points out where a student's explanation is close to the app's own, since the course wants their words. */
export function Borrowed({ topic, text }: { topic: string; text: string }): ReactNode {
  const words = useWords(reportWords);
  const [found, setFound] = useState<string[]>([]);
  useEffect(() => {
    if (!text.trim()) return;
    const controller = new AbortController();
    const timer = setTimeout(async () => {
      const input = { text, teaching: await teachingText(topic) };
      // A hint that cannot be had is not worth a message.
      call(findBorrowed, input, { signal: controller.signal }).then(setFound, () => undefined);
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [topic, text]);

  const passages = found.filter((passage) => text.includes(passage));
  return (
    passages.length > 0 && (
      <div className="borrowed box tone-marked" role="note">
        {words.borrowed}
        {passages.map((passage, index) => (
          <q key={index}>{passage}</q>
        ))}
      </div>
    )
  );
}
