import type { ListedUrl, Md5Change, Md5Result } from '../../../shared/labs/dedup/urls.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { yesOrNo } from './questions.ts';
import { normaliseStep } from './url-list.ts';
import { DIGEST_BYTES, UrlSet } from './url-set.ts';

/** Puts the URLs into the crawler's own visited set, and tells what it does with each. */
export function dedupByMd5(urls: ListedUrl[], recorder: Recorder<Md5Change> = NO_RECORDER): Md5Result {
  const set = new UrlSet();
  const kept: number[] = [];
  set.onCompare = (stored, half, isEqual) =>
    recorder.step?.({
      line: half === 0 ? 'first' : 'second',
      say: isEqual ? 'equal' : 'unequal',
      values: { other: kept[stored] + 1, half },
      change: { compared: { against: kept[stored], half, isEqual } },
      decision: half === 0 ? yesOrNo('second', isEqual) : undefined,
    });
  for (const [at, url] of urls.entries()) {
    recorder.step?.(normaliseStep(url, at));
    recorder.step?.({
      line: 'digest',
      say: 'digest',
      values: { length: url.normal.length },
      change: { digested: true },
    });
    const before = set.comparisons;
    const stored = set.add(url.normal);
    const verdict = stored === kept.length ? 'new' : 'duplicate';
    if (verdict === 'new') kept.push(at);
    recorder.step?.({
      line: verdict === 'new' ? 'add' : 'drop',
      say: verdict,
      values: { comparisons: set.comparisons - before, other: kept[stored] + 1 },
      change: { verdict },
      decision: yesOrNo('seen', verdict === 'duplicate'),
    });
  }
  return {
    kept: kept.length,
    duplicates: urls.length - kept.length,
    comparisons: set.comparisons,
    textBytes: kept.reduce((sum, at) => sum + urls[at].normal.length, 0),
    digestBytes: kept.length * DIGEST_BYTES,
  };
}
