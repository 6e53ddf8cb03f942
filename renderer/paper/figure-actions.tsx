import { ChevronUp, Clapperboard, Copy, Grid2x2, ImageDown, NotebookPen, PenTool, Ruler } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { ActionMenu, type Action } from '../controls/menu.tsx';
import { useWords } from '../locales/language.ts';
import { showFailure } from '../shell/toasts.tsx';
import { useCommand } from '../shell/use-command.ts';
import { StripDialog, WidthDialog } from './figure-dialogs.tsx';
import { addToReport, copyFigure, saveGif, savePng, saveSvg, type Subject } from './figure.ts';
import { figureWords } from './words.ts';

/** The toolbar's ways of turning what is on the screen into a figure. */
export function FigureActions(subject: Subject): ReactNode {
  const words = useWords(figureWords);
  const [busy, setBusy] = useState(false);
  const [open, setOpen] = useState<{ Dialog: typeof StripDialog; subject: Subject }>();
  const disabled = busy || subject.shots.length === 0;
  const start = (work: () => Promise<void>): void => {
    setOpen(undefined);
    setBusy(true);
    work()
      .catch(showFailure)
      .finally(() => setBusy(false));
  };
  const action = (work: (shown: Subject) => Promise<void>) => (): void => void (disabled || start(() => work(subject)));
  useCommand('export-figure', action(savePng));
  useCommand('copy-figure', action(copyFigure));
  useCommand('add-to-report', action(addToReport));

  const ofOneRun: Action[] = [
    { label: words.strip, icon: Grid2x2, run: () => setOpen({ Dialog: StripDialog, subject }) },
    { label: words.gif, icon: Clapperboard, run: action(saveGif) },
  ];
  const actions: Action[] = [
    { label: words.copy, icon: Copy, run: action(copyFigure) },
    { label: words.copyAtWidth, icon: Ruler, run: () => setOpen({ Dialog: WidthDialog, subject }) },
    { label: words.svg, icon: PenTool, run: action(saveSvg) },
    ...(subject.shots.length === 1 ? ofOneRun : []),
  ];
  return (
    <>
      <div className="button-group" aria-busy={busy}>
        <Button icon={ImageDown} disabled={disabled} onClick={action(savePng)}>
          {words.export}
        </Button>
        <ActionMenu label={words.more} icon={ChevronUp} iconOnly disabled={disabled} actions={actions} />
      </div>
      <Button icon={NotebookPen} disabled={disabled} onClick={action(addToReport)}>
        {words.add}
      </Button>
      {open && <open.Dialog subject={open.subject} finish={start} onClose={() => setOpen(undefined)} />}
    </>
  );
}
