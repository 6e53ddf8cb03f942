import { InputError } from '../../../shared/errors.ts';
import {
  pairConcepts,
  pairMinhash,
  pairPassages,
  pairSimhash,
  SIDES,
  type PairInput,
  type PairResult,
} from '../../../shared/labs/dedup/pair.ts';
import { dedupProblems } from '../../../shared/labs/dedup/problems.ts';
import { CONTENT_METHODS, passes, THRESHOLDS, type ContentMethod } from '../../../shared/labs/dedup/settings.ts';
import { urlBloom, urlHash, urlMd5 } from '../../../shared/labs/dedup/urls.ts';
import { readParams } from '../../../shared/params.ts';
import { dedupByBloom } from '../../algorithms/dedup/bloom.ts';
import { compareByConcepts } from '../../algorithms/dedup/concepts.ts';
import { exactPrint } from '../../algorithms/dedup/matcher.ts';
import { compareByMinhash } from '../../algorithms/dedup/minhash-pair.ts';
import { sharedPassages } from '../../algorithms/dedup/passages.ts';
import { compareBySimhash } from '../../algorithms/dedup/simhash.ts';
import { dedupBySlots } from '../../algorithms/dedup/url-hash.ts';
import { readUrlList } from '../../algorithms/dedup/url-list.ts';
import { dedupByMd5 } from '../../algorithms/dedup/url-md5.ts';
import { fingerprintUrl } from '../../algorithms/dedup/url-set.ts';
import { implement } from '../runs/runner.ts';
import { clustersRunner } from './crawl-clusters.ts';
import { lexicon } from './lexicon.ts';

function checkPair(texts: PairInput): void {
  const empty = SIDES.find((side) => exactPrint(texts[side]) === undefined);
  if (empty) throw new InputError(dedupProblems.noText(), empty);
}

/** What each method makes of two texts at its default settings. */
function scoresOf(texts: PairInput): Record<ContentMethod, PairResult> {
  const { measure } = compareByMinhash(texts, readParams(pairMinhash.params));
  return {
    minhash: { measure, isDuplicate: passes('minhash', measure, THRESHOLDS.minhash.initial) },
    simhash: compareBySimhash(texts, THRESHOLDS.simhash.initial, lexicon),
    concepts: compareByConcepts(texts, readParams(pairConcepts.params), lexicon),
  };
}

export const runners = [
  implement(urlHash, (input, { slots }, { show }) => {
    const urls = readUrlList(input.urls);
    return dedupBySlots(urls, slots, show({ urls }));
  }),
  implement(urlMd5, (input, _, { show }) => {
    const urls = readUrlList(input.urls);
    return dedupByMd5(urls, show({ urls, halves: urls.map(({ normal }) => fingerprintUrl(normal)) }));
  }),
  implement(urlBloom, (input, params, { show }) => {
    const urls = readUrlList(input.urls);
    return dedupByBloom(urls, params, show({ urls }));
  }),
  implement(pairPassages, (texts, { least }, { show }) => {
    checkPair(texts);
    return sharedPassages(texts.a, texts.b, least, show({ scores: scoresOf(texts) }));
  }),
  implement(pairConcepts, (texts, params, { show }) => {
    checkPair(texts);
    if (params.threshold >= params.count) throw new InputError(dedupProblems.thresholdTooHigh(params.count), 'count');
    return compareByConcepts(texts, params, lexicon, show(null));
  }),
  implement(pairSimhash, (texts, { threshold }, { show }) => {
    checkPair(texts);
    return compareBySimhash(texts, threshold, lexicon, show(null));
  }),
  implement(pairMinhash, (texts, params, { show }) => {
    checkPair(texts);
    return compareByMinhash(texts, params, show(null));
  }),
  ...CONTENT_METHODS.map(clustersRunner),
];
