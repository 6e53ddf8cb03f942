import { findWords, importDictionary, readBody, readText } from '../../../shared/api/segment.ts';
import { InputError } from '../../../shared/errors.ts';
import { NO_TEXT } from '../../../shared/labs/segment/problems.ts';
import { readPage } from '../../algorithms/crawl/read-page.ts';
import { extractBody } from '../../algorithms/extract/extract-body.ts';
import { Matches, type Dictionary } from '../../algorithms/segment/dictionary.ts';
import { readDictionary } from '../../algorithms/segment/read-dictionary.ts';
import { eachSentence } from '../../algorithms/segment/sentence.ts';
import { loadPage } from '../crawl/load-page.ts';
import { handle } from '../handle.ts';
import { putBlob } from '../notebook/blobs.ts';
import { studentDictionary } from './student-dictionary.ts';
import { textOfFile } from './text-file.ts';

function wordsWithin(text: string, dictionary: Dictionary): string[] {
  const words = new Set<string>();
  const found = new Matches();
  eachSentence(text, false, (sentence) => {
    for (let start = 0; start < sentence.length; start++) {
      const count = dictionary.match(sentence, start, found);
      for (let word = count - 1; word >= 0; word--) words.add(sentence.slice(start, found.ends[word]));
    }
  });
  return [...words];
}

export const handlers = [
  handle(importDictionary, (bytes, { notebook }) => {
    const size = new Set(readDictionary(textOfFile(bytes)).map(({ word }) => word)).size;
    return { size, blob: putBlob(notebook, bytes) };
  }),
  handle(findWords, ({ dictionary: edits, text }, { notebook }) => {
    const dictionary = studentDictionary(edits, notebook);
    return {
      size: dictionary.size,
      entries: wordsWithin(text, dictionary).flatMap((word) => dictionary.entry(word) ?? []),
    };
  }),
  handle(readBody, async (page, context) => {
    const { html, url = 'about:blank', charset } = await loadPage(page, context);
    // A home page or a list has no body, but its headlines are still worth cutting.
    const text = extractBody(html).text.trim() || readPage(html, { url, charset }, true).text.trim();
    if (text === '') throw new InputError(NO_TEXT);
    return text;
  }),
  handle(readText, textOfFile),
];
