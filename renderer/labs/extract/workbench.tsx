import { FileX } from 'lucide-react';
import type { ReactNode } from 'react';
import { METHOD_NAMES, METHODS } from '../../../shared/labs/extract.ts';
import { lineStamp } from '../../../shared/stamps.ts';
import { Placeholder } from '../../controls/placeholder.tsx';
import { PageFrame, type Region } from '../../figures/page-frame.tsx';
import { Pane, PANE_GAP, PANE_TITLE_HEIGHT, Panes, Scroll } from '../../figures/panes.tsx';
import type { Tone } from '../../figures/tone.ts';
import { formatNumber } from '../../locales/format.ts';
import { useLanguage, useWords } from '../../locales/language.ts';
import { OpenIn } from '../../player/open-in.tsx';
import type { PictureProps } from '../lab.ts';
import { accuracyByMethod } from './accuracy.ts';
import './extract.css';
import type { CommonFrame } from './state.ts';
import { labWords } from './words.ts';

const PAGE_SHARE = 0.44;
const TEXT_SHARE = 0.27;
const PAPER_CHART_HEIGHT = 300;
const MAX_SHOWN_PARAGRAPHS = 60;
const MAX_PAPER_CHARACTERS = 500;

export interface ChartSize {
  width: number;
  height: number;
}

interface WorkbenchProps {
  frame: CommonFrame & Pick<PictureProps<CommonFrame>, 'width' | 'height' | 'paper' | 'edit'>;
  tones: (Tone | undefined)[];
  title: string;
  chart: (size: ChartSize) => ReactNode;
  /** Regions of more than one line, drawn under the lines' own. */
  blocks?: Region[];
  badge?: (line: number) => string | undefined;
}

export function lineRegion(text: string, line: number, tone: Tone | undefined): Region {
  return { id: lineStamp(line), tone, label: `${line + 1}. ${text.slice(0, 60)}` };
}

function BodyText({ frame: { scene, state, paper }, tones }: Pick<WorkbenchProps, 'frame' | 'tones'>): ReactNode {
  const words = useWords(labWords);
  const lines = state.kept ?? [...tones.keys()].filter((line) => tones[line] === 'waiting');
  if (state.kept?.length === 0) {
    return (
      <p className="extract-text extract-empty">
        <FileX />
        {words.noBody}
      </p>
    );
  }
  const shown = state.kept ? lines.slice(0, MAX_SHOWN_PARAGRAPHS) : lines.slice(-MAX_SHOWN_PARAGRAPHS);
  const text = shown.map((line) => scene.lines[line].text).join('\n');
  const isCut = shown.length < lines.length || (paper && text.length > MAX_PAPER_CHARACTERS);
  return (
    <Scroll label={words.body} className="extract-text" follow={state.kept ? 'all' : lines.length}>
      {state.kept && <span data-follow />}
      {(paper ? text.slice(0, MAX_PAPER_CHARACTERS).toWellFormed() : text) || (
        <span className="hint">{words.nothingYet}</span>
      )}
      {isCut && '…'}
      {!state.kept && <span data-follow />}
    </Scroll>
  );
}

function Scores({ frame: { input, scene, state, result } }: Pick<WorkbenchProps, 'frame'>): ReactNode {
  const language = useLanguage();
  if (!state.kept || !result || !input.truth?.length) return null;
  const scores = accuracyByMethod(scene, result, input.truth);
  return (
    <div className="chips extract-scores">
      <b>F1</b>
      {METHODS.map((method) => (
        <span key={method}>
          {METHOD_NAMES[method][language]} <b>{formatNumber(Number(scores[method].f1.toFixed(2)))}</b>
        </span>
      ))}
    </div>
  );
}

/** The layout of all five methods: the page with its regions, beside the method's chart and the text so far. */
export function Workbench({ frame, tones, title, chart, blocks = [], badge }: WorkbenchProps): ReactNode {
  const words = useWords(labWords);
  const { scene, state, result, width, height, paper, edit } = frame;
  const pageWidth = Math.round(width * PAGE_SHARE);
  const chartHeight = paper ? PAPER_CHART_HEIGHT : Math.round(height * (1 - TEXT_SHARE)) - PANE_GAP;
  const regions = scene.lines.map(({ text }, line) => ({
    ...lineRegion(text, line, tones[line]),
    badge: badge?.(line),
  }));
  const followed = state.kept?.[0] ?? tones.indexOf('current');
  const follow = blocks.find(({ tone }) => tone === 'current')?.id ?? lineStamp(followed);
  if (scene.lines.length === 0) {
    return (
      <Placeholder icon={FileX} title={words.noBody}>
        {words.noBodyHint}
      </Placeholder>
    );
  }
  return (
    <Panes>
      <Pane title={words.page} size={pageWidth}>
        <PageFrame
          html={scene.preview}
          label={words.page}
          width={pageWidth}
          height={height - PANE_TITLE_HEIGHT - 1}
          regions={[...blocks, ...regions]}
          {...{ paper, follow }}
        />
      </Pane>
      <Panes direction="column" style={{ flex: '1 1 0%' }}>
        <Pane title={title} size={chartHeight}>
          {chart({ width: width - pageWidth - PANE_GAP, height: chartHeight - PANE_TITLE_HEIGHT })}
        </Pane>
        <Pane size={paper ? 'content' : undefined}>
          <div className="extract-text-title">
            <span className="pane-title">{state.kept ? words.body : words.bodySoFar}</span>
            {edit && state.kept && result?.text && (
              <OpenIn lab="segment" handoff={{ kind: 'text', text: result.text }} />
            )}
          </div>
          <BodyText frame={frame} tones={tones} />
          <Scores frame={frame} />
        </Pane>
      </Panes>
    </Panes>
  );
}
