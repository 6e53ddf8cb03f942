import type { ReactNode } from 'react';
import type { Step } from '../../shared/trace.ts';
import type { Language } from '../../shared/words.ts';
import type { AlgorithmView } from '../labs/lab.ts';
import { fill } from '../locales/format.ts';
import { useWords } from '../locales/language.ts';
import { playerWords } from './words.ts';

export function narrate(view: AlgorithmView, step: Step, language: Language): string {
  return fill(view.words[language].say[step.say], step.values, language);
}

/** The sentence under the picture, which a screen reader announces. */
export function Narration({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="narration" role="status" aria-label={useWords(playerWords).narration}>
      <p>{children}</p>
    </div>
  );
}
