import { X } from 'lucide-react';
import { use, useEffect, useState, type ReactNode } from 'react';
import { figuresEntry } from '../../shared/report/entries.ts';
import { Button } from '../controls/button.tsx';
import { loadLab } from '../labs/registry.ts';
import { useWords } from '../locales/language.ts';
import { sessionOf } from '../player/session.ts';
import { useEntry } from '../shell/notebook.ts';
import { usePage } from '../shell/route.ts';
import { learnWords } from './words.ts';

/** From nothing to a figure in the report. Each hint gives way to the next when the student has done it. */
export default function Tour({ onEnd }: { onEnd: () => void }): ReactNode {
  const words = useWords(learnWords);
  const { cursor } = sessionOf(use(loadLab('crawl')));
  const [played, setPlayed] = useState(false);
  useEffect(
    () => cursor.subscribe(({ position }, before) => position !== before.position && setPlayed(true)),
    [cursor],
  );
  const figures = useEntry(figuresEntry).length;
  const [figuresAtStart] = useState(figures);
  const page = usePage();
  const stop = figures > figuresAtStart ? (page === 'report' ? 3 : 2) : Number(played);
  return (
    <div className="banner lesson">
      <p aria-live="polite">
        <b>
          {stop + 1}/{words.tour.length}
        </b>
        {words.tour[stop]}
      </p>
      <Button look="quiet" icon={X} label={words.endTour} onClick={onEnd} />
    </div>
  );
}
