import type { ListedUrl, SlotChange, SlotResult } from '../../../shared/labs/dedup/urls.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { wholeNumber, yesOrNo } from './questions.ts';
import { normaliseStep } from './url-list.ts';

/** Σ k·Cₖ. Weighing each character by its place tells apart URLs that hold the same characters in another order. */
export function characterSum(url: string): number {
  let sum = 0;
  for (let at = 0; at < url.length; at++) sum += (at + 1) * url.charCodeAt(at);
  return sum;
}

export function dedupBySlots(
  urls: ListedUrl[],
  slots: number,
  recorder: Recorder<SlotChange> = NO_RECORDER,
): SlotResult {
  const chains: number[][] = Array.from({ length: slots }, () => []);
  const result = { kept: 0, duplicates: 0, collisions: 0, comparisons: 0, longestChain: 0 };
  for (const [at, url] of urls.entries()) {
    recorder.step?.(normaliseStep(url, at));
    const sum = characterSum(url.normal);
    recorder.step?.({ line: 'sum', say: 'sum', values: { length: url.normal.length, sum }, change: { sum } });
    const slot = sum % slots;
    const chain = chains[slot];
    recorder.step?.({
      line: 'slot',
      say: 'slot',
      values: { sum, slots, slot, quotient: (sum - slot) / slots, held: chain.length },
      change: { slot },
      decision: wholeNumber('slot', slot),
    });
    const isDuplicate = chain.some((against) => {
      const isSame = urls[against].normal === url.normal;
      result.comparisons++;
      recorder.step?.({
        line: isSame ? 'drop' : 'compare',
        say: isSame ? 'duplicate' : 'collision',
        values: { other: against + 1, slot },
        change: { against, verdict: isSame ? 'duplicate' : undefined },
        decision: yesOrNo('same', isSame),
      });
      return isSame;
    });
    if (isDuplicate) {
      result.duplicates++;
      continue;
    }
    if (chain.length > 0) result.collisions++;
    result.kept++;
    result.longestChain = Math.max(result.longestChain, chain.push(at));
    recorder.step?.({ line: 'add', say: 'add', values: { slot, length: chain.length }, change: { verdict: 'new' } });
  }
  return result;
}
