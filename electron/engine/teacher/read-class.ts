import { readdir } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import type { Progress } from '../../../shared/api/call.ts';
import type { Submission } from '../../../shared/api/teacher.ts';
import { InputError, toFailure } from '../../../shared/errors.ts';
import { composeReport } from '../../../shared/report/compose.ts';
import { gatherReport } from '../../../shared/report/data.ts';
import { explainFileError, readBytes } from '../files.ts';
import { openNotebook } from '../notebook/database.ts';
import { getEntry } from '../notebook/entries.ts';
import { assess } from './assess.ts';
import { closestClassmates } from './closeness.ts';
import { MAX_DOCX_BYTES, readDocx, type Part } from './read-docx.ts';

const MAX_REPORTS = 1000;
const MAX_FOLDER_DEPTH = 4;
const MAX_ENTRIES = 50_000;
// The last five cannot be read, but are listed so that nobody seems to have handed in nothing.
const REPORT = /\.(docx|spiderlab|doc|wps|pdf|zip|rar)$/i;
// Word's lock files, and what macOS leaves on a USB stick.
const LITTER = /^(~\$|\.)/;

const TOO_MANY = {
  zh: `这个文件夹太大了：最多 ${MAX_REPORTS} 份报告、${MAX_ENTRIES} 个文件。请按班级分开。`,
  en: `This folder is too large: the limit is ${MAX_REPORTS} reports among ${MAX_ENTRIES} files. Split it by class.`,
};
const NO_REPORTS = {
  zh: '这个文件夹里没有 .docx 报告或 .spiderlab 实验本。',
  en: 'This folder holds no .docx report and no .spiderlab notebook.',
};
const OTHER_FORMAT = {
  zh: '只能读 .docx 和 .spiderlab 文件。请先解压，或者另存为 .docx。',
  en: 'Only .docx and .spiderlab files can be read. Unpack it, or save it as .docx.',
};

async function listReports(folder: string): Promise<string[]> {
  const reports: string[] = [];
  let seen = 0;
  const walk = async (inside: string, depth: number): Promise<void> => {
    const entries = await readdir(join(folder, inside), { withFileTypes: true }).catch((error) => {
      if (depth === 0) throw explainFileError(error, folder, 'read');
      return [];
    });
    for (const entry of entries.filter(({ name }) => !LITTER.test(name))) {
      if (entry.isFile() && REPORT.test(entry.name)) reports.push(join(inside, entry.name));
      if (++seen > MAX_ENTRIES || reports.length > MAX_REPORTS) throw new InputError(TOO_MANY);
      if (entry.isDirectory() && depth < MAX_FOLDER_DEPTH) await walk(join(inside, entry.name), depth + 1);
    }
  };
  await walk('', 0);
  return reports.sort(new Intl.Collator('zh', { numeric: true }).compare);
}

/** A notebook is read as the report that it would export, so that both kinds are judged alike. */
function readNotebook(path: string): Part[] {
  using notebook = openNotebook(path, { readOnly: true });
  const blocks = composeReport(
    gatherReport((entry) => getEntry(notebook, entry)),
    'zh',
  );
  return blocks.map((block) =>
    block.type === 'table' ? [block.header, ...block.rows] : block.type === 'figure' ? block.caption : block.text,
  );
}

async function readSubmission(folder: string, file: string): Promise<Omit<Submission, 'closeTo'>> {
  const path = join(folder, file);
  try {
    const kind = extname(file).toLowerCase();
    if (kind === '.spiderlab') return { file, ...assess(readNotebook(path)) };
    if (kind === '.docx') return { file, ...assess(readDocx(await readBytes(path, MAX_DOCX_BYTES), basename(file))) };
    throw new InputError(OTHER_FORMAT);
  } catch (error) {
    return { file, name: '', id: '', className: '', missing: [], writing: [], problem: toFailure(error).text };
  }
}

/** Reads every report in a folder and changes none. One that cannot be read is listed with the reason. */
export async function readClassFolder(folder: string, onProgress: (progress: Progress) => void): Promise<Submission[]> {
  const files = await listReports(folder);
  if (files.length === 0) throw new InputError(NO_REPORTS);
  const submissions = [];
  for (const file of files) {
    submissions.push(await readSubmission(folder, file));
    onProgress({ done: submissions.length, total: files.length });
  }
  const close = closestClassmates(submissions);
  return submissions.map((submission, index) => ({ ...submission, closeTo: close[index] }));
}
