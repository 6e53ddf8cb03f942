import { Minus, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { findWords, importDictionary } from '../../../shared/api/segment.ts';
import { defineEntry } from '../../../shared/entry.ts';
import { InputError, toFailure, type Failure } from '../../../shared/errors.ts';
import { MAX_DICTIONARY_BYTES, MAX_WORD_LENGTH, type WordEntry } from '../../../shared/labs/segment/dictionary.ts';
import { dictionaryEditsSchema, NO_EDITS, type DictionaryEdits } from '../../../shared/labs/segment/edits.ts';
import type { SegmentInput, SegmentResult } from '../../../shared/labs/segment/index.ts';
import { WORD_PROBLEM } from '../../../shared/labs/segment/problems.ts';
import { integer, readParam } from '../../../shared/params.ts';
import { defineWords } from '../../../shared/words.ts';
import { Button } from '../../controls/button.tsx';
import { Problems } from '../../controls/field.tsx';
import { Checkbox, TextField } from '../../controls/fields.tsx';
import { FileButton, readFileBytes } from '../../controls/file-button.tsx';
import { Section } from '../../figures/facts.tsx';
import { useWords } from '../../locales/language.ts';
import { call } from '../../shell/api.ts';
import { setEntry, useEntry } from '../../shell/notebook.ts';
import { useCall } from '../../shell/use-call.ts';
import type { FormProps, Frame } from '../lab.ts';

const WORDS = defineWords({
  zh: {
    word: '词',
    frequency: '词频',
    optional: '可不填',
    add: '添加',
    remove: '删除',
    now: '现在的切分',
    found: (size: number | undefined) => `文中查得到的词和词频（词典共 ${size ?? '…'} 个词）`,
    removeWord: (word: string) => `从词典删除“${word}”`,
    changes: '我的修改',
    undo: (word: string) => `撤销对“${word}”的修改`,
    none: '还没有。修改对三种最大匹配、最大概率路径和感知机有效；互信息和 HMM 不查词典。',
    restore: '换回我上次的词典',
    file: '词典文件',
    load: '导入词典…',
    format: 'TXT 或 CSV，每行一个词，后面可跟词频和词性。',
    size: (size: number) => `${size} 个词`,
    replaces: '只用它，不用内置词典',
    unload: '移除导入的词典',
  },
  en: {
    word: 'Word',
    frequency: 'Frequency',
    optional: 'optional',
    add: 'Add',
    remove: 'Remove',
    now: 'The cut now',
    found: (size) => `Words found in the text, with their frequencies (of ${size ?? '…'} words)`,
    removeWord: (word) => `Remove ${word} from the dictionary`,
    changes: 'My changes',
    undo: (word) => `Undo the change to ${word}`,
    none: 'None yet. Changes reach maximum matching, the word graph and the perceptron; the other two use no dictionary.',
    restore: 'Bring back my last dictionary',
    file: 'Dictionary file',
    load: 'Import…',
    format: 'TXT or CSV: one word a line, then optionally its frequency and part of speech.',
    size: (size) => `${size} words`,
    replaces: 'Use it instead of the built-in one',
    unload: 'Remove the imported dictionary',
  },
});

/** An example brings its own, untouched dictionary, so the student's is also kept here. */
const lastEdits = defineEntry('segment.dictionary', dictionaryEditsSchema, NO_EDITS);
const frequencyParam = integer({ label: { zh: '词频', en: 'The frequency' }, initial: 1, min: 1, max: 1_000_000_000 });
const SEARCHED_CHARACTERS = 60;
const SHOWN_CHARACTERS = 90;

interface EditsProps {
  edits: DictionaryEdits;
  save: (edits: DictionaryEdits) => void;
}

function isUntouched({ added, removed, imported }: DictionaryEdits): boolean {
  return added.length + removed.length === 0 && !imported;
}

function without(edits: DictionaryEdits, word: string): DictionaryEdits {
  return { ...edits, added: edits.added.filter((entry) => entry.word !== word), removed: edits.removed.filter((other) => other !== word) };
}

function adding(edits: DictionaryEdits, entry: WordEntry): DictionaryEdits {
  const rest = without(edits, entry.word);
  return { ...rest, added: [...rest.added, entry] };
}

function removing(edits: DictionaryEdits, word: string): DictionaryEdits {
  const rest = without(edits, word);
  return { ...rest, removed: [...rest.removed, word] };
}

function Chip({ tone, label, onClick, children }: { tone: string; label: string; onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <button type="button" className={`chip box segment-chip tone-${tone}`} aria-label={label} title={label} onClick={onClick}>
      {children}
      <X />
    </button>
  );
}

function WordForm({ edits, save }: EditsProps): ReactNode {
  const words = useWords(WORDS);
  const [typed, setTyped] = useState('');
  const [frequency, setFrequency] = useState('');
  const [failure, setFailure] = useState<Failure>();
  const submit = (edit: (word: string) => DictionaryEdits): void => {
    try {
      const word = typed.trim();
      if (!/^\S+$/.test(word) || word.length > MAX_WORD_LENGTH) throw new InputError(WORD_PROBLEM, 'word');
      save(edit(word));
      setTyped('');
      setFrequency('');
      setFailure(undefined);
    } catch (error) {
      setFailure(toFailure(error));
    }
  };
  const add = (word: string): DictionaryEdits =>
    adding(edits, { word, frequency: frequency.trim() === '' ? undefined : readParam(frequencyParam, frequency, 'frequency') });
  return (
    <Problems failure={failure}>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          submit(add);
        }}
      >
        <TextField label={words.word} name="word" value={typed} onChange={setTyped} grow />
        <TextField label={words.frequency} name="frequency" placeholder={words.optional} value={frequency} onChange={setFrequency} width={100} />
        <Button type="submit" look="primary" icon={Plus}>
          {words.add}
        </Button>
        <Button icon={Minus} onClick={() => submit((word) => removing(edits, word))}>
          {words.remove}
        </Button>
      </form>
    </Problems>
  );
}

