import { SLIP, type Slip } from '../../../shared/labs/own-code.ts';
import type { Job, Pair, Value } from '../../algorithms/mapreduce/job.ts';
import { Sandbox } from './sandbox.ts';

/** The checks throw inside the sandbox, so that the error carries the line that called `emit`. */
function refuse(slip: Slip): string {
  return `throw Object.assign(new Error('${slip}'), { name: '${SLIP}' })`;
}

const CALL_MAP = `(key, value) => {
  const pairs = [];
  map(key, value, (k, v) => {
    if (typeof k !== 'string' && typeof k !== 'number') ${refuse('key')};
    if (v === undefined || v !== v) ${refuse('value')};
    pairs.push([String(k), v]);
  });
  return pairs;
}`;

function callReturning(name: string): string {
  return `(key, values) => {
    const value = ${name}(key, values);
    if (value === undefined || value !== value) ${refuse('result')};
    return value;
  }`;
}

/** A student's `map`, `reduce` and perhaps `combine`, as a job like any other. */
export async function ownJobOf(code: string): Promise<Job> {
  const sandbox = await Sandbox.open(code);
  const map = sandbox.bind<Pair, Pair[]>('map', 'key, value, emit', CALL_MAP);
  const bindFold = (name: string): Job['reduce'] =>
    sandbox.bind<Pair<Value[]>, Value>(name, 'key, values', callReturning(name));
  const combine = sandbox.has('combine') ? bindFold('combine') : undefined;
  return {
    map(key, value, emit) {
      for (const pair of map(key, value)) emit(...pair);
    },
    combine: combine && ((key, values) => [combine(key, values)]),
    reduce: bindFold('reduce'),
  };
}
