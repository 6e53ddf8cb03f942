import { zipSync } from 'fflate';
import filenamify from 'filenamify';
import type { DatabaseSync } from 'node:sqlite';
import type { Progress } from '../../../shared/api/call.ts';
import type { ReportFormat } from '../../../shared/api/report.ts';
import type { Attachment } from '../../../shared/api/shell.ts';
import { InputError } from '../../../shared/errors.ts';
import { composeReport } from '../../../shared/report/compose.ts';
import { gatherReport } from '../../../shared/report/data.ts';
import type { FigureBlock } from '../../../shared/report/document.ts';
import type { Language } from '../../../shared/words.ts';
import { getBlob } from '../notebook/blobs.ts';
import { getEntry } from '../notebook/entries.ts';
import { notebookProblems } from '../notebook/problems.ts';

const MAX_NAME_CHARACTERS = 60;

export interface BuiltReport {
  data: Uint8Array;
  attachments: Attachment[];
}

// Named by content, so that exporting into a folder never replaces another report's picture with a different one.
function imageName({ image }: FigureBlock): string {
  return `${image.slice(0, 16)}.png`;
}

export async function build(
  notebook: DatabaseSync,
  format: ReportFormat,
  language: Language,
  onProgress?: (progress: Progress) => void,
): Promise<BuiltReport> {
  const data = gatherReport((entry) => getEntry(notebook, entry));
  const blocks = composeReport(data, language);
  const figures = blocks.filter((block) => block.type === 'figure');
  let done = 0;
  const imageOf = ({ image, caption }: FigureBlock): Uint8Array => {
    const png = getBlob(notebook, image);
    // The hash becomes a file name, so one from somebody else's notebook must not be a path.
    if (!png || !/^[\da-f]+$/.test(image)) throw new InputError(notebookProblems.damagedPart(caption));
    // One more than the figures, for packing the file.
    onProgress?.({ done: ++done, total: figures.length + 1 });
    return png;
  };

  if (format === 'docx') {
    const { toDocx } = await import('./docx.ts');
    return { data: await toDocx(blocks, imageOf, data.student.name), attachments: [] };
  }
  if (format === 'md') {
    const { toMarkdown } = await import('./markdown.ts');
    const text = toMarkdown(blocks, (figure) => `images/${imageName(figure)}`);
    const attachments = figures.map((figure) => ({ folder: 'images', name: imageName(figure), data: imageOf(figure) }));
    return { data: Buffer.from(text), attachments };
  }
  const files = figures.map((figure) => [
    `${filenamify(figure.caption, { replacement: '_', maxLength: MAX_NAME_CHARACTERS })}.png`,
    imageOf(figure),
  ]);
  // A PNG is compressed already.
  return { data: zipSync(Object.fromEntries(files), { level: 0 }), attachments: [] };
}
