import { useState, type ReactNode } from 'react';
import {
  METHOD_NAMES,
  METHODS,
  type ExtractInput,
  type ExtractResult,
  type ExtractScene,
} from '../../../shared/labs/extract.ts';
import { stampedLine } from '../../../shared/stamps.ts';
import { Button } from '../../controls/button.tsx';
import { Loading } from '../../controls/placeholder.tsx';
import { PageFrame } from '../../figures/page-frame.tsx';
import { PickingContext } from '../../figures/pickable.tsx';
import { useLanguage } from '../../locales/language.ts';
import type { Tool } from '../lab.ts';
import { accuracyByMethod } from './accuracy.ts';
import { labWords } from './words.ts';
import { lineRegion } from './workbench.tsx';

const PAGE = { width: 560, maxHeight: 620, chrome: 190 };
const MEASURES = ['precision', 'recall', 'f1'] as const;

interface MarkingProps {
  input: ExtractInput;
  scene: ExtractScene;
  result: ExtractResult;
  save: (truth: number[]) => void;
}

function Marking({ input, scene, result, save }: MarkingProps): ReactNode {
  const language = useLanguage();
  const words = labWords[language];
  const [marked, setMarked] = useState(new Set(input.truth));
  const [last, setLast] = useState<number>();
  const [isShiftDown, setShiftDown] = useState(false);
  const truth = [...marked].sort((a, b) => a - b);
  const scores = truth.length > 0 ? accuracyByMethod(scene, result, truth) : undefined;

  const toggle = (id: string): void => {
    const line = stampedLine(id) ?? 0;
    const other = isShiftDown ? (last ?? line) : line;
    const changed = new Set(marked);
    for (let at = Math.min(line, other); at <= Math.max(line, other); at++) {
      if (marked.has(line)) changed.delete(at);
      else changed.add(at);
    }
    setMarked(changed);
    setLast(line);
  };
  const regions = scene.lines.map(({ text }, line) => ({
    ...lineRegion(text, line, marked.has(line) ? 'marked' : 'idle'),
    pressed: marked.has(line),
  }));
  const noteShift = ({ shiftKey }: { shiftKey: boolean }): void => setShiftDown(shiftKey);
  return (
    <div className="extract-marking" onPointerDownCapture={noteShift} onKeyDownCapture={noteShift}>
      <PickingContext value={{ pick: toggle }}>
        <PageFrame
          html={scene.preview}
          label={words.markHere}
          width={PAGE.width}
          height={Math.min(PAGE.maxHeight, innerHeight - PAGE.chrome)}
          regions={regions}
        />
      </PickingContext>
      <div className="stack">
        <p>{words.markHint}</p>
        <table className="plain-table">
          <thead>
            <tr>
              <th>{words.method}</th>
              {MEASURES.map((measure) => (
                <th key={measure}>{words[measure]}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {METHODS.map((method) => (
              <tr key={method}>
                <th scope="row">{METHOD_NAMES[method][language]}</th>
                {MEASURES.map((measure) => (
                  <td key={measure}>{scores?.[method][measure].toFixed(3) ?? '–'}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p className="hint">{words.scoreHint}</p>
        <span className="spacer" />
        <div className="row">
          <span className="hint">{words.markedCount(truth.length)}</span>
          <span className="spacer" />
          <Button disabled={truth.length === 0} onClick={() => setMarked(new Set())}>
            {words.clear}
          </Button>
          <Button look="primary" onClick={() => save(truth)}>
            {words.saveMarks}
          </Button>
        </div>
      </div>
    </div>
  );
}

export const markingTool: Tool<ExtractInput> = {
  title: { zh: '标注正文', en: 'Mark the body' },
  Body({ frame, apply, close }) {
    if (!frame?.result) return <Loading />;
    const save = (truth: number[]): void => {
      apply({ page: frame.input.page, truth: truth.length > 0 ? truth : undefined });
      close();
    };
    return (
      <Marking
        input={frame.input}
        scene={frame.scene as ExtractScene}
        result={frame.result as ExtractResult}
        save={save}
      />
    );
  },
};
