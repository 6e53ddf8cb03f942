import { ArrowLeft, ArrowRight, FolderInput, History, Trash2 } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import type { ReportData } from '../../shared/report/data.ts';
import { OTHER_TOPIC, SPIDER_TOPIC, type ReportFigure } from '../../shared/report/entries.ts';
import { figureNumber, type Outline } from '../../shared/report/outline.ts';
import { formWords } from '../../shared/report/words.ts';
import { TOPICS } from '../../shared/topics.ts';
import { Button } from '../controls/button.tsx';
import { ActionMenu } from '../controls/menu.tsx';
import { useLanguage } from '../locales/language.ts';
import { showFailure } from '../shell/toasts.tsx';
import { movePast, moveToTopic, removeFigure, reopenFigure, setCaption } from './figures.ts';
import { StoredImage } from './stored-image.tsx';
import { reportWords } from './words.ts';

export const ReportContext = createContext<{ data: ReportData; outline: Outline }>(null!);

interface FigureCardProps {
  figure: ReportFigure;
  before?: ReportFigure;
  after?: ReportFigure;
}

function FigureCard({ figure, before, after }: FigureCardProps): ReactNode {
  const language = useLanguage();
  const [words, form] = [reportWords[language], formWords[language]];
  const { data, outline } = use(ReportContext);
  const label = form.figure(figureNumber(figure, outline, data));
  const rows = [...outline.tables.flatMap(({ topics }) => topics), ...outline.further];
  const places = [
    ...rows.map((topic) => [topic, TOPICS[topic].name[language]]),
    [OTHER_TOPIC, form.otherPictures],
    [SPIDER_TOPIC, form.spider],
  ];
  return (
    <figure className="report-figure" aria-label={label}>
      <StoredImage hash={figure.image} alt={figure.caption} />
      <label>
        <b>{label}</b>
        <input
          type="text"
          aria-label={`${label} ${words.caption}`}
          value={figure.caption}
          onChange={({ target }) => setCaption(figure.id, target.value)}
        />
      </label>
      <div>
        {figure.reopens && (
          <Button look="quiet" icon={History} onClick={() => void reopenFigure(figure).catch(showFailure)}>
            {words.reopen}
          </Button>
        )}
        <span className="spacer" />
        <Button
          look="quiet"
          icon={ArrowLeft}
          label={words.earlier}
          disabled={!before}
          onClick={() => movePast(figure.id, before!.id)}
        />
        <Button
          look="quiet"
          icon={ArrowRight}
          label={words.later}
          disabled={!after}
          onClick={() => movePast(figure.id, after!.id)}
        />
        <ActionMenu
          label={words.moveTo}
          icon={FolderInput}
          iconOnly
          actions={places
            .filter(([topic]) => topic !== figure.topic)
            .map(([topic, name]) => ({ label: name, run: () => moveToTopic(figure.id, topic) }))}
        />
        <Button look="quiet" icon={Trash2} label={words.remove} onClick={() => removeFigure(figure.id)} />
      </div>
    </figure>
  );
}

/** The figures of every topic that starts with `prefix`, or of exactly `topic`. */
export function FigureList({ topic, prefix }: { topic?: string; prefix?: string }): ReactNode {
  const figures = use(ReportContext).outline.figures.filter((figure) =>
    prefix ? figure.topic.startsWith(prefix) : figure.topic === topic,
  );
  return (
    figures.length > 0 && (
      <div className="report-figures">
        {figures.map((figure, index) => (
          <FigureCard key={figure.id} figure={figure} before={figures[index - 1]} after={figures[index + 1]} />
        ))}
      </div>
    )
  );
}
