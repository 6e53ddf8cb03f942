import { useState, type ReactNode } from 'react';
import { listPages } from '../../../shared/api/crawl.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import { PRACTICE_CRAWL, type PageSource } from '../../../shared/sources.ts';
import { defineWords } from '../../../shared/words.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Problems } from '../../controls/field.tsx';
import { TextField } from '../../controls/fields.tsx';
import { Loading, Placeholder } from '../../controls/placeholder.tsx';
import { DataTable, type Column } from '../../figures/data-table.tsx';
import { useWords } from '../../locales/language.ts';
import { useCall } from '../../shell/use-call.ts';
import { CrawlPicker } from './crawl-picker.tsx';
import './crawl.css';

const WORDS = defineWords({
  zh: {
    open: '选择网页…',
    title: '从抓取到的网页中选择',
    filter: '筛选',
    hint: '标题或网址',
    page: '标题',
    url: '网址',
    none: '没有符合的网页',
  },
  en: {
    open: 'Choose a page…',
    title: 'Choose a crawled page',
    filter: 'Filter',
    hint: 'Title or URL',
    page: 'Title',
    url: 'URL',
    none: 'No page matches',
  },
});

const LIST_HEIGHT = 340;

interface Listed {
  url: string;
  title: string;
}

export interface PagePickerProps {
  onPick: (page: PageSource & { kind: 'web' }, title: string) => void;
  /** The crawl that is shown first. */
  crawl?: string;
}

/** The pages of any crawl, to choose one from. It fits in a dialog. */
export function PageList({ onPick, crawl: first = PRACTICE_CRAWL }: PagePickerProps): ReactNode {
  const words = useWords(WORDS);
  const [crawl, setCrawl] = useState(first);
  const [filter, setFilter] = useState('');
  const { value: pages = [], failure, loading } = useCall(listPages, { crawl });
  const sought = filter.trim().toLowerCase();
  const rows = failure
    ? []
    : pages.filter(({ url, title }) => `${title} ${url} ${urlLabel(url)}`.toLowerCase().includes(sought));
  const columns: Column<Listed>[] = [
    {
      title: words.page,
      cell: ({ url, title }) => (
        <button
          type="button"
          className="crawl-link"
          onClick={() => onPick({ kind: 'web', url, snapshot: crawl }, title)}
        >
          {title || urlLabel(url)}
        </button>
      ),
    },
    { title: words.url, cell: ({ url }) => urlLabel(url) },
  ];
  return (
    <div className="stack crawl-dialog">
      <Problems failure={failure}>
        <div className="row">
          <CrawlPicker value={crawl} onChange={setCrawl} width={260} />
          <TextField label={words.filter} placeholder={words.hint} value={filter} onChange={setFilter} grow />
        </div>
      </Problems>
      <div className="stack" style={{ height: LIST_HEIGHT }}>
        {loading ? (
          <Loading />
        ) : rows.length === 0 ? (
          <Placeholder title={words.none} />
        ) : (
          <DataTable label={words.title} columns={columns} rows={rows} maxHeight={LIST_HEIGHT} />
        )}
      </div>
    </div>
  );
}

/** A button that opens that list. */
export function PagePicker({ onPick, crawl }: PagePickerProps): ReactNode {
  const words = useWords(WORDS);
  const [isOpen, setOpen] = useState(false);
  const pick: PagePickerProps['onPick'] = (page, title) => {
    setOpen(false);
    onPick(page, title);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>{words.open}</Button>
      {isOpen && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <PageList onPick={pick} crawl={crawl} />
        </Dialog>
      )}
    </>
  );
}
