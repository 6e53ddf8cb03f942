import type { ReactNode } from 'react';
import { listCrawls, type CrawlListing } from '../../../shared/api/crawl.ts';
import { BUILT_IN_CRAWLS } from '../../../shared/labs/crawl/built-in.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import { defineWords, type Language, type Localised } from '../../../shared/words.ts';
import type { FieldProps } from '../../controls/field.tsx';
import { Select, type Option } from '../../controls/fields.tsx';
import { useLanguage } from '../../locales/language.ts';
import { useCall } from '../../shell/use-call.ts';

const WORDS = defineWords({
  zh: {
    label: '网页来源',
    own: '我的抓取',
    listing: (site: string, size: number, time: string) => `${site}（${size} 页，${time}）`,
  },
  en: { label: 'Crawl', own: 'My crawls', listing: (site, size, time) => `${site} (${size} pages, ${time})` },
});

const TIME_FORMAT: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' };

/** One of the student's own crawls: its site, size and time. */
export function describeListing({ url, size, time }: CrawlListing, language: Language): string {
  const site = urlLabel(url).replace(/\/$/, '');
  return WORDS[language].listing(site, size, new Date(time).toLocaleString(language, TIME_FORMAT));
}

/** A crawl in a few words, for a figure's caption. */
export function describeCrawl(id: string): Localised {
  return BUILT_IN_CRAWLS.get(id)?.name ?? { zh: '我抓取的网页', en: 'The pages that I crawled' };
}

export interface CrawlPickerProps extends Partial<FieldProps> {
  /** A crawl's id. */
  value: string;
  onChange: (crawl: string) => void;
  /** Choices that are not crawls, such as "my own text". They come first. */
  extra?: Option[];
}

/** Chooses among the built-in crawls and the notebook's own. Errors of the field `crawl` show at it. */
export function CrawlPicker({ extra = [], ...field }: CrawlPickerProps): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const { value: own = [] } = useCall(listCrawls, {});
  const options: Option[] = [
    ...extra,
    ...[...BUILT_IN_CRAWLS].map(([value, { name }]) => ({ value, label: name[language] })),
    ...own.map((crawl) => ({ value: crawl.id, label: describeListing(crawl, language), group: words.own })),
  ];
  if (!options.some(({ value }) => value === field.value))
    options.push({ value: field.value, label: describeCrawl(field.value)[language] });
  return <Select label={words.label} name="crawl" width={190} {...field} options={options} />;
}
