import type { ReactNode } from 'react';
import { Focusable, Tooltip, TooltipTrigger } from 'react-aria-components';
import type { Term } from '../labs/lab.ts';
import { useLanguage } from '../locales/language.ts';

const HOVER_DELAY_MS = 200;

function termPattern(names: string[]): RegExp {
  const longestFirst = names.toSorted((a, b) => b.length - a.length).map((name) => RegExp.escape(name));
  return new RegExp(`(?<![a-z])(${longestFirst.join('|')})(?![a-z])`, 'i');
}

/** Text in which the first use of each term shows its meaning on hover and focus. */
export function Explained({ text, glossary }: { text: string; glossary: Term[] }): ReactNode {
  const language = useLanguage();
  if (glossary.length === 0) return text;
  const meanings = new Map(glossary.map(({ term, meaning }) => [term[language].toLowerCase(), meaning[language]]));
  const parts = text.split(termPattern([...meanings.keys()]));
  return parts.map((part, index) => {
    // Splitting on a group puts the terms at the odd places.
    if (index % 2 === 0 || parts.indexOf(part) < index) return part;
    return (
      <TooltipTrigger key={index} delay={HOVER_DELAY_MS}>
        <Focusable>
          <span className="term" role="button" tabIndex={0}>
            {part}
          </span>
        </Focusable>
        <Tooltip className="tooltip" offset={6}>
          {meanings.get(part.toLowerCase())}
        </Tooltip>
      </TooltipTrigger>
    );
  });
}
