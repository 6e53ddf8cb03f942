import { Option, type Command } from 'commander';
import { extname } from 'node:path';
import { InputError } from '../../../shared/errors.ts';
import { LANGUAGES, type Language } from '../../../shared/words.ts';
import { writeWhole } from '../../engine/files.ts';
import { createNotebook, openNotebook } from '../../engine/notebook/database.ts';
import { build } from '../../engine/report/build.ts';

async function writeReport(
  path: string | undefined,
  { out, language }: { out: string; language: Language },
): Promise<void> {
  const format = extname(out).slice(1).toLowerCase();
  if (format !== 'docx' && format !== 'md') {
    throw new InputError({
      zh: `--out 的文件名应以 .docx 或 .md 结尾，不能是“${out}”。PDF 请在窗口里导出。`,
      en: `--out must end in .docx or .md, not “${out}”. A PDF is exported from the window.`,
    });
  }
  using notebook = path === undefined ? createNotebook(':memory:') : openNotebook(path);
  const { data, attachments } = await build(notebook, format, language);
  await writeWhole(out, data, attachments);
}

export function configure(command: Command): void {
  command
    .description('Write the lab report of a notebook, or the blank form.')
    .argument('[notebook]', 'a .spiderlab file')
    .requiredOption('--out <file>', 'a .docx file, or a .md file whose pictures go into images/ beside it')
    .addOption(new Option('--language <language>', 'of the form').choices(LANGUAGES).default('zh'))
    .action(writeReport);
}
