import { useState, type ReactNode } from 'react';
import { toFailure, type Failure } from '../../../shared/errors.ts';
import { costParams, crawlCost, type CrawlCost } from '../../../shared/labs/crawl/cost.ts';
import type { CrawlResult } from '../../../shared/labs/crawl/steps.ts';
import { readParams } from '../../../shared/params.ts';
import { defineWords, type Language } from '../../../shared/words.ts';
import { Problems } from '../../controls/field.tsx';
import { TextField } from '../../controls/fields.tsx';
import { Facts } from '../../figures/facts.tsx';
import { useLanguage } from '../../locales/language.ts';
import type { Frame } from '../lab.ts';

const WORDS = defineWords({
  zh: {
    storage: '存放网页：网页数 × 每页大小',
    visited: '已访问集合：网页数 × 16 字节',
    bandwidth: '下载：总大小 ÷ 带宽',
    polite: '礼貌等待：网页数 ÷ 网站数 × 间隔',
    verdict: (time: string, isBandwidth: boolean) => `至少需要 ${time}，瓶颈是${isBandwidth ? '带宽' : '礼貌等待'}。`,
    measured: (kilobytes: string) => `屏幕上这次抓取平均每页 ${kilobytes} KB。`,
  },
  en: {
    storage: 'Storage: pages × page size',
    visited: 'Visited set: pages × 16 bytes',
    bandwidth: 'Downloading: total size ÷ bandwidth',
    polite: 'Politeness: pages ÷ sites × seconds',
    verdict: (time, isBandwidth) =>
      `It takes at least ${time}, held back by ${isBandwidth ? 'bandwidth' : 'politeness'}.`,
    measured: (kilobytes) => `The crawl on the screen averages ${kilobytes} KB a page.`,
  },
});

type Units = [unit: string, size: number][];

const SIZES: Units = [
  ['byte', 1],
  ['kilobyte', 1e3],
  ['megabyte', 1e6],
  ['gigabyte', 1e9],
  ['terabyte', 1e12],
  ['petabyte', 1e15],
];
const TIMES: Units = [
  ['second', 1],
  ['minute', 60],
  ['hour', 3600],
  ['day', 86_400],
  ['year', 31_557_600],
];

function inUnits(amount: number, units: Units, language: Language): string {
  const [unit, size] = units.findLast(([, one]) => one <= amount) ?? units[0];
  const text = (amount / size).toLocaleString(language, { style: 'unit', unit, maximumSignificantDigits: 3 });
  // Chinese units come with no space before them, unlike every other number in the app.
  return text.replace(/(?<=\d)(?=\p{Script=Han})/u, ' ');
}

function estimate(typed: Record<string, string>): { cost?: CrawlCost; failure?: Failure } {
  try {
    return { cost: crawlCost(readParams(costParams, typed)) };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}

/** What a crawl of so many pages would cost in storage and time. */
export function Calculator({ frame }: { frame: Frame | undefined }): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const [typed, setTyped] = useState<Record<string, string>>({});
  const { cost, failure } = estimate(typed);
  const pages = (frame?.result as CrawlResult | undefined)?.pages;
  const size = (bytes: number): string => inUnits(bytes, SIZES, language);
  const time = (seconds: number): string => inUnits(seconds, TIMES, language);
  return (
    <div className="stack">
      <Problems failure={failure}>
        <div className="crawl-settings">
          {Object.entries(costParams).map(([name, { label, initial }]) => (
            <TextField
              key={name}
              name={name}
              label={label[language]}
              width={150}
              value={typed[name] ?? String(initial)}
              onChange={(value) => setTyped({ ...typed, [name]: value })}
            />
          ))}
        </div>
      </Problems>
      {pages && (
        <p className="hint">
          {words.measured((pages.reduce((sum, page) => sum + page.bytes, 0) / pages.length / 1000).toFixed(1))}
        </p>
      )}
      {cost && (
        <>
          <Facts
            facts={[
              [words.storage, size(cost.pageBytes)],
              [words.visited, size(cost.visitedBytes)],
              [words.bandwidth, time(cost.bandwidthSeconds)],
              [words.polite, time(cost.politeSeconds)],
            ]}
          />
          <b role="status">
            {words.verdict(
              time(Math.max(cost.bandwidthSeconds, cost.politeSeconds)),
              cost.bandwidthSeconds > cost.politeSeconds,
            )}
          </b>
        </>
      )}
    </div>
  );
}
