import type { ReactNode } from 'react';
import { RECHECK_OUTCOMES, recrawlAlgorithm, type RecrawlInput } from '../../../../shared/labs/crawl/recrawl.ts';
import { urlLabel } from '../../../../shared/labs/crawl/url-label.ts';
import { LAST_PRACTICE_DAY } from '../../../../shared/practice-web.ts';
import { EXAMPLE_CRAWL, PRACTICE_CRAWL } from '../../../../shared/sources.ts';
import { Slider } from '../../../controls/fields.tsx';
import { DataTable } from '../../../figures/data-table.tsx';
import { Pickable } from '../../../figures/pickable.tsx';
import { useWords } from '../../../locales/language.ts';
import { defineFamily, defineView, type FormProps } from '../../lab.ts';
import { CrawlPicker, describeCrawl } from '../crawl-picker.tsx';
import { RecrawlPicture, type RecrawlFrame, type RecrawlState } from './recrawl-picture.tsx';
import { recrawlLabels, recrawlWords } from './recrawl-words.ts';

const KILOBYTE = 1024;

function RecrawlForm({ input, change }: FormProps<RecrawlInput>): ReactNode {
  const words = useWords(recrawlLabels);
  return (
    <>
      <CrawlPicker value={input.crawl} onChange={(crawl) => change({ ...input, crawl })} />
      <Slider
        label={words.day}
        min={0}
        max={LAST_PRACTICE_DAY}
        step={1}
        value={input.day}
        onChange={(day) => change({ ...input, day })}
      />
      <span className="hint spacer">{words.hint}</span>
    </>
  );
}

function ChangedPages({ scene, state }: RecrawlFrame): ReactNode {
  const words = useWords(recrawlLabels);
  const rows = state.outcomes.flatMap((outcome, page) =>
    outcome === 'unmodified' || outcome === 'same' ? [] : { outcome, page, label: urlLabel(scene.pages[page].url) },
  );
  return (
    <DataTable
      label={words.changes}
      rows={rows}
      columns={[
        {
          title: words.url,
          cell: ({ page, label }) => (
            <Pickable id={String(page)} label={label}>
              {label}
            </Pickable>
          ),
        },
        { title: words.response, cell: ({ outcome }) => words.outcomes[outcome], width: 92 },
      ]}
    />
  );
}

const view = defineView(recrawlAlgorithm, {
  words: recrawlWords,
  basis: 'published',
  references: ['FIELDING R, NOTTINGHAM M, RESCHKE J. HTTP semantics: RFC 9110[S]. IETF, 2022.'],
  topic: 'revisit',
  initial: (): RecrawlState => ({ outcomes: [] }),
  apply(state, change) {
    if (change.kind === 'answer') state.outcomes.push(change.recheck.outcome);
  },
  Picture: RecrawlPicture,
  StatePanel: ChangedPages,
  summary: ({ rechecks, downloadedBytes, savedBytes }) => [
    ...RECHECK_OUTCOMES.map((kind) => ({
      label: { zh: recrawlLabels.zh.outcomes[kind], en: recrawlLabels.en.outcomes[kind] },
      value: String(rechecks.filter(({ outcome }) => outcome === kind).length),
    })),
    { label: { zh: '下载了', en: 'Downloaded' }, value: `${Math.round(downloadedBytes / KILOBYTE)} KB` },
    { label: { zh: '省下了', en: 'Saved' }, value: `${Math.round(savedBytes / KILOBYTE)} KB` },
  ],
});

const later = (crawl: string, day: number): RecrawlInput => ({ crawl, day, snapshot: 'recrawl' });

export const recrawlFamily = defineFamily<RecrawlInput>({
  id: 'recrawl',
  title: { zh: '重新抓取', en: 'Re-crawling' },
  views: [view],
  examples: [
    {
      id: 'three-days',
      title: { zh: '三天后的练习网', en: 'The practice web, three days on' },
      input: later(PRACTICE_CRAWL, 3),
    },
    {
      id: 'quiet',
      title: { zh: '一周没更新的星空社', en: 'A site with no news for a week' },
      input: later(EXAMPLE_CRAWL, LAST_PRACTICE_DAY),
    },
  ],
  random: (random) => later(PRACTICE_CRAWL, 1 + Math.floor(random() * LAST_PRACTICE_DAY)),
  Form: RecrawlForm,
  button: {
    label: { zh: '重新抓取', en: 'Re-crawl' },
    prepare: (input) => ({ ...input, snapshot: crypto.randomUUID() }),
  },
  describe: ({ crawl }) => describeCrawl(crawl),
});
