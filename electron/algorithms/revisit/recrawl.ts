import type { FetchProblem } from '../../../shared/labs/crawl/fetching.ts';
import {
  RECHECK_OUTCOMES,
  type Recheck,
  type RecrawlChange,
  type RecrawlResult,
  type TextChanges,
  type Validators,
} from '../../../shared/labs/crawl/recrawl.ts';
import { urlLabel } from '../../../shared/labs/crawl/url-label.ts';
import { NO_RECORDER, type Decision, type Recorder } from '../../../shared/trace.ts';

const [OK, NOT_MODIFIED] = [200, 304];
const GONE = new Set([404, 410]);
const SHOWN_LINES = 8;
const SHOWN_CHARACTERS = 200;

/** A page as it was, or is. */
export interface Version {
  status: number;
  validators: Validators;
  bytes: number;
  isRedirect: boolean;
  /** Its title and visible text by line, read only when needed, or why it has none. */
  read: () => string[] | FetchProblem;
}

export interface Archive {
  stored: (url: string) => Promise<Version>;
  /** A conditional request. It gives nothing when a stopped run is shown again and has come to its end. */
  refetch: (url: string, validators: Validators) => Promise<Version | undefined>;
}

/** The lines that have no counterpart among the others, each of which matches once. */
function unmatched(lines: string[], others: string[]): string[] {
  const spare = new Map<string, number>();
  for (const line of others) spare.set(line, (spare.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = spare.get(line) ?? 0;
    spare.set(line, count - 1);
    return count <= 0;
  });
}

export function compareLines(before: string[], after: string[]): TextChanges | undefined {
  if (before.join('\n') === after.join('\n')) return undefined;
  const [added, removed] = [unmatched(after, before), unmatched(before, after)];
  const shown = (lines: string[]): string[] =>
    lines.slice(0, SHOWN_LINES).map((line) => line.slice(0, SHOWN_CHARACTERS));
  return { added: shown(added), removed: shown(removed), addedCount: added.length, removedCount: removed.length };
}

function judge(old: Version, now: Version): Pick<Recheck, 'outcome' | 'problem' | 'changes'> {
  if (now.status === NOT_MODIFIED) return { outcome: 'unmodified' };
  if (GONE.has(now.status)) return { outcome: 'gone' };
  if (now.isRedirect) return { outcome: 'moved' };
  const after = now.read();
  if (typeof after === 'string') return { outcome: 'failed', problem: after };
  const before = old.read();
  const changes = compareLines(typeof before === 'string' ? [] : before, after);
  return changes ? { outcome: 'changed', changes } : { outcome: 'same' };
}

/** Asked only where the two tags explain the server's answer. */
function whichStatus({ sent, received, status }: Recheck): Decision | undefined {
  if (!sent.etag || !received.etag || status !== (sent.etag === received.etag ? NOT_MODIFIED : OK)) return undefined;
  const candidates = [`${NOT_MODIFIED} Not Modified`, `${OK} OK`].map((label) => ({ id: label.slice(0, 3), label }));
  return { kind: 'choice', ask: 'status', candidates, chosen: String(status) };
}

/** Asks after each stored page with its ETag and Last-Modified, and compares the text of those that come again. */
export async function recrawl(
  urls: string[],
  archive: Archive,
  recorder: Recorder<RecrawlChange> = NO_RECORDER,
): Promise<RecrawlResult> {
  const result: RecrawlResult = { rechecks: [], downloadedBytes: 0, savedBytes: 0 };
  recorder.step?.({ line: 'start', say: 'start', values: { count: urls.length }, change: { kind: 'overview' } });
  for (const [page, address] of urls.entries()) {
    const old = await archive.stored(address);
    const sent = old.validators;
    const now = await archive.refetch(address, sent);
    if (!now) break;
    const url = urlLabel(address);
    recorder.step?.({
      line: 'ask',
      say: sent.etag ? 'askTag' : sent.lastModified ? 'askDate' : 'askPlain',
      values: { url, ...sent },
      change: { kind: 'ask', page, sent },
    });

    const recheck: Recheck = { sent, received: now.validators, status: now.status, ...judge(old, now) };
    const { outcome, changes } = recheck;
    result.rechecks.push(recheck);
    result.downloadedBytes += now.bytes;
    if (outcome === 'unmodified') result.savedBytes += old.bytes;
    recorder.step?.({
      line: outcome === 'unmodified' ? 'keep' : outcome === 'same' || outcome === 'changed' ? 'compare' : 'lost',
      say: outcome,
      values: {
        url,
        status: now.status,
        bytes: old.bytes,
        added: changes?.addedCount ?? 0,
        removed: changes?.removedCount ?? 0,
        oldTag: sent.etag ?? '',
        newTag: now.validators.etag ?? '',
      },
      change: { kind: 'answer', page, recheck },
      decision: whichStatus(recheck),
    });
  }
  const counts = RECHECK_OUTCOMES.map((kind) => [
    kind,
    result.rechecks.filter(({ outcome }) => outcome === kind).length,
  ]);
  recorder.step?.({
    line: 'end',
    say: 'end',
    values: {
      count: result.rechecks.length,
      ...Object.fromEntries(counts),
      saved: Math.round(result.savedBytes / 1024),
    },
    change: { kind: 'overview' },
  });
  return result;
}
