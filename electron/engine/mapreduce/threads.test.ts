import { expect, test } from 'vitest';
import { keepSteps } from '../../../shared/trace.ts';
import { splitRecords } from '../../algorithms/mapreduce/splits.ts';
import { runHere, runOnThreads } from './threads.ts';

test('threads give the same output and steps as one thread, with a worker ended on the way', async () => {
  const records = Array.from({ length: 50 }, (_, index) => [`D${index}`, `蜘蛛抓取了 ${index % 7} 个网页`]);
  const plan = { splits: splitRecords(records, 5), reducers: 3, failing: 'mapper' };
  const [threaded, inline] = [keepSteps(), keepSteps()];
  const name = { name: 'inverted-index' };
  expect(await runOnThreads(name, plan, threaded)).toEqual(await runHere(name, plan, inline));
  expect(threaded.steps).toEqual(inline.steps);
  expect(threaded.steps.filter((step) => step.say === 'retry')).toHaveLength(1);
});
