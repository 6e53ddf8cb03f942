import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { checklist, type Requirement } from '../../shared/report/checklist.ts';
import type { ReportData } from '../../shared/report/data.ts';
import { TOPICS } from '../../shared/topics.ts';
import { useLanguage } from '../locales/language.ts';
import { navigate } from '../shell/route.ts';
import { showFailure } from '../shell/toasts.tsx';
import { openTopic } from './open-topic.ts';
import { reportWords } from './words.ts';

interface ChecklistProps {
  data: ReportData;
  /** Shows the part of the form that a selector finds. */
  reveal: (selector: string) => void;
}

/** What is still missing. Each item leads to where it is done: its lab, or its place in the form. */
export function ChecklistPanel({ data, reveal }: ChecklistProps): ReactNode {
  const language = useLanguage();
  const words = reportWords[language];
  const items = checklist(data);
  const done = items.filter((item) => item.done).length;
  const go = (item: Requirement): void => {
    if (item.kind === 'homepage' || item.kind === 'robots') navigate('seo');
    else if (item.kind !== 'row') reveal(`[data-requirement="${item.kind}"]`);
    else if (item.lacks === 'principle') openTopic(item.topic).catch(showFailure);
    else reveal(`[data-topic="${item.topic}"]`);
  };
  return (
    <aside className="checklist card" aria-label={words.checklist}>
      <h2>{words.progress(done, items.length)}</h2>
      <progress value={done} max={items.length} aria-label={words.checklist} />
      <p className="hint">{done === items.length ? words.complete : words.unfinished}</p>
      <ul>
        {items.map((item, index) => (
          <li key={index}>
            <button type="button" className={item.done ? 'done' : undefined} onClick={() => go(item)}>
              {item.done ? <CircleCheck aria-label={words.done} /> : <Circle aria-label={words.missing} />}
              <span className="ellipsis">
                {item.kind === 'row' ? TOPICS[item.topic].name[language] : words.requirements[item.kind]}
              </span>
              {item.kind === 'row' && item.lacks && <small>{words.lacks[item.lacks]}</small>}
            </button>
          </li>
        ))}
      </ul>
    </aside>
  );
}
