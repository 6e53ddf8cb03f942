import type { ReactNode } from 'react';
import { findShared, type Submission } from '../../shared/api/teacher.ts';
import { Dialog } from '../controls/dialog.tsx';
import { useWords } from '../locales/language.ts';
import { useCall } from '../shell/use-call.ts';
import { teacherWords } from './words.ts';

type Span = [from: number, to: number];

export function whoWrote({ id, name, file }: Submission): string {
  return `${id} ${name}`.trim() || file;
}

function joined({ writing }: Submission): string {
  return writing.map(({ text }) => text).join('\n');
}

function marked(text: string, offset: number, spans: Span[]): ReactNode[] {
  const inside = spans.filter(([from, to]) => to > offset && from < offset + text.length);
  const cuts = [0, ...inside.flat().map((at) => Math.max(0, at - offset)), text.length];
  return cuts.slice(1).map((end, index) => {
    const part = text.slice(cuts[index], end);
    return index % 2 === 0 ? (
      part
    ) : (
      <mark key={index} className="tone-marked">
        {part}
      </mark>
    );
  });
}

function Writing({ submission, spans }: { submission: Submission; spans: Span[] }): ReactNode {
  const { writing } = submission;
  const offsetOf = (row: number): number => writing.slice(0, row).reduce((sum, { text }) => sum + text.length + 1, 0);
  const shared = writing.flatMap(({ title, text }, row) => {
    const parts = marked(text, offsetOf(row), spans);
    return parts.length > 1 ? [{ title, parts }] : [];
  });
  return (
    <div className="stack">
      <h3>{whoWrote(submission)}</h3>
      {shared.map(({ title, parts }, index) => (
        <p key={index}>
          <b>{title}</b>
          {parts}
        </p>
      ))}
    </div>
  );
}

/** The explanations of two students that share passages, with those marked. */
export function SideBySide({ pair, onClose }: { pair: [Submission, Submission]; onClose: () => void }): ReactNode {
  const { value, loading } = useCall(findShared, [joined(pair[0]), joined(pair[1])]);
  return (
    <Dialog title={pair.map(whoWrote).join(' · ')} onClose={onClose}>
      <p className="hint">{useWords(teacherWords).caution}</p>
      <div className="teacher-pair" aria-busy={loading} tabIndex={0}>
        <Writing submission={pair[0]} spans={value?.first ?? []} />
        <Writing submission={pair[1]} spans={value?.second ?? []} />
      </div>
    </Dialog>
  );
}
