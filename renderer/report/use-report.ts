import { useShallow } from 'zustand/react/shallow';
import { gatherReport, type ReportData } from '../../shared/report/data.ts';
import { writingEntry, type Writing } from '../../shared/report/entries.ts';
import { getEntry, updateEntry, useNotebook } from '../shell/notebook.ts';

export function useReport(): ReportData {
  return useNotebook(useShallow(() => gatherReport(getEntry)));
}

export function changeWriting(change: (writing: Writing) => Partial<Writing>): void {
  updateEntry(writingEntry, (writing) => ({ ...writing, ...change(writing) }));
}
