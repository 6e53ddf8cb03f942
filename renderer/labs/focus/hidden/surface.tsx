import type { ReactNode } from 'react';
import { urlLabel } from '../../../../shared/labs/crawl/url-label.ts';
import { surfaceAlgorithm, type SurfaceInput, type TemplateTrial } from '../../../../shared/labs/focus/hidden.ts';
import { CATALOGUE_FORM_URL } from '../../../../shared/practice-web.ts';
import { PRACTICE_CRAWL } from '../../../../shared/sources.ts';
import { Checkbox, TextField } from '../../../controls/fields.tsx';
import { DataTable } from '../../../figures/data-table.tsx';
import { Pane, Panes, Scroll } from '../../../figures/panes.tsx';
import { useWords } from '../../../locales/language.ts';
import { withFreshSnapshot } from '../../crawl/family.tsx';
import { defineFamily, defineView, type FormProps, type FrameOf, type PictureProps } from '../../lab.ts';
import { surfaceLabels, surfaceWords } from './surface-words.ts';
import { ExportTable } from './table.tsx';
import './hidden.css';

interface SurfaceState {
  records: string[];
  trials: TemplateTrial[];
}
type SurfaceFrame = FrameOf<typeof surfaceAlgorithm, SurfaceState>;

const SHOWN_RECORDS = 400;

/** The linked pages above, the form as the waterline, and the records coming to light below it. */
function Iceberg({ scene, state, step: { change }, result, index }: PictureProps<SurfaceFrame>): ReactNode {
  const words = useWords(surfaceLabels);
  const { records } = state;
  const firstNew = records.length - (change.added?.length ?? 0);
  const listed = new Set(change.listed);
  const toneOf = (record: number): string =>
    record >= records.length ? 'idle' : record >= firstNew ? 'current' : listed.has(record) ? 'marked' : 'done';
  return (
    <Panes direction="column">
      <Pane title={words.linked(scene.linked.length)} size="content">
        <div className="chips">
          {scene.linked.map((title, page) => (
            <span key={page} className="chip box ellipsis tone-done">
              {title}
            </span>
          ))}
        </div>
      </Pane>
      <div className="hidden-form">
        {scene.inputs.map((label, input) => (
          <span key={input}>
            {label}
            <span
              className={`chip box tone-${change.filled?.[input] || change.trial?.inputs.includes(input) ? 'current' : 'idle'}`}
            >
              {change.filled?.[input] ?? (change.trial?.inputs.includes(input) ? '…' : words.untouched)}
            </span>
          </span>
        ))}
      </div>
      <Pane title={words.deep(records.length)}>
        <Scroll label={words.deep(records.length)} follow={index}>
          <div className="hidden-tiles">
            {Array.from(
              { length: Math.min(SHOWN_RECORDS, result?.table.rows.length ?? records.length) },
              (_, record) => (
                <span
                  key={record}
                  className={`hidden-tile box ellipsis tone-${toneOf(record)}`}
                  title={records[record]}
                >
                  {records[record] ?? '?'}
                </span>
              ),
            )}
          </div>
        </Scroll>
      </Pane>
    </Panes>
  );
}

function Trials({ scene, state }: SurfaceFrame): ReactNode {
  const words = useWords(surfaceLabels);
  return (
    <DataTable
      label={words.template}
      rows={state.trials}
      columns={[
        { title: words.template, cell: ({ inputs }) => inputs.map((input) => scene.inputs[input]).join('+') },
        {
          title: words.distinct,
          cell: ({ distinct, submissions }) => `${distinct}/${submissions}`,
          width: 82,
          numeric: true,
        },
        { title: words.verdict, cell: ({ isInformative }) => (isInformative ? '✓' : '✕'), width: 66, numeric: true },
      ]}
    />
  );
}

function SurfaceForm({ input, change }: FormProps<SurfaceInput>): ReactNode {
  const words = useWords(surfaceLabels);
  return (
    <>
      {/* Leave is given for one address, and does not carry over to the next. */}
      <TextField
        name="url"
        label={words.url}
        grow
        value={input.url}
        onChange={(url) => change(withFreshSnapshot({ ...input, url, maySubmit: false }))}
      />
      <Checkbox label={words.leave} value={input.maySubmit} onChange={(maySubmit) => change({ ...input, maySubmit })} />
    </>
  );
}

const view = defineView(surfaceAlgorithm, {
  words: surfaceWords,
  basis: 'published',
  references: ['MADHAVAN J, KO D, KOT L, et al. Google’s Deep Web crawl[C]//VLDB. 2008.'],
  initial: (): SurfaceState => ({ records: [], trials: [] }),
  apply(state, { added = [], trial }) {
    state.records = state.records.concat(added);
    if (trial) state.trials.push(trial);
  },
  Picture: Iceberg,
  StatePanel: Trials,
  ResultPanel: ExportTable,
  summary: ({ table, linkedPages, linkedRecords, submissions }) => [
    { label: { zh: '顺着链接到达的网页', en: 'Pages reached by links' }, value: String(linkedPages) },
    { label: { zh: '顺着链接看到的记录', en: 'Records seen by links' }, value: String(linkedRecords) },
    { label: { zh: '填表单找到的记录', en: 'Records found by the form' }, value: String(table.rows.length) },
    { label: { zh: '请求次数', en: 'Requests' }, value: String(submissions) },
  ],
});

const CATALOGUE: SurfaceInput = { url: CATALOGUE_FORM_URL, snapshot: PRACTICE_CRAWL, maySubmit: false };

export const surfaceFamily = defineFamily<SurfaceInput>({
  id: 'surface',
  title: { zh: '暗网', en: 'The hidden web' },
  views: [view],
  examples: [
    { id: 'catalogue', title: { zh: '手机参数库', en: 'The phone catalogue' }, input: CATALOGUE },
    {
      id: 'words',
      title: { zh: '手机参数库，只靠猜关键词', en: 'The catalogue, by keywords alone' },
      input: CATALOGUE,
      params: { fill: 'text' },
    },
  ],
  random: () => CATALOGUE,
  Form: SurfaceForm,
  button: { label: { zh: '开始填表', en: 'Fill it in' }, prepare: withFreshSnapshot },
  describe: ({ url }) => urlLabel(url.trim()),
});
