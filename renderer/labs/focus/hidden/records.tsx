import { useState, type ReactNode } from 'react';
import { listTexts } from '../../../../shared/api/focus.ts';
import { urlLabel } from '../../../../shared/labs/crawl/url-label.ts';
import {
  regionsAlgorithm,
  valuesOf,
  wrapperAlgorithm,
  type RecordsInput,
  type Table,
} from '../../../../shared/labs/focus/hidden.ts';
import { CATALOGUE_FORM_URL } from '../../../../shared/practice-web.ts';
import { pickOne } from '../../../../shared/random.ts';
import { PRACTICE_CRAWL, type PageSource } from '../../../../shared/sources.ts';
import { Button } from '../../../controls/button.tsx';
import { Problems } from '../../../controls/field.tsx';
import { Select, TextField } from '../../../controls/fields.tsx';
import { useWords } from '../../../locales/language.ts';
import { useCall } from '../../../shell/use-call.ts';
import { withFreshSnapshot } from '../../crawl/family.tsx';
import { defineFamily, defineView, type Figure, type FormProps } from '../../lab.ts';
import { Delimiters, RegionsPicture, WrapperPicture } from './records-pictures.tsx';
import { recordsLabels, regionsWords, wrapperWords } from './records-words.ts';
import { ExportTable } from './table.tsx';

const SEPARATOR = ' | ';

function nameOfPage(page: PageSource): string {
  return page.kind === 'web' ? page.url : page.name;
}

function ExampleFields({ input, change }: FormProps<RecordsInput>): ReactNode {
  const words = useWords(recordsLabels);
  return input.examples.map((example, index) => (
    <TextField
      key={index}
      name={`example${index}`}
      label={words.example(index + 1)}
      grow
      value={example}
      onChange={(text) => change({ ...input, examples: input.examples.with(index, text) })}
    />
  ));
}

function RecordsForm(form: FormProps<RecordsInput>): ReactNode {
  const { input, change } = form;
  const onChange = (url: string): void =>
    change({ ...input, page: withFreshSnapshot({ kind: 'web', url, snapshot: '' }) });
  return (
    <>
      <TextField
        name="url"
        label={useWords(recordsLabels).url}
        grow
        value={nameOfPage(input.page)}
        onChange={onChange}
      />
      {form.algorithm === 'wrapper' && <ExampleFields {...form} />}
    </>
  );
}

function Marking(form: FormProps<RecordsInput> & { close: () => void }): ReactNode {
  const { input, change, apply, close } = form;
  const words = useWords(recordsLabels);
  const [marking, setMarking] = useState(0);
  const { value: texts = [], failure, loading } = useCall(listTexts, input.page);
  const values = valuesOf(input.examples[marking]);
  const set = (marked: string[]): void =>
    change({ ...input, examples: input.examples.with(marking, marked.join(SEPARATOR)) });
  const extract = (): void => {
    apply(input);
    close();
  };
  return (
    <div className="focus-dialog stack" aria-busy={loading}>
      <p className="hint">{words.markHint}</p>
      <Problems failure={failure}>
        <div className="row">
          <ExampleFields {...form} />
        </div>
      </Problems>
      <div className="chips hidden-texts">
        {texts.map((text, index) => (
          <Button
            key={index}
            look={values.includes(text) ? 'primary' : 'plain'}
            onClick={() => set(values.includes(text) ? values.filter((value) => value !== text) : [...values, text])}
          >
            <span className="ellipsis">{text}</span>
          </Button>
        ))}
      </div>
      <div className="row">
        <Select
          label={words.marking}
          value={String(marking)}
          options={input.examples.map((_, index) => ({ value: String(index), label: words.example(index + 1) }))}
          onChange={(index) => setMarking(Number(index))}
        />
        <Button onClick={() => set([])}>{words.clear}</Button>
        <span className="spacer" />
        <Button look="primary" onClick={extract}>
          {words.run}
        </Button>
      </div>
    </div>
  );
}

function summary({ table }: { table: Table }): Figure[] {
  return [
    { label: { zh: '记录数', en: 'Records' }, value: String(table.rows.length) },
    { label: { zh: '字段数', en: 'Fields' }, value: String(table.header.length) },
  ];
}

/** Every step carries all that its picture shows. */
const common = { initial: () => ({}), apply: () => undefined, ResultPanel: ExportTable, summary };

function listOf(url: string, ...examples: string[]): RecordsInput {
  return { page: { kind: 'web', url, snapshot: PRACTICE_CRAWL }, examples };
}

const LISTS = [
  listOf(`${CATALOGUE_FORM_URL}search?brand=青岚`, '青岚 X2 | 5200 | 1899', '青岚 X3 | 4800 | 2299'),
  listOf(`${CATALOGUE_FORM_URL}search?q=拍照`, '青岚 X2 | 6.5 | 1899', '青岚 X4 | 6.7 | 2799'),
];
const { zh, en } = recordsLabels;

export const recordsFamily = defineFamily<RecordsInput>({
  id: 'records',
  title: { zh: '抽取记录', en: 'Extracting records' },
  views: [
    defineView(regionsAlgorithm, {
      ...common,
      words: regionsWords,
      basis: 'published',
      references: ['LIU B, GROSSMAN R, ZHAI Y. Mining data records in Web pages[C]//KDD. 2003.'],
      Picture: RegionsPicture,
    }),
    defineView(wrapperAlgorithm, {
      ...common,
      words: wrapperWords,
      basis: 'published',
      references: ['KUSHMERICK N, WELD D, DOORENBOS R. Wrapper induction for information extraction[C]//IJCAI. 1997.'],
      Picture: WrapperPicture,
      StatePanel: Delimiters,
    }),
  ],
  examples: [
    { id: 'brand', title: { zh: '青岚的全部手机', en: 'All phones of one brand' }, input: LISTS[0] },
    { id: 'camera', title: { zh: '擅长拍照的手机', en: 'Phones for photography' }, input: LISTS[1] },
  ],
  random: (random) => pickOne(LISTS, random),
  Form: RecordsForm,
  button: { label: { zh: zh.run, en: en.run } },
  describe: ({ page }) => urlLabel(nameOfPage(page)),
  tools: [{ title: { zh: zh.mark, en: en.mark }, Body: Marking }],
  accept: (handoff, current) => (handoff.kind === 'page' ? { ...current, page: handoff.page } : undefined),
});
