import { InputError } from '../../../shared/errors.ts';
import { readTypedUrl } from '../../../shared/labs/crawl/typed-url.ts';
import { dedupProblems } from '../../../shared/labs/dedup/problems.ts';
import { MAX_URLS, type ListedUrl, type UrlChange, type UrlRule } from '../../../shared/labs/dedup/urls.ts';
import type { Step } from '../../../shared/trace.ts';
import { normaliseUrl } from './normalise-url.ts';

const FIELD = 'urls';
const PARTS = /^(?<scheme>[^:/]+:\/\/)?(?<host>[^/?#]*)(?<rest>[^#]*)(?<fragment>#)?/;
/** Between two addresses on one line. A bare comma is not one, since a query may hold it. */
const SEPARATOR = /(?:[,;]? |[，、；　])(?=https?:\/\/)/i;

/** Only names the differences, for the narration. `normaliseUrl` makes them. */
function rulesApplied(typed: string, normal: string): UrlRule[] {
  const { scheme = '', host, rest, fragment } = PARTS.exec(typed)!.groups!;
  const escapes = (text: string): string => String(text.match(/%[\da-f]{2}/gi));
  const applied: Record<UrlRule, boolean> = {
    scheme: !scheme,
    case: /[A-Z]/.test(scheme + host),
    port: /:\d+$/.test(host) && !new URL(normal).port,
    dots: /^[^?]*\/\.\.?(\/|$)/.test(rest),
    escapes: escapes(rest) !== escapes(normal),
    fragment: Boolean(fragment),
  };
  return (Object.keys(applied) as UrlRule[]).filter((rule) => applied[rule]);
}

function readUrl(typed: string, line: number): ListedUrl {
  try {
    const normal = normaliseUrl(readTypedUrl(typed, FIELD));
    return { typed, normal, rules: rulesApplied(typed, normal) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(dedupProblems.onLine(line, error.text), FIELD) : error;
  }
}

/** One URL a line. What follows a tab, such as the title that `crawl` prints, is left out. */
export function readUrlList(text: string): ListedUrl[] {
  const typed = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const addresses = line.trim().split('\t')[0].split(SEPARATOR);
    return addresses.filter(Boolean).map((address) => ({ address, line: index + 1 }));
  });
  if (typed.length === 0) throw new InputError(dedupProblems.noUrls(), FIELD);
  if (typed.length > MAX_URLS) throw new InputError(dedupProblems.tooManyUrls(MAX_URLS), FIELD);
  return typed.map(({ address, line }) => readUrl(address, line));
}

export function normaliseStep({ typed, normal }: ListedUrl, at: number): Step<UrlChange> {
  const say = typed === normal ? 'normal' : 'normalised';
  return { line: 'normalise', say, values: { number: at + 1, url: normal }, change: { at } };
}
