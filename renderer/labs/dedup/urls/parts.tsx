// What the three URL methods share: the URL in hand, and the list of verdicts.
import type { ReactNode } from 'react';
import type { UrlChange, UrlsResult, UrlsScene, UrlVerdict } from '../../../../shared/labs/dedup/urls.ts';
import { DataTable } from '../../../figures/data-table.tsx';
import type { Tone } from '../../../figures/tone.ts';
import { useWords } from '../../../locales/language.ts';
import type { Figure } from '../../lab.ts';
import { urlWords } from './words.ts';

export interface UrlState<Work> {
  at: number;
  verdicts: UrlVerdict[];
  /** What has been worked out about the URL in hand. */
  work: Work;
}

export const VERDICT_TONES: Record<UrlVerdict, Tone> = { new: 'done', duplicate: 'rejected', mistaken: 'marked' };

export function startUrls<Work>(): UrlState<Partial<Work>> {
  return { at: 0, verdicts: [], work: {} };
}

export function applyUrlChange<Change extends UrlChange>(state: UrlState<Partial<Change>>, change: Change): void {
  state.at = change.at ?? state.at;
  state.work = change.at === undefined ? { ...state.work, ...change } : {};
  if (change.verdict) state.verdicts[state.at] = change.verdict;
}

export function shortUrl(url: string): string {
  return url.replace(/^http:\/\//, '');
}

export function Verdict({ verdict }: { verdict: UrlVerdict | undefined }): ReactNode {
  const { verdicts } = useWords(urlWords);
  return verdict && <b className={`chip box tone-${VERDICT_TONES[verdict]}`}>{verdicts[verdict]}</b>;
}

export function UrlInHand({ scene, state }: { scene: UrlsScene; state: UrlState<UrlChange> }): ReactNode {
  const words = useWords(urlWords);
  const { typed, normal, rules } = scene.urls[state.at];
  return (
    <div className="dedup-url">
      <span>{words.typed(state.at + 1)}</span>
      <div>
        <code className="ellipsis" title={typed}>
          {typed}
        </code>
        {rules.map((rule) => (
          <small key={rule}>{words.rules[rule]}</small>
        ))}
      </div>
      <span>{words.normal}</span>
      <div>
        <code className="ellipsis box tone-current" title={normal}>
          {normal}
        </code>
        <Verdict verdict={state.work.verdict} />
      </div>
    </div>
  );
}

export function UrlTable({ scene, state }: { scene: UrlsScene; state: UrlState<unknown> }): ReactNode {
  const words = useWords(urlWords);
  return (
    <DataTable
      label={words.urls}
      rows={scene.urls}
      follow={state.at}
      tone={(_, at) =>
        state.verdicts[at] ? VERDICT_TONES[state.verdicts[at]] : at === state.at ? 'current' : undefined
      }
      columns={[
        { title: '#', cell: (_, at) => at + 1, width: 40, numeric: true },
        { title: words.urls, cell: ({ typed }) => shortUrl(typed) },
        { title: words.verdict, cell: (_, at) => state.verdicts[at] && words.verdicts[state.verdicts[at]], width: 76 },
      ]}
    />
  );
}

export function urlSummary({ kept, duplicates }: UrlsResult): Figure[] {
  return [
    { label: { zh: '留下的网址', en: 'URLs kept' }, value: String(kept) },
    { label: { zh: '重复的网址', en: 'Duplicates' }, value: String(duplicates) },
  ];
}

export function comparisonsFigure(comparisons: number): Figure {
  return { label: { zh: '比较次数', en: 'Comparisons' }, value: String(comparisons) };
}

/** What the views of the two methods that compare URLs have in common. */
export const comparingView = {
  basis: 'reconstruction',
  StatePanel: UrlTable,
  summary: (result: UrlsResult & { comparisons: number }): Figure[] => [
    ...urlSummary(result),
    comparisonsFigure(result.comparisons),
  ],
} as const;
