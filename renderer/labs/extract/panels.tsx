import type { ReactNode } from 'react';
import type { ExtractResult } from '../../../shared/labs/extract.ts';
import { lineStamp } from '../../../shared/stamps.ts';
import { Button } from '../../controls/button.tsx';
import { Section } from '../../figures/facts.tsx';
import { Pickable } from '../../figures/pickable.tsx';
import { useWords } from '../../locales/language.ts';
import { OpenIn } from '../../player/open-in.tsx';
import { showFailure, showToast } from '../../shell/toasts.tsx';
import type { Figure } from '../lab.ts';
import { focusOf, type CommonFrame } from './state.ts';
import { labWords } from './words.ts';

/** The source is shown from this many lines before the one in focus to this many after. */
const SOURCE_BEFORE = 1;
const SOURCE_AFTER = 4;

const TAG = /(<[^<>]*>)/;

function Source({ source }: { source: string }): ReactNode {
  return source.split(TAG).map((part, place) => (place % 2 === 1 ? <i key={place}>{part}</i> : part));
}

/** The 状态 tab: a method's numbers for the line in focus, then the source around that line. */
export function LinePanel({
  frame,
  focus = focusOf(frame),
  children,
}: {
  frame: CommonFrame;
  focus?: number;
  children?: ReactNode;
}): ReactNode {
  const words = useWords(labWords);
  const { lines } = frame.scene;
  const first = Math.max(0, (focus ?? 0) - SOURCE_BEFORE);
  return (
    <>
      {children}
      <Section title={focus === undefined ? words.source : `${words.source} · ${lines[focus].path}`}>
        {lines.slice(first, first + SOURCE_BEFORE + 1 + SOURCE_AFTER).map(({ source, text }, offset) => {
          const line = first + offset;
          return (
            <Pickable
              key={line}
              as="div"
              id={lineStamp(line)}
              label={`${words.source} ${line + 1}. ${text.slice(0, 30)}`}
              className={`extract-source ${line === focus ? 'focus' : ''}`}
            >
              <b>{line + 1}</b>
              <code>
                <Source source={source} />
              </code>
            </Pickable>
          );
        })}
      </Section>
    </>
  );
}

export function ResultPanel({ result: { title, text } }: { result: ExtractResult }): ReactNode {
  const words = useWords(labWords);
  if (text === '')
    return (
      <p className="hint">
        {words.noBody} {words.noBodyHint}
      </p>
    );
  const copy = (): void =>
    void navigator.clipboard
      .writeText(text)
      .then(() => showToast({ text: { zh: labWords.zh.copied, en: labWords.en.copied } }), showFailure);
  return (
    <>
      <div className="row">
        <OpenIn lab="segment" handoff={{ kind: 'text', text }} />
        <Button onClick={copy}>{words.copy}</Button>
      </div>
      <Section title={title || words.body}>
        <div className="extract-result">{text}</div>
      </Section>
    </>
  );
}

export function summary({ kept, lineCount, text, accuracy }: ExtractResult): Figure[] {
  const counts = [
    { label: { zh: '保留的行', en: 'Lines kept' }, value: `${kept.length} / ${lineCount}` },
    { label: { zh: '正文字数', en: 'Characters' }, value: String([...text.replace(/\s/g, '')].length) },
  ];
  if (!accuracy) return counts;
  const measures = (['precision', 'recall', 'f1'] as const).map((measure) => ({
    label: { zh: labWords.zh[measure], en: labWords.en[measure] },
    value: accuracy[measure].toFixed(3),
  }));
  return [...counts, ...measures];
}
