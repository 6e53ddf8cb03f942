import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { readAccessLog } from '../../../shared/labs/focus/access-log.ts';
import {
  CATEGORIES,
  FIELD_TYPES,
  MAX_ROWS,
  MAX_WEIGHT,
  type TopicDescription,
} from '../../../shared/labs/focus/topic.ts';
import { Button } from '../../controls/button.tsx';
import { Select, Slider, TextArea, TextField } from '../../controls/fields.tsx';
import { FileButton, readFileText } from '../../controls/file-button.tsx';
import { DataTable } from '../../figures/data-table.tsx';
import { useLanguage, useWords } from '../../locales/language.ts';
import { MarkButtons } from './marking.tsx';
import { focusWords } from './words.ts';
import './focus.css';

export interface EditorProps {
  topic: TopicDescription;
  onChange: (topic: TopicDescription) => void;
}

interface RowsProps<Row> {
  rows: Row[];
  blank: Row;
  onChange: (rows: Row[]) => void;
  children: (row: Row, edit: (changed: Partial<Row>) => void) => ReactNode;
}

function Rows<Row>({ rows, blank, onChange, children }: RowsProps<Row>): ReactNode {
  const words = useWords(focusWords);
  return (
    <>
      <div className="focus-rows">
        {rows.map((row, index) => (
          <div key={index} className="row">
            {children(row, (changed) => onChange(rows.with(index, { ...row, ...changed })))}
            <Button icon={Minus} label={words.remove} onClick={() => onChange(rows.toSpliced(index, 1))} />
          </div>
        ))}
      </div>
      <div className="row">
        <Button icon={Plus} disabled={rows.length === MAX_ROWS} onClick={() => onChange([...rows, blank])}>
          {words.add}
        </Button>
      </div>
    </>
  );
}

export function KeywordsField({ topic, onChange }: EditorProps): ReactNode {
  const words = useWords(focusWords);
  return (
    <TextField
      name="topic"
      label={words.kinds.keywords}
      hideLabel
      grow
      value={topic.keywords}
      onChange={(keywords) => onChange({ ...topic, keywords })}
    />
  );
}

export function CategorySelect({ topic, onChange }: EditorProps): ReactNode {
  const language = useLanguage();
  const options = [...CATEGORIES].map(([value, name]) => ({ value, label: name[language] }));
  return (
    <Select
      name="topic"
      label={focusWords[language].kinds.category}
      hideLabel
      options={options}
      value={topic.category}
      onChange={(category) => onChange({ ...topic, category })}
    />
  );
}

/** The controls of one way of describing a topic. `pages` are those of the crawl on the screen. */
export function TopicEditor({ pages, ...props }: EditorProps & { pages: { url: string; title: string }[] }): ReactNode {
  const words = useWords(focusWords);
  const { topic, onChange } = props;
  switch (topic.kind) {
    case 'keywords':
      return <KeywordsField {...props} />;
    case 'category':
      return <CategorySelect {...props} />;
    case 'examples':
      return (
        <TextArea
          label={words.kinds.examples}
          hideLabel
          grow
          rows={6}
          value={topic.examples}
          onChange={(examples) => onChange({ ...topic, examples })}
        />
      );
    case 'marked':
      return (
        <>
          <KeywordsField {...props} />
          <div className="focus-rows">
            {[...new Map([...pages, ...topic.marks].map(({ url, title }) => [url, title]))].map(([url, title]) => (
              <div key={url} className="row">
                <span className="ellipsis spacer">{title || url}</span>
                <MarkButtons url={url} title={title} {...props} />
              </div>
            ))}
          </div>
        </>
      );
    case 'log':
      return (
        <>
          <div className="row">
            <FileButton
              accept=".log,.txt,.csv"
              onFiles={async ([file]) => onChange({ ...topic, visits: readAccessLog(await readFileText(file)) })}
            >
              {words.importLog}
            </FileButton>
          </div>
          <DataTable
            label={words.kinds.log}
            rows={topic.visits}
            columns={[
              { title: words.path, cell: ({ path }) => path },
              { title: words.visits, cell: ({ count }) => count, width: 90, numeric: true },
            ]}
          />
        </>
      );
    case 'concepts':
      return (
        <Rows
          rows={topic.concepts}
          blank={{ name: '', synonyms: '', weight: 1 }}
          onChange={(concepts) => onChange({ ...topic, concepts })}
        >
          {(concept, edit) => (
            <>
              <TextField label={words.concept} width={80} value={concept.name} onChange={(name) => edit({ name })} />
              <TextField
                label={words.synonyms}
                grow
                value={concept.synonyms}
                onChange={(synonyms) => edit({ synonyms })}
              />
              <Slider
                label={words.weight}
                width={120}
                min={-MAX_WEIGHT}
                max={MAX_WEIGHT}
                step={0.5}
                value={concept.weight}
                onChange={(weight) => edit({ weight })}
              />
            </>
          )}
        </Rows>
      );
    case 'pattern':
      return (
        <Rows<TopicDescription['fields'][number]>
          rows={topic.fields}
          blank={{ name: '', type: 'number' }}
          onChange={(fields) => onChange({ ...topic, fields })}
        >
          {(field, edit) => (
            <>
              <TextField label={words.field} grow value={field.name} onChange={(name) => edit({ name })} />
              <Select
                label={words.fieldType}
                options={FIELD_TYPES.map((value) => ({ value, label: words.fieldTypes[value] }))}
                value={field.type}
                onChange={(type) => edit({ type })}
              />
            </>
          )}
        </Rows>
      );
  }
}
