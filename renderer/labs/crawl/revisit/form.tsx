import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  MAX_CHANGES_PER_DAY,
  MAX_NAME_LENGTH,
  MAX_PRIORITY,
  MAX_WATCHED_PAGES,
  type RevisitInput,
  type WatchedPage,
} from '../../../../shared/labs/crawl/revisit.ts';
import { Button } from '../../../controls/button.tsx';
import { Select, Slider, TextField } from '../../../controls/fields.tsx';
import { useWords } from '../../../locales/language.ts';
import type { FormProps } from '../../lab.ts';
import { revisitWords } from './words.ts';

/** Edits one page at a time, so that the timeline stays in view while a slider moves. */
export function PagesForm({ input: { pages }, change }: FormProps<RevisitInput>): ReactNode {
  const words = useWords(revisitWords);
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, pages.length - 1);
  const page = pages[index];
  const edit = (edited: Partial<WatchedPage>): void => change({ pages: pages.with(index, { ...page, ...edited }) });
  const add = (): void => {
    change({ pages: [...pages, { name: `${words.page} ${pages.length + 1}`, rate: 1, priority: 1 }] });
    choose(pages.length);
  };
  return (
    <>
      <Select
        label={words.page}
        width={48}
        value={String(index)}
        options={pages.map((_, number) => ({ value: String(number), label: String(number + 1) }))}
        onChange={(value) => choose(Number(value))}
      />
      <TextField
        label={words.name}
        hideLabel
        width={96}
        value={page.name}
        onChange={(name) => edit({ name: name.slice(0, MAX_NAME_LENGTH) })}
      />
      <Slider
        label={words.rate}
        min={0}
        max={MAX_CHANGES_PER_DAY}
        step={0.1}
        value={page.rate}
        onChange={(rate) => edit({ rate })}
      />
      <Slider
        label={words.priority}
        width={110}
        min={1}
        max={MAX_PRIORITY}
        step={1}
        value={page.priority}
        onChange={(priority) => edit({ priority })}
      />
      <Button icon={Plus} label={words.add} disabled={pages.length === MAX_WATCHED_PAGES} onClick={add} />
      <Button
        icon={Minus}
        label={words.remove}
        disabled={pages.length === 1}
        onClick={() => change({ pages: pages.toSpliced(index, 1) })}
      />
      <span className="spacer" />
    </>
  );
}
