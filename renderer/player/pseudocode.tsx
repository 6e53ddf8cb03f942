import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { AlgorithmView } from '../labs/lab.ts';
import { useWords } from '../locales/language.ts';
import { playerWords } from './words.ts';

export function Pseudocode({ view, line }: { view: AlgorithmView; line: string | undefined }): ReactNode {
  const { pseudocode } = useWords(playerWords);
  const { code } = useWords(view.words);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector(`[data-line="${line}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [line]);
  return (
    <section className="pseudocode" aria-label={pseudocode}>
      <h2>{pseudocode}</h2>
      <ol ref={list} tabIndex={0}>
        {Object.entries(code).map(([key, text]) => (
          <li
            key={key}
            data-line={key}
            className={key === line ? 'tone-current' : undefined}
            aria-current={key === line ? 'step' : undefined}
          >
            <span style={{ paddingLeft: `${text.search(/\S/) / 2}em` }}>{text.trim()}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
