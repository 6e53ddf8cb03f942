import { ChevronUp, Copy, ImageDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { defineWords } from '../../shared/words.ts';
import { Button } from '../controls/button.tsx';
import { ActionMenu } from '../controls/menu.tsx';
import { useWords, wordsNow } from '../locales/language.ts';
import { saveAs } from '../shell/save-as.ts';
import { showFailure, showToast } from '../shell/toasts.tsx';
import { useCommand } from '../shell/use-command.ts';
import { printSheet, sheetOf, type Print, type Shot } from './print.ts';

const figureWords = defineWords({
  zh: { export: '导出图片', more: '更多导出方式', copy: '复制图片' },
  en: { export: 'Export figure', more: 'More ways to export', copy: 'Copy figure' },
});

function fileName(shots: Shot[]): string {
  return shots.map(({ trace, index }) => `${wordsNow(trace.located.view.words).name}-${index + 1}`).join('_');
}

async function copy({ png }: Print): Promise<void> {
  await navigator.clipboard.write([
    new ClipboardItem({ 'image/png': new Blob([png as BlobPart], { type: 'image/png' }) }),
  ]);
  showToast({
    text: { zh: '图片已复制，可以粘贴到 Word 里。', en: 'The figure is copied, ready to paste into Word.' },
  });
}

interface FigureActionsProps {
  /** What is on the screen: one step, or two when comparing. */
  shots: Shot[];
  table?: string[][];
}

/** The toolbar's ways of turning what is on the screen into a figure. */
export function FigureActions({ shots, table }: FigureActionsProps): ReactNode {
  const words = useWords(figureWords);
  const [busy, setBusy] = useState(false);
  const disabled = busy || shots.length === 0;
  const printed = (use: (print: Print) => Promise<void>) => (): void => {
    if (disabled) return;
    setBusy(true);
    printSheet(sheetOf(shots, table))
      .then(use)
      .catch(showFailure)
      .finally(() => setBusy(false));
  };
  const save = printed(({ png }) => saveAs(`${fileName(shots)}.png`, png));
  useCommand('export-figure', save);
  useCommand('copy-figure', printed(copy));
  return (
    <div className="button-group">
      <Button icon={ImageDown} disabled={disabled} onClick={save}>
        {words.export}
      </Button>
      <ActionMenu
        label={words.more}
        icon={ChevronUp}
        iconOnly
        disabled={disabled}
        actions={[{ label: words.copy, icon: Copy, run: printed(copy) }]}
      />
    </div>
  );
}