function Import({ edits, save }: EditsProps): ReactNode {
  const words = useWords(WORDS);
  const [failure, setFailure] = useState<Failure>();
  const { imported } = edits;
  const load = async ([file]: File[]): Promise<void> => {
    try {
      const stored = await call(importDictionary, await readFileBytes(file, MAX_DICTIONARY_BYTES));
      save({ ...edits, imported: { ...stored, name: file.name, replaces: imported?.replaces ?? false } });
      setFailure(undefined);
    } catch (error) {
      setFailure(toFailure(error));
    }
  };
  return (
    <Section title={words.file}>
      <Problems failure={failure}>
        <div className="row">
          <FileButton accept=".txt,.csv,.tsv,.dic,.dict,.utf8" onFiles={load}>
            {words.load}
          </FileButton>
          {imported ? (
            <>
              <Chip tone="done" label={words.unload} onClick={() => save({ ...edits, imported: undefined })}>
                {imported.name} · {words.size(imported.size)}
              </Chip>
              <Checkbox label={words.replaces} value={imported.replaces} onChange={(replaces) => save({ ...edits, imported: { ...imported, replaces } })} />
            </>
          ) : (
            <span className="hint">{words.format}</span>
          )}
        </div>
      </Problems>
    </Section>
  );
}

export function DictionaryTool({ input, apply, frame }: FormProps<SegmentInput> & { frame: Frame<SegmentInput> | undefined }): ReactNode {
  const words = useWords(WORDS);
  const edits = input.dictionary;
  const last = useEntry(lastEdits);
  const save = (dictionary: DictionaryEdits): void => {
    setEntry(lastEdits, dictionary);
    apply({ ...input, dictionary });
  };
  const { value: found } = useCall(findWords, { dictionary: edits, text: input.text.trim().slice(0, SEARCHED_CHARACTERS) });
  const cut = (frame?.result as Partial<SegmentResult> | undefined)?.text;
  const changes = [
    ...edits.added.map(({ word, frequency = '' }) => ({ word, tone: 'done', text: `+ ${word} ${frequency}` })),
    ...edits.removed.map((word) => ({ word, tone: 'rejected', text: `− ${word}` })),
  ];
  return (
    <div className="stack segment-dialog">
      {frame?.result === undefined || cut !== undefined ? (
        <Section title={words.now}>
          <p className="segment-preview ellipsis" role="status" aria-label={words.now}>
            {cut?.trim().slice(0, SHOWN_CHARACTERS).replace(/\s+/g, ' / ')}
          </p>
        </Section>
      ) : null}
      <WordForm edits={edits} save={save} />
      <Section title={words.found(found?.size)}>
        <div className="chips segment-list">
          {found?.entries
            .filter(({ word }) => word.length > 1)
            .map(({ word, frequency, tag }) => (
              <Chip key={word} tone="idle" label={words.removeWord(word)} onClick={() => save(removing(edits, word))}>
                <b>{word}</b> {frequency} {tag}
              </Chip>
            ))}
        </div>
      </Section>
      <Section title={words.changes}>
        <div className="chips segment-list">
          {changes.length === 0 && <span className="hint">{words.none}</span>}
          {changes.map(({ word, tone, text }) => (
            <Chip key={word} tone={tone} label={words.undo(word)} onClick={() => save(without(edits, word))}>
              {text}
            </Chip>
          ))}
          {isUntouched(edits) && !isUntouched(last) && <Button onClick={() => save(last)}>{words.restore}</Button>}
        </div>
      </Section>
      <Import edits={edits} save={save} />
    </div>
  );
}
