import type { Command } from 'commander';
import { MAX_DICTIONARY_BYTES } from '../../../shared/labs/segment/dictionary.ts';
import { matchingParams } from '../../../shared/labs/segment/index.ts';
import { METHODS, type MethodId } from '../../../shared/labs/segment/methods.ts';
import { MEGABYTE } from '../../../shared/limits.ts';
import { choice, readParam } from '../../../shared/params.ts';
import type { Localised } from '../../../shared/words.ts';
import type { Dictionary } from '../../algorithms/segment/dictionary.ts';
import { dictionaryOf, EditedDictionary } from '../../algorithms/segment/edited-dictionary.ts';
import { readDictionary } from '../../algorithms/segment/read-dictionary.ts';
import { linesOf, Segmenter } from '../../algorithms/segment/segmenter.ts';
import { readBytes } from '../../engine/files.ts';
import { builtInDictionary } from '../../engine/segment/built-in.ts';
import { makeMethod } from '../../engine/segment/methods.ts';
import { textOfFile } from '../../engine/segment/text-file.ts';
import { printLines, readInput } from '../io.ts';

const MAX_INPUT_BYTES = 200 * MEGABYTE;

const algorithmParam = choice<MethodId>({
  label: { zh: '算法', en: 'The algorithm' },
  initial: 'dag',
  options: Object.fromEntries(METHODS.map((id) => [id, { zh: id, en: id }])) as Record<MethodId, Localised>,
});

interface Options {
  algorithm: string;
  dictionary?: string;
  add?: string;
  window?: string;
  plain?: boolean;
  json?: boolean;
}

async function loadDictionary({ dictionary, add }: Options): Promise<Dictionary> {
  const read = async (file: string): Promise<string> => textOfFile(await readBytes(file, MAX_DICTIONARY_BYTES));
  const base = dictionary === undefined ? builtInDictionary() : dictionaryOf(readDictionary(await read(dictionary)));
  return add === undefined ? base : new EditedDictionary(base, readDictionary(await read(add)));
}

function* segmentLines(text: string, segmenter: Segmenter, json = false): Generator<string> {
  for (const line of linesOf(text)) {
    const words = segmenter.words(line);
    yield json ? JSON.stringify({ words }) : words.join(' ');
  }
}

export function configure(command: Command): void {
  command
    .description('Segment Chinese text: one line for each input line, words separated by a space.')
    .argument('[file]', 'a text file in any common encoding, up to 200 MB; standard input if left out')
    .option('--algorithm <name>', METHODS.join(', '), algorithmParam.initial)
    .option('--dictionary <file>', 'replace the built-in dictionary; each line: word [frequency] [part of speech]')
    .option('--add <file>', 'add these words to the dictionary; a frequency of 0 removes a word')
    .option('--window <n>', "the longest word that maximum matching tries (default: the dictionary's longest)")
    .option('--plain', 'the textbook form: no folding, and no rules for numbers, Latin text or URLs')
    .option('--json', 'print {words} for each line')
    .action(async (file: string | undefined, options: Options) => {
      const id = readParam(algorithmParam, options.algorithm, 'algorithm');
      const window =
        options.window === undefined ? undefined : readParam(matchingParams.window, options.window, 'window');
      const dictionary = await loadDictionary(options);
      const text = textOfFile(await readInput(file, MAX_INPUT_BYTES));
      const { plain, json } = options;
      await printLines(
        segmentLines(text, new Segmenter(makeMethod(id, { text, dictionary, plain, window }), plain), json),
      );
    });
}
