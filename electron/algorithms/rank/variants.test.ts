import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { HitsChange } from '../../../shared/labs/rank/changes.ts';
import { seededRandom } from '../../../shared/random.ts';
import { keepSteps } from '../../../shared/trace.ts';
import { pageRankWithoutDeadEnds } from './dead-ends.ts';
import { hits } from './hits.ts';
import { pageRank } from './pagerank.ts';
import { docRank } from './site-rank.ts';
import { surf } from './surfer.ts';
import { anyGraph, closeTo, IIR_SEVEN, lettered } from './testing.ts';

const MMDS_FIVE = lettered('AB AC AD BA BD CE DB DC');

describe('removing dead ends', () => {
  it('matches MMDS example 5.4, recorded or not', () => {
    const { scores } = pageRankWithoutDeadEnds(MMDS_FIVE, { damping: 1 });
    expect([...scores]).toEqual(closeTo([2 / 9, 4 / 9, 13 / 54, 3 / 9, 13 / 54]));
    expect(pageRankWithoutDeadEnds(MMDS_FIVE, { damping: 1 }, keepSteps()).scores).toEqual(scores);
  });

  it('says so when no page would be left', () => {
    expect(() => pageRankWithoutDeadEnds(lettered('AB BC'))).toThrow(/no cycle/);
  });
});

describe('HITS', () => {
  it('matches IIR example 21.2, where two links weigh double', () => {
    const { scores, hubs } = hits(lettered(IIR_SEVEN.replace('CD', 'CD2').replace('GD', 'GD2')));
    expect([...scores]).toEqual(
      closeTo([
        0.099871460191, 0.011577674736, 0.122023506013, 0.465288475732, 0.159859984124, 0.012251679965, 0.129127219239,
      ]),
    );
    expect([...hubs]).toEqual(
      closeTo([
        0.03463314927, 0.037919166452, 0.327098714493, 0.177431878774, 0.036649350645, 0.040126666409, 0.346141073956,
      ]),
    );
  });

  it('matches MMDS §5.5.2 in its first round and in the limit, recorded or not', () => {
    const recorder = keepSteps<HitsChange>();
    const ranking = hits(MMDS_FIVE, { norm: 'max' }, recorder);
    const rounds = recorder.steps.flatMap(({ change }) => (change.type === 'scale' ? [change.scores] : []));
    expect(rounds.slice(0, 2)).toEqual([closeTo([0.5, 1, 1, 1, 0.5]), closeTo([1, 0.5, 1 / 6, 2 / 3, 0])]);
    expect([...ranking.scores]).toEqual(closeTo([0.208712152522, 1, 1, 0.791287847478, 0]));
    expect(hits(MMDS_FIVE, { norm: 'max' })).toEqual(ranking);
  });
});

describe('the random surfer', () => {
  it.each(['AB AC AD BA BD CE DB DC', 'AB9 AC1 BA1 CA1'])(
    'visits the pages of %s as often as their ranks say',
    (links) => {
      const graph = lettered(links);
      const options = () => ({ damping: 0.85, moves: 100_000, random: seededRandom(1), ranks: pageRank(graph).scores });
      expect(surf(graph, options()).error).toBeLessThan(0.01);
      expect(surf(graph, options(), keepSteps())).toEqual(surf(graph, options()));
    },
  );
});

describe('DocRank', () => {
  it('multiplies the rank of a site by the rank inside it', () => {
    // Site x sends one of its three links to y, and y its only one back: SiteRank is 3/4 and 1/4.
    expect([...docRank(lettered('AB BA AC CA'), ['x', 'x', 'y'], 1).scores]).toEqual(closeTo([3 / 8, 3 / 8, 1 / 4]));
  });

  it('is PageRank when all pages share a site, and when none do', () => {
    fc.assert(
      fc.property(anyGraph, (graph) => {
        const expected = closeTo([...pageRank(graph).scores]);
        expect([...docRank(graph, graph.names, 0.85, keepSteps()).scores]).toEqual(expected);
        expect([
          ...docRank(
            graph,
            graph.names.map(() => 'one'),
            0.85,
          ).scores,
        ]).toEqual(expected);
      }),
      { seed: 1 },
    );
  });
});
