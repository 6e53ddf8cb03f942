import { Download, FolderOpen, Redo2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { choosePath, type SiteSource } from '../../../shared/api/seo.ts';
import { EXAMPLE_WORKSHOP, historyEntry } from '../../../shared/labs/seo/workshop.ts';
import { EXAMPLE_CRAWL } from '../../../shared/sources.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { ActionMenu, type Action } from '../../controls/menu.tsx';
import { useWords } from '../../locales/language.ts';
import { call } from '../../shell/api.ts';
import { useEntry } from '../../shell/notebook.ts';
import { showFailure } from '../../shell/toasts.tsx';
import { CrawlPicker } from '../crawl/crawl-picker.tsx';
import { saveChanges, saveFolder, saveScreenshot, saveZip } from './exports.ts';
import { ProgressLine } from './parts.tsx';
import { openSource, startOver, travel, useOpening, useWorkshop } from './state.ts';
import { WORDS } from './words.ts';

function action(label: string, work: () => Promise<unknown>): Action {
  return { label, run: () => void work().catch(showFailure) };
}

function OpenMenu({ onOpen }: { onOpen: () => void }): ReactNode {
  const words = useWords(WORDS);
  const [crawl, setCrawl] = useState<string>();
  const open = (source: SiteSource): Promise<void> => openSource(source).then(onOpen);
  const browse = (kind: 'file' | 'folder') => async (): Promise<void> => {
    const path = await call(choosePath, kind);
    if (path !== null) await open({ kind: 'path', path });
  };
  const openExample = (): void => {
    startOver(EXAMPLE_WORKSHOP.name, EXAMPLE_WORKSHOP.original);
    onOpen();
  };
  const openCrawl = (id: string): void => {
    setCrawl(undefined);
    open({ kind: 'crawl', crawl: id }).catch(showFailure);
  };
  const actions = [
    action(words.openFolder, browse('folder')),
    action(words.openFile, browse('file')),
    { label: words.openCrawl, run: () => setCrawl(EXAMPLE_CRAWL) },
    { label: words.openExample, run: openExample },
  ];
  return (
    <>
      <ActionMenu label={words.open} icon={FolderOpen} actions={actions} />
      {crawl !== undefined && (
        <Dialog title={words.openCrawl.replace('…', '')} onClose={() => setCrawl(undefined)}>
          <div className="row">
            <CrawlPicker value={crawl} onChange={setCrawl} width={280} />
            <Button look="primary" onClick={() => openCrawl(crawl)}>
              {words.open}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Opening, undoing and exporting. Beside the walk-through, only opening. */
export function Toolbar({ isBrief, onOpen }: { isBrief: boolean; onOpen: () => void }): ReactNode {
  const words = useWords(WORDS);
  const { name } = useWorkshop();
  const { past, future } = useEntry(historyEntry);
  const { progress, cancel } = useOpening();
  const exports = [
    action(words.exportFolder, saveFolder),
    action(words.exportZip, saveZip),
    action(words.exportScreenshot, saveScreenshot),
    action(words.exportChanges, saveChanges),
  ];
  return (
    <>
      <b className="spacer ellipsis">{!isBrief && name}</b>
      {progress && <ProgressLine label={words.opening} progress={progress} />}
      {cancel && <Button onClick={cancel}>{words.cancel}</Button>}
      <OpenMenu onOpen={onOpen} />
      {!isBrief && (
        <>
          <div className="button-group">
            <Button icon={Undo2} label={words.undo} disabled={past.length === 0} onClick={() => travel('past')} />
            <Button icon={Redo2} label={words.redo} disabled={future.length === 0} onClick={() => travel('future')} />
          </div>
          <ActionMenu label={words.export} icon={Download} actions={exports} />
        </>
      )}
    </>
  );
}
