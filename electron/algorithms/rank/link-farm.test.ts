import { expect, it } from 'vitest';
import { keepSteps } from '../../../shared/trace.ts';
import { growFarm } from './link-farm.ts';
import { lettered } from './testing.ts';

// A to C are honest and never link to the target D, whose farm is E to G.
const FARM = {
  graph: lettered('AB BC CA DE DF DG ED FD GD'),
  domains: [...'xxxDEFG'],
  addresses: [...'xxxffff'],
  target: 3,
  members: [4, 5, 6],
};

it('gives the target of a closed farm the PageRank (1 + dm) / (1 + d)N, and no trust', () => {
  const { after } = growFarm(FARM, 0.85);
  expect(after.pagerank).toEqual({ share: expect.closeTo((100 * (1 + 0.85 * 3)) / 7 / (1 + 0.85), 1), place: 1 });
  expect(after.trusted.share).toBe(0);
  expect(after.address.share).toBeLessThan(after.domain.share);
  expect(growFarm(FARM, 0.85, keepSteps()).after).toEqual(after);
});
