import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { keepPages } from '../../../shared/api/focus.ts';
import type { FocusResult, WeightedWord } from '../../../shared/labs/focus/algorithms.ts';
import { Button } from '../../controls/button.tsx';
import { Section } from '../../figures/facts.tsx';
import { formatPercent } from '../../locales/format.ts';
import { useWords } from '../../locales/language.ts';
import { openInLab } from '../../player/open-in.tsx';
import { call } from '../../shell/api.ts';
import { showFailure } from '../../shell/toasts.tsx';
import { CrawlResultPanel, CrawlStatePanel } from '../crawl/panels.tsx';
import { nameOf } from '../crawl/state.ts';
import type { Figure } from '../lab.ts';
import { pageInFocus, type FocusFrame } from './state.ts';
import { focusWords } from './words.ts';

function WordChips({ words }: { words: WeightedWord[] }): ReactNode {
  return (
    <div className="chips">
      {words.map(([word, weight]) => (
        <span key={word} className={`chip box tone-${weight > 0 ? 'done' : 'rejected'}`}>
          {word} {weight.toFixed(2)}
        </span>
      ))}
    </div>
  );
}

export function FocusStatePanel(frame: FocusFrame): ReactNode {
  const words = useWords(focusWords);
  const page = pageInFocus(frame);
  return (
    <>
      <Section title={words.topicWords}>
        <WordChips words={frame.scene.words} />
      </Section>
      {page && (
        <>
          <Section title={`${nameOf(frame.state.urls[page.node])} · ${words.relevance} ${page.relevance.toFixed(2)}`}>
            <WordChips words={page.words} />
          </Section>
          <Section title={words.fingerprint}>
            <code className="focus-small">{page.fingerprint.join(' ')}</code>
          </Section>
        </>
      )}
      <CrawlStatePanel {...frame} />
    </>
  );
}

export function FocusResultPanel(frame: FocusFrame & { result: FocusResult }): ReactNode {
  const words = useWords(focusWords);
  const { input, result } = frame;
  const pages = result.pages.filter((_, index) => result.readings[index].isRelevant);
  const search = async (): Promise<void> => {
    const relevances = result.readings.map(({ relevance }) => relevance);
    // The first query is made of the most relevant page's words.
    const { url } = result.pages[relevances.indexOf(Math.max(...relevances))];
    await openInLab('search', {
      kind: 'crawl',
      crawl: await call(keepPages, { snapshot: input.snapshot, pages }),
      url,
    });
  };
  return (
    <>
      <div className="row">
        <Button
          look="primary"
          icon={Search}
          disabled={pages.length === 0}
          onClick={() => void search().catch(showFailure)}
        >
          {words.search(pages.length)}
        </Button>
      </div>
      <CrawlResultPanel {...frame} />
    </>
  );
}

export function summariseFocus({ readings, wanted }: FocusResult): Figure[] {
  const found = readings.filter(({ isWanted }) => isWanted).length;
  const { zh, en } = focusWords;
  const isLabelled = wanted !== undefined;
  return [
    { label: { zh: '抓到的网页', en: 'Pages fetched' }, value: String(readings.length) },
    {
      label: { zh: '蜘蛛认为相关', en: 'Judged relevant' },
      value: String(readings.filter(({ isRelevant }) => isRelevant).length),
    },
    {
      label: { zh: `${zh.harvest}（${zh.scoredBy(isLabelled)}）`, en: `${en.harvest}, ${en.scoredBy(isLabelled)}` },
      value: formatPercent(found / readings.length),
    },
    ...(wanted
      ? [
          {
            label: { zh: zh.coverage, en: en.coverage },
            value: `${formatPercent(found / wanted)} (${found}/${wanted})`,
          },
        ]
      : []),
  ];
}
