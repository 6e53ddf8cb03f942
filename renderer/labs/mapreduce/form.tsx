import type { ReactNode } from 'react';
import type { JobSource } from '../../../shared/labs/mapreduce/algorithms.ts';
import { TextArea } from '../../controls/fields.tsx';
import { useWords } from '../../locales/language.ts';
import { CrawlPicker } from '../crawl/crawl-picker.tsx';
import type { FormProps } from '../lab.ts';
import { pictureWords } from './picture-words.ts';

const TYPED = ':typed';

export function SourceForm<Input extends JobSource>({
  input,
  change,
  apply,
  kind,
}: FormProps<Input> & { kind: 'documents' | 'edges' }): ReactNode {
  const words = useWords(pictureWords);
  return (
    <>
      <CrawlPicker
        label={words.source}
        width={input.crawl === undefined ? 120 : 220}
        extra={[{ value: TYPED, label: words.typed }]}
        value={input.crawl ?? TYPED}
        onChange={(crawl) => apply({ ...input, crawl: crawl === TYPED ? undefined : crawl })}
      />
      {input.crawl === undefined ? (
        <TextArea
          grow
          hideLabel
          name="text"
          label={words[kind]}
          placeholder={words[kind]}
          value={input.text}
          onChange={(text) => change({ ...input, text })}
        />
      ) : (
        <span className="spacer" />
      )}
    </>
  );
}
