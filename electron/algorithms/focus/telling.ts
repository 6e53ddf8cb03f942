import type { CrawlChange } from '../../../shared/labs/crawl/steps.ts';
import type { FocusChange, ScoredReading } from '../../../shared/labs/focus/algorithms.ts';
import type { Decision, Recorder } from '../../../shared/trace.ts';
import { normaliseUrl } from '../dedup/normalise-url.ts';
import { fingerprintUrl } from '../dedup/url-set.ts';

/** Which link a random draw picks cannot be asked, but whether there is a draw can. */
const EXPLORING: Decision = {
  kind: 'choice',
  ask: 'explore',
  candidates: ['exploit', 'explore'].map((id) => ({ id, label: id })),
  chosen: 'explore',
};

/** Adds to the crawl loop's steps what was made of each page, and narrates the end by the harvest. */
export function withReadings(
  recorder: Recorder<FocusChange>,
  readingOf: (url: string) => ScoredReading | undefined,
): Recorder<CrawlChange> {
  const urls: string[] = [];
  let wanted = 0;
  const telling: Recorder<CrawlChange> = {
    step(step) {
      const { found = [], outcome, current = 0 } = step.change;
      for (const { url } of found) urls.push(url);
      const reading = outcome && readingOf(urls[current]);
      if (reading?.isWanted) wanted++;
      const fingerprint =
        outcome &&
        fingerprintUrl(normaliseUrl(new URL(urls[current]))).map((half) => half.toString(16).padStart(16, '0'));
      recorder.step?.({
        ...step,
        line: step.say === 'explore' ? 'explore' : step.line,
        values: { ...step.values, wanted, misled: reading?.isRelevant && !reading.isWanted ? 'yes' : 'no' },
        change: { ...step.change, reading, fingerprint },
        decision: step.say === 'explore' ? EXPLORING : step.decision,
      });
      if (!recorder.step) telling.step = undefined;
    },
  };
  return telling;
}
