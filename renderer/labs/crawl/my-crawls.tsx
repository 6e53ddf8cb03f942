import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { deleteCrawl, listCrawls, type CrawlListing } from '../../../shared/api/crawl.ts';
import { toFailure, type Failure } from '../../../shared/errors.ts';
import type { CrawlInput } from '../../../shared/labs/crawl/algorithms.ts';
import { defineWords } from '../../../shared/words.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Problems } from '../../controls/field.tsx';
import { Loading, Placeholder } from '../../controls/placeholder.tsx';
import { DataTable, type Column } from '../../figures/data-table.tsx';
import { useLanguage } from '../../locales/language.ts';
import { call } from '../../shell/api.ts';
import { useCall } from '../../shell/use-call.ts';
import type { FormProps, Frame } from '../lab.ts';
import { describeListing } from './crawl-picker.tsx';
import './crawl.css';

const WORDS = defineWords({
  zh: {
    none: '还没有自己的抓取。填好网址，按“开始抓取”，抓到的网页就会存在这里。',
    crawl: '抓取',
    title: '起始页',
    actions: '操作',
    open: '打开',
    remove: '删除',
    question: '删除这次抓取？',
    warning: '这些网页将从实验本中删除，不能恢复，其他实验也不能再用。已经加入报告的图片会保留，但不能再回到那一步。',
    keep: '取消',
  },
  en: {
    none: 'No crawls of your own yet. Enter a URL and press Crawl, and its pages are kept here.',
    crawl: 'Crawl',
    title: 'Start page',
    actions: 'Actions',
    open: 'Open',
    remove: 'Delete',
    question: 'Delete this crawl?',
    warning:
      'Its pages leave the notebook for good, and no lab can use them again. Figures in the report stay, but no longer lead back to their step.',
    keep: 'Cancel',
  },
});

const LIST_HEIGHT = 340;
const ROW_HEIGHT = 38;

interface MyCrawlsProps extends FormProps<CrawlInput> {
  frame: Frame<CrawlInput> | undefined;
  close: () => void;
  /** Takes the screen when the crawl on it is deleted. */
  fallback: CrawlInput;
}

/** The notebook's crawls, to reopen or delete. */
export function MyCrawls({ input, apply, frame, close, fallback }: MyCrawlsProps): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const listed = useCall(listCrawls, {});
  const [deleted, setDeleted] = useState<string[]>([]);
  const [doomed, setDoomed] = useState<CrawlListing>();
  const [isDeleting, setDeleting] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  const open = ({ id, url }: CrawlListing): void => {
    apply({ ...input, url, snapshot: id });
    close();
  };
  const remove = async ({ id }: CrawlListing): Promise<void> => {
    setDeleting(true);
    setFailure(undefined);
    if (frame?.input.snapshot === id || input.snapshot === id) apply(fallback);
    try {
      await call(deleteCrawl, { crawl: id });
      setDeleted((ids) => [...ids, id]);
    } catch (error) {
      setFailure(toFailure(error));
    }
    setDeleting(false);
    setDoomed(undefined);
  };

  const rows = (listed.value ?? []).filter(({ id }) => !deleted.includes(id));
  const columns: Column<CrawlListing>[] = [
    { title: words.crawl, cell: (crawl) => describeListing(crawl, language) },
    { title: words.title, width: 180, cell: ({ title }) => title },
    {
      title: words.actions,
      width: 190,
      cell: (crawl) => (
        <div className="row">
          <Button look="quiet" onClick={() => open(crawl)}>
            {words.open}
          </Button>
          <Button look="quiet" icon={Trash2} onClick={() => setDoomed(crawl)}>
            {words.remove}
          </Button>
        </div>
      ),
    },
  ];
  return (
    <div className="stack crawl-dialog">
      <Problems failure={failure ?? listed.failure}>
        {listed.loading ? (
          <Loading />
        ) : rows.length === 0 ? (
          <Placeholder title={words.none} />
        ) : (
          <DataTable label={words.crawl} columns={columns} rows={rows} maxHeight={LIST_HEIGHT} rowHeight={ROW_HEIGHT} />
        )}
      </Problems>
      {doomed && (
        <Dialog title={words.question} onClose={() => setDoomed(undefined)}>
          <div className="stack crawl-question" aria-busy={isDeleting}>
            <b>{describeListing(doomed, language)}</b>
            <p>{words.warning}</p>
            <div className="row">
              <span className="spacer" />
              <Button disabled={isDeleting} onClick={() => setDoomed(undefined)}>
                {words.keep}
              </Button>
              <Button look="primary" icon={Trash2} disabled={isDeleting} onClick={() => void remove(doomed)}>
                {words.remove}
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}
