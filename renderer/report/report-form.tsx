import { useMemo, type ReactNode } from 'react';
import { studentEntry } from '../../shared/lab-entries.ts';
import type { ReportData } from '../../shared/report/data.ts';
import { OTHER_TOPIC, SECTIONS, SPIDER_TOPIC, spiderSourceEntry } from '../../shared/report/entries.ts';
import { HOMEPAGE_LAB, outlineOf } from '../../shared/report/outline.ts';
import { formWords } from '../../shared/report/words.ts';
import { Button } from '../controls/button.tsx';
import { Checkbox, TextField } from '../controls/fields.tsx';
import { useLanguage, useWords } from '../locales/language.ts';
import { setEntry, updateEntry } from '../shell/notebook.ts';
import { navigate } from '../shell/route.ts';
import { FigureList, ReportContext } from './figure-list.tsx';
import { openTopic } from './open-topic.ts';
import { StoredImage } from './stored-image.tsx';
import { AddPicture, ToLab, TopicTable } from './topic-table.tsx';
import { changeWriting } from './use-report.ts';
import { reportWords } from './words.ts';

function Opening({ data: { student, writing } }: { data: ReportData }): ReactNode {
  const language = useLanguage();
  const form = formWords[language];
  const set = (field: string, value: string): void =>
    updateEntry(studentEntry, (before) => ({ ...before, [field]: value }));
  return (
    <section className="card" data-requirement="student">
      <h2>{form.title}</h2>
      <div className="row">
        {(Object.keys(student) as (keyof typeof student)[]).map((field) => (
          <TextField
            key={field}
            label={form.student[field]}
            grow
            value={student[field]}
            onChange={(value) => set(field, value)}
          />
        ))}
        <Button onClick={() => set('date', new Date().toLocaleDateString(language, { dateStyle: 'long' }))}>
          {reportWords[language].today}
        </Button>
      </div>
      <div className="report-cells even">
        {SECTIONS.map((section) => (
          <label key={section}>
            {form.sections[section]}
            <textarea
              value={writing.sections[section] ?? form.defaults[section]}
              onChange={({ target }) =>
                changeWriting(({ sections }) => ({ sections: { ...sections, [section]: target.value } }))
              }
            />
          </label>
        ))}
      </div>
    </section>
  );
}

function Homepage({ data: { seo } }: { data: ReportData }): ReactNode {
  const [words, form] = [useWords(reportWords), useWords(formWords)];
  return (
    <section className="card">
      <div className="row">
        <h3>{form.homepage}</h3>
        <span className="spacer" />
        <ToLab go={async () => navigate('seo')} />
      </div>
      <p className="hint">
        {seo ? words.homepageChanges(seo.techniques.flatMap(({ changes }) => changes).length) : words.homepageEmpty}
      </p>
      {seo && <StoredImage className="report-screenshot" hash={seo.screenshot.blob} alt={form.screenshot} />}
      <FigureList prefix={HOMEPAGE_LAB} />
    </section>
  );
}

function PictureSection({ title, topic, children }: { title: string; topic: string; children: ReactNode }): ReactNode {
  return (
    <section className="card" data-topic={topic}>
      <div className="row">
        <h3>{title}</h3>
        <span className="spacer" />
        <AddPicture topic={topic} />
        {topic === SPIDER_TOPIC && <ToLab go={() => openTopic(topic)} />}
      </div>
      {children}
      <FigureList topic={topic} />
    </section>
  );
}

/** Everything that the student writes, in the order of the report. */
export function ReportForm({ data }: { data: ReportData }): ReactNode {
  const [words, form] = [useWords(reportWords), useWords(formWords)];
  const context = useMemo(() => ({ data, outline: outlineOf(data) }), [data]);
  const { tables, further } = context.outline;
  return (
    <ReportContext value={context}>
      <Opening data={data} />
      {tables.map((table) => (
        <TopicTable key={table.id} title={form.tables[table.id]} table={table} />
      ))}
      {further.length > 0 && <TopicTable title={form.further} table={{ topics: further }} />}
      <PictureSection title={form.otherPictures} topic={OTHER_TOPIC}>
        <p className="hint">{words.pictureHint}</p>
      </PictureSection>
      <Homepage data={data} />
      <PictureSection title={form.spider} topic={SPIDER_TOPIC}>
        <textarea
          className="report-source"
          aria-label={form.spiderSource}
          placeholder={words.spiderHint}
          value={data.spiderSource}
          onChange={({ target }) => setEntry(spiderSourceEntry, target.value)}
        />
      </PictureSection>
      <section className="card" data-requirement="conclusion">
        <h3>{form.conclusion}</h3>
        <textarea
          aria-label={form.conclusion}
          placeholder={words.conclusionHint}
          value={data.writing.conclusion}
          onChange={({ target }) => changeWriting(() => ({ conclusion: target.value }))}
        />
        <Checkbox
          label={words.withPractice}
          value={data.writing.withPractice}
          onChange={(withPractice) => changeWriting(() => ({ withPractice }))}
        />
      </section>
    </ReportContext>
  );
}
