import type { ReactNode } from 'react';
import type { SearchInput } from '../../../shared/labs/search/algorithms.ts';
import { TextField } from '../../controls/fields.tsx';
import { useWords } from '../../locales/language.ts';
import { CrawlPicker } from '../crawl/crawl-picker.tsx';
import type { FormProps } from '../lab.ts';
import { pictureWords } from './picture-words.ts';

export function SearchForm({ input, change, apply }: FormProps<SearchInput>): ReactNode {
  const words = useWords(pictureWords);
  return (
    <>
      <CrawlPicker value={input.crawl} onChange={(crawl) => apply({ ...input, crawl })} />
      <TextField
        grow
        name="query"
        label={words.query}
        placeholder={words.placeholder}
        value={input.query}
        onChange={(query) => change({ ...input, query })}
      />
    </>
  );
}
