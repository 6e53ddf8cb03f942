import type { Command } from 'commander';
import { InputError } from '../../../shared/errors.ts';
import { checkIsPage, extractProblems, METHOD_PARAM, METHODS } from '../../../shared/labs/extract.ts';
import { MEGABYTE } from '../../../shared/limits.ts';
import { readParam } from '../../../shared/params.ts';
import type { Language } from '../../../shared/words.ts';
import { decodeText } from '../../algorithms/common/decode.ts';
import { extractBody } from '../../algorithms/extract/extract-body.ts';
import { printLines, readInput, userLanguage } from '../io.ts';

const MAX_FILE_BYTES = 32 * MEGABYTE;

async function readHtml(file: string): Promise<string> {
  const { text } = decodeText(await readInput(file, MAX_FILE_BYTES));
  checkIsPage(file, text);
  return text;
}

async function extract(files: string[], options: { algorithm: string; json?: boolean }): Promise<void> {
  const method = readParam(METHOD_PARAM, options.algorithm, 'algorithm');
  const problems: InputError[] = [];
  let separator = '';
  for (const file of files) {
    // One unreadable file does not cost the others their results.
    const html = await readHtml(file).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      problems.push(error);
    });
    if (html === undefined) continue;
    const { title, text } = extractBody(html, method);
    if (text === '') console.error(extractProblems.noBody(file)[userLanguage()]);
    if (options.json) await printLines([JSON.stringify({ file, title, text })]);
    else if (text !== '') {
      await printLines([separator + text]);
      separator = '\n';
    }
  }
  if (problems.length === 0) return;
  const joined = (language: Language): string => problems.map(({ text }) => text[language]).join('\n');
  throw new InputError({ zh: joined('zh'), en: joined('en') });
}

export function configure(command: Command): void {
  command
    .description('Print the body text of web pages, without their menus, adverts and comments.')
    .argument('<file...>', 'HTML files in any charset, up to 32 MB each; - is standard input')
    .option('--algorithm <name>', METHODS.join(', '), METHOD_PARAM.initial)
    .option('--json', 'print {file, title, text} for each file')
    .action(extract);
}
