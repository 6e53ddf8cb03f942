import { ChevronDown, Eye, FileDown, PenLine, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type ClipboardEvent, type DragEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { composeReport } from '../../shared/report/compose.ts';
import { OTHER_TOPIC } from '../../shared/report/entries.ts';
import { Button } from '../controls/button.tsx';
import { ActionMenu } from '../controls/menu.tsx';
import { useLanguage } from '../locales/language.ts';
import { showFailure } from '../shell/toasts.tsx';
import { ChecklistPanel } from './checklist-panel.tsx';
import { DocumentView } from './document-view.tsx';
import { catchUpWithWorkshop, exportReport } from './export.ts';
import { undoFigureChange, useFigureHistory } from './figures.ts';
import { addPictures } from './pictures.ts';
import { ReportForm } from './report-form.tsx';
import './report.css';
import { useReport } from './use-report.ts';
import { reportWords } from './words.ts';

function topicAt(target: EventTarget): string | undefined {
  return (target as Element).closest<HTMLElement>('[data-topic]')?.dataset.topic;
}

function pastePictures(event: ClipboardEvent): void {
  const { files, types } = event.clipboardData;
  // Word puts a picture of copied text on the clipboard too, and then it is the text that is meant.
  if (files.length === 0 || (types.includes('text/plain') && (event.target as Element).matches('textarea, input')))
    return;
  event.preventDefault();
  addPictures([...files], topicAt(event.target) ?? OTHER_TOPIC).catch(showFailure);
}

function dropPictures(event: DragEvent): void {
  const topic = topicAt(event.target);
  if (!topic || event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  addPictures([...event.dataTransfer.files], topic).catch(showFailure);
}

export default function ReportPage(): ReactNode {
  const language = useLanguage();
  const words = reportWords[language];
  const data = useReport();
  const canUndo = useFigureHistory(({ places }) => places.length > 0);
  const [previewing, setPreviewing] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => void catchUpWithWorkshop(), []);
  const reveal = (selector: string): void => {
    flushSync(() => setPreviewing(false));
    const part = body.current?.querySelector(selector);
    part?.scrollIntoView({ block: 'start' });
    part?.querySelector<HTMLElement>('input[type=text], textarea')?.focus({ preventScroll: true });
  };
  const exporter = (format: Parameters<typeof exportReport>[0]) => (): void =>
    void exportReport(format).catch(showFailure);
  return (
    <div className="report" onPaste={pastePictures} onDrop={dropPictures}>
      <header className="row card">
        <div className="button-group">
          <Button icon={PenLine} aria-pressed={!previewing} onClick={() => setPreviewing(false)}>
            {words.edit}
          </Button>
          <Button icon={Eye} aria-pressed={previewing} onClick={() => setPreviewing(true)}>
            {words.preview}
          </Button>
        </div>
        <Button icon={Undo2} title={words.undoHint} disabled={!canUndo} onClick={undoFigureChange}>
          {words.undo}
        </Button>
        <span className="spacer" />
        <ActionMenu
          label={words.otherFormats}
          icon={ChevronDown}
          actions={(['pdf', 'md', 'zip'] as const).map((format) => ({
            label: words.formats[format],
            run: exporter(format),
          }))}
        />
        <Button look="primary" icon={FileDown} onClick={exporter('docx')}>
          {words.exportWord}
        </Button>
      </header>
      <div
        ref={body}
        key={String(previewing)}
        className="report-body"
        role="group"
        aria-label={previewing ? words.preview : words.edit}
        tabIndex={0}
      >
        {previewing ? <DocumentView blocks={composeReport(data, language)} /> : <ReportForm data={data} />}
      </div>
      <ChecklistPanel data={data} reveal={reveal} />
    </div>
  );
}
