import { useMemo, type ReactNode } from 'react';
import type { ClicksInput, GraphInput, GraphScene } from '../../../shared/labs/rank/graph.ts';
import { Button } from '../../controls/button.tsx';
import { TextArea } from '../../controls/fields.tsx';
import { FileButton, readFileText } from '../../controls/file-button.tsx';
import { useWords } from '../../locales/language.ts';
import { CrawlPicker } from '../crawl/crawl-picker.tsx';
import type { FormProps, Tool } from '../lab.ts';
import { drawingFromScene, NO_DRAWING } from './editor/drawing.ts';
import { GraphEditor } from './editor/graph-editor.tsx';
import { editorWords } from './editor/words.ts';
import { FOUR_PAGES } from './examples.ts';
import { rankWords } from './words.ts';

const DRAWN = ':drawn';

export function GraphForm<Input extends GraphInput>({ input, apply }: FormProps<Input>): ReactNode {
  const choose = (crawl: string): void =>
    apply(
      crawl === DRAWN
        ? { ...input, crawl: undefined, drawing: input.drawing.pages.length > 0 ? input.drawing : FOUR_PAGES }
        : { ...input, crawl },
    );
  return (
    <CrawlPicker
      value={input.crawl ?? DRAWN}
      onChange={choose}
      extra={[{ value: DRAWN, label: useWords(rankWords).drawn }]}
    />
  );
}

export function graphTool<Input extends GraphInput>(): Tool<Input> {
  return {
    title: { zh: '编辑图', en: 'Edit graph' },
    Body({ frame, ...form }) {
      const { crawl, drawing } = form.input;
      const scene = crawl !== undefined && frame?.input.crawl === crawl ? (frame.scene as GraphScene) : undefined;
      const copy = useMemo(() => (scene ? drawingFromScene(scene) : NO_DRAWING), [scene]);
      return <GraphEditor {...form} drawing={crawl === undefined ? drawing : copy} />;
    },
  };
}

export const logTool: Tool<ClicksInput> = {
  title: { zh: editorWords.zh.log, en: editorWords.en.log },
  Body({ input, change, apply, close }) {
    const words = useWords(editorWords);
    return (
      <div className="stack rank-log">
        <p className="hint">{words.logHint}</p>
        <TextArea
          label={words.log}
          name="log"
          hideLabel
          rows={12}
          value={input.log}
          onChange={(log) => change({ ...input, log })}
        />
        <div className="row">
          <FileButton
            accept=".txt,.csv,.tsv,.log"
            onFiles={async ([file]) => apply({ ...input, log: await readFileText(file) })}
          >
            {words.importLog}
          </FileButton>
          <span className="spacer" />
          <Button look="primary" onClick={close}>
            {words.done}
          </Button>
        </div>
      </div>
    );
  },
};
