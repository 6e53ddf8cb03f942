import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_EXAMPLE_PAGES, type TopicDescription } from '../../../shared/labs/focus/topic.ts';
import { Button } from '../../controls/button.tsx';
import { useWords } from '../../locales/language.ts';
import { focusWords } from './words.ts';
import './focus.css';

interface MarkingProps {
  url: string;
  title: string;
  topic: TopicDescription;
  onChange: (topic: TopicDescription) => void;
}

/** Marks a page as wanted or not. Pressing the same button again takes the mark off. */
export function MarkButtons({ url, title, topic, onChange }: MarkingProps): ReactNode {
  const words = useWords(focusWords);
  const mark = topic.marks.find((one) => one.url === url);
  const others = topic.marks.filter((one) => one !== mark);
  return (
    <div className="focus-marks" role="group" aria-label={title}>
      {[true, false].map((wanted) => {
        const isOn = mark?.wanted === wanted;
        return (
          <Button
            key={String(wanted)}
            icon={wanted ? ThumbsUp : ThumbsDown}
            look={isOn ? 'primary' : 'plain'}
            aria-pressed={isOn}
            disabled={others.length === MAX_EXAMPLE_PAGES}
            onClick={() =>
              onChange({ ...topic, kind: 'marked', marks: isOn ? others : [...others, { url, title, wanted }] })
            }
          >
            {wanted ? words.want : words.reject}
          </Button>
        );
      })}
    </div>
  );
}
