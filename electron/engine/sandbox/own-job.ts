import type { Job, Pair, Value } from '../../algorithms/mapreduce/job.ts';
import { Sandbox } from './sandbox.ts';

// These checks throw inside the sandbox, so that the error carries the line that called `emit`.
const CALL_MAP = `(key, value) => {
  const pairs = [];
  map(key, value, (k, v) => {
    if (typeof k !== 'string' && typeof k !== 'number') throw new TypeError('emit(key, value): key is ' + typeof k);
    if (v === undefined || v !== v) throw new TypeError('emit(key, value): value is ' + v);
    pairs.push([String(k), v]);
  });
  return pairs;
}`;

function callReturning(name: string): string {
  return `(key, values) => {
    const value = ${name}(key, values);
    if (value === undefined || value !== value) throw new TypeError('${name} returned ' + value);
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
