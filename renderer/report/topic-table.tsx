import { FlaskConical, ImagePlus, X } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { hasText, MIN_PICKED_ROWS, referencesOf, type ReportTable } from '../../shared/report/outline.ts';
import { formWords } from '../../shared/report/words.ts';
import { TOPICS } from '../../shared/topics.ts';
import { Button } from '../controls/button.tsx';
import { Select, type Option } from '../controls/fields.tsx';
import { FileButton } from '../controls/file-button.tsx';
import { useLanguage, useWords } from '../locales/language.ts';
import { setNote } from '../player/understanding.tsx';
import { showFailure } from '../shell/toasts.tsx';
import { Borrowed } from './borrowed.tsx';
import { FigureList, ReportContext } from './figure-list.tsx';
import { openTopic } from './open-topic.ts';
import { addPictures, PICTURE_TYPES } from './pictures.ts';
import { changeWriting } from './use-report.ts';
import { reportWords } from './words.ts';

export function AddPicture({ topic }: { topic: string }): ReactNode {
  return (
    <FileButton
      look="quiet"
      icon={ImagePlus}
      accept={PICTURE_TYPES}
      multiple
      onFiles={(files) => addPictures(files, topic)}
    >
      {useWords(reportWords).addPicture}
    </FileButton>
  );
}

export function ToLab({ go }: { go: () => Promise<void> }): ReactNode {
  return (
    <Button look="quiet" icon={FlaskConical} onClick={() => void go().catch(showFailure)}>
      {useWords(reportWords).toLab}
    </Button>
  );
}

/** `children` name the row, where the student may choose its algorithm. */
function TopicRow({ topic, children }: { topic: string; children?: ReactNode }): ReactNode {
  const language = useLanguage();
  const [words, form] = [reportWords[language], formWords[language]];
  const { data } = use(ReportContext);
  const name = TOPICS[topic].name[language];
  const note = data.notes[topic] ?? '';
  return (
    <div className="report-row" role="group" aria-label={name} data-topic={topic}>
      <div className="row">
        {children || <h4>{name}</h4>}
        <span className="spacer" />
        <AddPicture topic={topic} />
        <ToLab go={() => openTopic(topic)} />
      </div>
      <div className="report-cells">
        <label>
          {form.principle}
          <textarea
            value={note}
            placeholder={words.principleHint}
            onChange={({ target }) => setNote(topic, target.value)}
          />
        </label>
        <label>
          {form.references}
          <textarea
            value={referencesOf(topic, data)}
            onChange={({ target }) =>
              changeWriting(({ references }) => ({ references: { ...references, [topic]: target.value } }))
            }
          />
        </label>
      </div>
      <Borrowed topic={topic} text={note} />
      <FigureList topic={topic} />
    </div>
  );
}

export function TopicTable({
  title,
  table,
}: {
  title: string;
  table: Partial<ReportTable> & { topics: string[] };
}): ReactNode {
  const language = useLanguage();
  const words = reportWords[language];
  const { data } = use(ReportContext);
  const { id = '', topics, choices = [] } = table;
  const pick = (picked: string[]): void => changeWriting(({ rows }) => ({ rows: { ...rows, [id]: picked } }));
  const option = (topic: string): Option => ({ value: topic, label: TOPICS[topic].name[language] });
  const unused = choices.filter((topic) => !topics.includes(topic));
  // A row that holds work keeps its algorithm, so that nothing written can drop out of the report.
  const isOpen = (topic: string): boolean =>
    choices.length > 0 && !hasText(data.notes[topic]) && !data.figures.some((figure) => figure.topic === topic);
  return (
    <section className="card">
      <h3>{title}</h3>
      {topics.map((topic, index) => (
        <TopicRow key={topic} topic={topic}>
          {isOpen(topic) && (
            <>
              <Select
                label={words.algorithm}
                hideLabel
                options={[topic, ...unused].map(option)}
                value={topic}
                onChange={(other) => pick(topics.with(index, other))}
              />
              {topics.length > MIN_PICKED_ROWS && (
                <Button
                  look="quiet"
                  icon={X}
                  label={words.removeRow}
                  onClick={() => pick(topics.toSpliced(index, 1))}
                />
              )}
            </>
          )}
        </TopicRow>
      ))}
      {unused.length > 0 && (
        <Select
          label={words.addRow}
          hideLabel
          options={[{ value: '', label: words.addRow }, ...unused.map(option)]}
          value=""
          onChange={(added) => pick([...topics, added])}
        />
      )}
    </section>
  );
}
