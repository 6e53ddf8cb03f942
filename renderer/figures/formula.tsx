import katex from 'katex';
import 'katex/dist/katex.min.css';
import { useMemo, type PointerEvent, type ReactNode } from 'react';

const TEX_ESCAPES: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
};

/** A name or a word inside a formula, which stays text whatever it holds. */
export function texText(text: string): string {
  return `\\text{${text.replace(/[\\^~{}$&#%_]/g, (character) => TEX_ESCAPES[character] ?? `\\${character}`)}}`;
}

/** A part of a formula that reports `id` while it is pointed at. */
export function texTerm(id: number, tex: string): string {
  return `\\htmlData{term=${id}}{${tex}}`;
}

interface FormulaProps {
  tex: string;
  onPoint?: (term: number | undefined) => void;
}

/** A formula that wraps at its operators when it is too long. */
export function Formula({ tex, onPoint }: FormulaProps): ReactNode {
  const html = useMemo(
    () =>
      katex.renderToString(`\\displaystyle ${tex}`, {
        throwOnError: false,
        strict: false,
        trust: ({ command }) => command === '\\htmlData',
      }),
    [tex],
  );
  const point = ({ target }: PointerEvent): void => {
    const term = (target as Element).closest<HTMLElement>('[data-term]')?.dataset.term;
    onPoint?.(term === undefined ? undefined : Number(term));
  };
  return (
    <div
      className="formula"
      onPointerOver={point}
      onPointerLeave={() => onPoint?.(undefined)}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
