import { buildReport, type ReportFormat } from '../../shared/api/report.ts';
import { RemoteError } from '../../shared/errors.ts';
import { composeReport, reportName } from '../../shared/report/compose.ts';
import { gatherReport } from '../../shared/report/data.ts';
import { refreshSeoReport } from '../labs/seo/report.ts';
import { useLanguageStore } from '../locales/language.ts';
import { printDocument } from '../paper/print.ts';
import { call } from '../shell/api.ts';
import { flushNotebook, getEntry, useNotebook } from '../shell/notebook.ts';
import { saveAs } from '../shell/save-as.ts';
import { withProgress } from '../shell/task-dialog.tsx';
import { showFailure } from '../shell/toasts.tsx';
import { reportWords } from './words.ts';

/** The last edit of the homepage may not have reached the report yet. A fault there is told, and stops nothing. */
export function catchUpWithWorkshop(): Promise<void> {
  return refreshSeoReport().catch(showFailure);
}

export async function exportReport(format: ReportFormat | 'pdf'): Promise<void> {
  const { language } = useLanguageStore.getState();
  const { data, attachments } = await withProgress(reportWords[language].exporting, async (onEvent, signal) => {
    await catchUpWithWorkshop();
    if (format === 'pdf')
      return { data: await printDocument(composeReport(gatherReport(getEntry), language)), attachments: [] };
    // The engine reads the notebook, so what could not be saved would be missing from the file.
    if (!(await flushNotebook())) throw new RemoteError(useNotebook.getState().failure!);
    return call(buildReport, { format, language }, { onEvent, signal });
  });
  await saveAs(`${reportName(gatherReport(getEntry), language)}.${format}`, data, attachments);
}
