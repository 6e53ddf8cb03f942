import type { ReactNode } from 'react';
import { Legend } from '../figures/legend.tsx';
import { PickingContext } from '../figures/pickable.tsx';
import { PlainTable } from '../figures/plain-table.tsx';
import type { Located } from '../labs/registry.ts';
import { useLanguage } from '../locales/language.ts';
import { narrate } from '../player/narration.tsx';
import { playerWords } from '../player/words.ts';
import { describeInput, describeParams } from './caption.ts';
import type { Panel, Sheet } from './sheet.ts';

// At the width of a page's text, these sizes print 13-pixel labels at a legible size.
const ALONE = { width: 820, height: 440 };
const BESIDE = { width: 600, height: 400 };

interface PanelViewProps {
  panel: Panel;
  located: Located;
  size: typeof ALONE;
}

function PanelView({ panel: { frame, stepCount }, located, size }: PanelViewProps): ReactNode {
  const language = useLanguage();
  const { view } = located;
  const { name, legend } = view.words[language];
  const details = [
    describeInput(located, frame.input, language),
    describeParams(located, frame.params, language),
    playerWords[language].stepOf(frame.index + 1, stepCount),
  ];
  return (
    <figure style={{ width: size.width }}>
      <div className="picture" style={{ minHeight: size.height }}>
        <PickingContext value={{ selected: frame.selected }}>
          <view.Picture {...frame} {...size} paper />
        </PickingContext>
      </div>
      <Legend meanings={legend} />
      <figcaption>
        <p>{narrate(view, frame.step, language)}</p>
        <small>
          <b>{name}</b> · {details.filter(Boolean).join(' · ')}
        </small>
      </figcaption>
    </figure>
  );
}

export function SheetView({ sheet, located }: { sheet: Sheet; located: Located[] }): ReactNode {
  const [header, ...rows] = sheet.table ?? [];
  return (
    <div className="sheet" style={{ gridTemplateColumns: `repeat(${sheet.columns}, auto)` }}>
      {sheet.panels.map((panel, index) => (
        <PanelView key={index} panel={panel} located={located[index]} size={sheet.columns > 1 ? BESIDE : ALONE} />
      ))}
      {header && <PlainTable header={header} rows={rows} />}
    </div>
  );
}
