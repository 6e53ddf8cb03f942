import { Plus, Redo2, Trash2, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { readDrawing } from '../../../../shared/api/rank.ts';
import { toFailure, type Failure } from '../../../../shared/errors.ts';
import { skippedHeading } from '../../../../shared/labs/rank/errors.ts';
import type { Drawing, GraphInput } from '../../../../shared/labs/rank/graph.ts';
import { Button } from '../../../controls/button.tsx';
import { Problems } from '../../../controls/field.tsx';
import { TextArea } from '../../../controls/fields.tsx';
import { FileButton, readFileText } from '../../../controls/file-button.tsx';
import { Graph, type GraphNode } from '../../../figures/graph/graph.tsx';
import { PickingContext } from '../../../figures/pickable.tsx';
import { useLanguage } from '../../../locales/language.ts';
import { call } from '../../../shell/api.ts';
import type { FormProps } from '../../lab.ts';
import { addPage, edgeListOf, NO_DRAWING, removePage, toggleLink, withPositions } from './drawing.ts';
import { recordVersion, travel, useHistory } from './history.ts';
import { editorWords } from './words.ts';

const CANVAS = { width: 620, height: 380 };
const GOLDEN_ANGLE = 2.4;
/** A text box with more lines than this makes the window stall. */
const MAX_LISTED_LINKS = 5000;

/** A new page among placed ones goes on a circle, well away from the page before it. */
function freePlace({ pages }: Drawing): { x: number; y: number } | undefined {
  const angle = pages.length * GOLDEN_ANGLE;
  return pages.every((page) => page.position)
    ? { x: 0.5 - 0.45 * Math.cos(angle), y: 0.5 - 0.45 * Math.sin(angle) }
    : undefined;
}

interface EditorProps<Input> extends FormProps<Input> {
  /** The graph on screen: the input's drawing, or its crawl turned into one. */
  drawing: Drawing;
  close: () => void;
}

/** Draws a graph by clicks or as an edge list. Every change is ranked at once, and can be undone. */
export function GraphEditor<Input extends GraphInput>({ input, apply, drawing, close }: EditorProps<Input>): ReactNode {
  const language = useLanguage();
  const words = editorWords[language];
  const { past, future } = useHistory();
  const [chosen, setChosen] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const [outcome, setOutcome] = useState<{ failure?: Failure; skipped?: string[] }>({});
  const isListed = drawing.links.length <= MAX_LISTED_LINKS;
  const listed = useMemo(() => (isListed ? edgeListOf(drawing) : ''), [drawing, isListed]);

  const show = (version: Pick<GraphInput, 'crawl' | 'drawing'> | undefined): void => {
    if (!version) return;
    setChosen(undefined);
    setTyped(undefined);
    setOutcome({});
    apply({ ...input, ...version });
  };
  const change = (next: Drawing): void => {
    recordVersion(input);
    show({ crawl: undefined, drawing: next });
  };
  const read = async (edges: string): Promise<boolean> => {
    try {
      const { drawing: next, skipped } = await call(readDrawing, { edges });
      const positions = new Map(drawing.pages.map(({ name, position }) => [name, position]));
      change(next.pages.every(({ name }) => positions.has(name)) ? withPositions(next, positions) : next);
      setOutcome({ skipped });
      return true;
    } catch (error) {
      setOutcome({ failure: toFailure(error) });
      return false;
    }
  };
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.isComposing || event.target instanceof HTMLTextAreaElement) return;
    const key = event.key.toLowerCase();
    if (key === 'delete' && chosen !== undefined) change(removePage(drawing, chosen));
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    show(travel(key === 'y' || event.shiftKey ? 'future' : 'past', input));
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  const nodes = drawing.pages.map(({ name, position }): GraphNode => ({
    id: name,
    label: name,
    position,
    tone: name === chosen ? 'current' : 'idle',
  }));
  const edges = useMemo(
    () =>
      drawing.links.map(({ from, to, weight }) => ({
        from,
        to,
        label: weight === undefined || weight === 1 ? undefined : String(weight),
      })),
    [drawing],
  );
  const pick = (name: string): void =>
    chosen === undefined ? setChosen(name) : change(toggleLink(drawing, chosen, name));
  const finish = async (): Promise<void> => {
    if (typed === undefined || (await read(typed))) close();
  };
  return (
    <Problems failure={outcome.failure}>
      <div className="row">
        <Button icon={Plus} onClick={() => change(addPage(drawing, freePlace(drawing)))}>
          {words.add}
        </Button>
        <Button icon={Trash2} disabled={chosen === undefined} onClick={() => change(removePage(drawing, chosen ?? ''))}>
          {words.remove}
        </Button>
        <Button onClick={() => change(withPositions(drawing, new Map()))}>{words.tidy}</Button>
        <Button onClick={() => change(NO_DRAWING)}>{words.clear}</Button>
        <Button
          icon={Undo2}
          label={words.undo}
          disabled={past.length === 0}
          onClick={() => show(travel('past', input))}
        />
        <Button
          icon={Redo2}
          label={words.redo}
          disabled={future.length === 0}
          onClick={() => show(travel('future', input))}
        />
        <span className="spacer" />
        <FileButton
          accept=".txt,.csv,.tsv,.edges,.dot,.gv,.json"
          onFiles={async ([file]) => void (await read(await readFileText(file)))}
        >
          {words.import}
        </FileButton>
      </div>
      <div className="rank-editor">
        <div className="rank-canvas">
          <PickingContext value={{ selected: chosen, pick }}>
            <Graph
              {...CANVAS}
              nodes={nodes}
              edges={edges}
              onMove={(positions) => change(withPositions(drawing, positions))}
            />
          </PickingContext>
        </div>
        <div className="stack rank-edges">
          <TextArea
            label={words.edges}
            hideLabel
            rows={14}
            value={typed ?? listed}
            placeholder={isListed ? 'A -> B' : words.tooLong}
            onChange={setTyped}
          />
          <p className="hint">{words.formats}</p>
          <Button disabled={typed === undefined} onClick={() => void read(typed ?? '')}>
            {words.read}
          </Button>
        </div>
      </div>
      <div className="row">
        <p className="hint" role="status">
          {chosen === undefined
            ? outcome.skipped?.map((line) => skippedHeading(line)[language]).join(' ') ||
              (nodes.length === 0 ? words.empty : words.pickFirst)
            : words.pickSecond(chosen)}
        </p>
        {chosen !== undefined && (
          <Button look="quiet" onClick={() => setChosen(undefined)}>
            {words.cancel}
          </Button>
        )}
        <span className="spacer" />
        <Button look="primary" onClick={() => void finish()}>
          {words.done}
        </Button>
      </div>
    </Problems>
  );
}
