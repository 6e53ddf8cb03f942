import { buildReport, type ReportFormat } from '../../shared/api/report.ts';
import { RemoteError } from '../../shared/errors.ts';
import { composeReport, reportName } from '../../shared/report/compose.ts';
import { gatherReport } from '../../shared/report/data.ts';
import { useLanguageStore } from '../locales/language.ts';
import { printDocument } from '../paper/print.ts';
import { call } from '../shell/api.ts';
import { flushNotebook, getEntry, useNotebook } from '../shell/notebook.ts';
import { saveAs } from '../shell/save-as.ts';
import { withProgress } from '../shell/task-dialog.tsx';
import { reportWords } from './words.ts';

export async function exportReport(format: ReportFormat | 'pdf'): Promise<void> {
  const { language } = useLanguageStore.getState();
  const report = gatherReport(getEntry);
  const { data, attachments } = await withProgress(reportWords[language].exporting, async (onEvent, signal) => {
    if (format === 'pdf') return { data: await printDocument(composeReport(report, language)), attachments: [] };
    // The engine reads the notebook, so what could not be saved would be missing from the file.
    if (!(await flushNotebook())) throw new RemoteError(useNotebook.getState().failure!);
    return call(buildReport, { format, language }, { onEvent, signal });
  });
  await saveAs(`${reportName(report, language)}.${format}`, data, attachments);
}
