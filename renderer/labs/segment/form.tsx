import { useState, type ReactNode } from 'react';
import { readBody, readText } from '../../../shared/api/segment.ts';
import { InputError, toFailure, type Failure } from '../../../shared/errors.ts';
import { MAX_TEXT_CHARACTERS, type SegmentInput } from '../../../shared/labs/segment/index.ts';
import { textTooLong } from '../../../shared/labs/segment/problems.ts';
import type { Handoff, PageSource } from '../../../shared/sources.ts';
import { defineWords } from '../../../shared/words.ts';
import { Problems } from '../../controls/field.tsx';
import { TextArea } from '../../controls/fields.tsx';
import { FileButton, MAX_TEXT_FILE_BYTES, readFileBytes } from '../../controls/file-button.tsx';
import { useWords } from '../../locales/language.ts';
import { call } from '../../shell/api.ts';
import { PageList } from '../crawl/page-picker.tsx';
import type { FormProps } from '../lab.ts';
import { withText } from './examples.ts';

const WORDS = defineWords({
  zh: { text: '文本', hint: '输入或粘贴一句话、一篇文章', open: '打开文本文件' },
  en: { text: 'Text', hint: 'Type or paste a sentence or an article', open: 'Open a text file' },
});

export async function readFile(file: File): Promise<string> {
  return call(readText, await readFileBytes(file, MAX_TEXT_FILE_BYTES));
}

/** Refuses a text from a file or a page before it replaces what the student had. */
export function checkedText(text: string): string {
  if (text.length > MAX_TEXT_CHARACTERS) throw new InputError(textTooLong(MAX_TEXT_CHARACTERS));
  return text;
}

export async function accept(handoff: Handoff, current: SegmentInput): Promise<SegmentInput | undefined> {
  if (handoff.kind === 'crawl') {
    const { crawl, url } = handoff;
    const input = { ...current, crawl };
    return url === undefined ? input : accept({ kind: 'page', page: { kind: 'web', url, snapshot: crawl }, title: '' }, input);
  }
  return withText(current, checkedText(handoff.kind === 'text' ? handoff.text : await call(readBody, handoff.page)));
}

export function Form({ input, change, apply }: FormProps<SegmentInput>): ReactNode {
  const words = useWords(WORDS);
  const open = async ([file]: File[]): Promise<void> => {
    const text = await readFile(file);
    apply(withText(input, checkedText(/\.html?$/i.test(file.name) ? await call(readBody, { kind: 'html', name: file.name, html: text }) : text)));
  };
  return (
    <>
      <TextArea label={words.text} name="text" placeholder={words.hint} value={input.text} onChange={(text) => change(withText(input, text))} grow />
      <FileButton accept=".txt,.md,.csv,.html,.htm" label={words.open} onFiles={open} />
    </>
  );
}

export function PageTool({ input, apply, close }: FormProps<SegmentInput> & { close: () => void }): ReactNode {
  const [failure, setFailure] = useState<Failure>();
  const pick = async (page: PageSource & { kind: 'web' }): Promise<void> => {
    apply({ ...withText(input, checkedText(await call(readBody, page))), crawl: page.snapshot });
    close();
  };
  return (
    <Problems failure={failure}>
      <PageList crawl={input.crawl} onPick={(page) => void pick(page).catch((error) => setFailure(toFailure(error)))} />
    </Problems>
  );
}
