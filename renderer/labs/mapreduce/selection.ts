import type { ClusterFrame } from './state.ts';

const KEY_PREFIX = 'key:';

export function keyId(key: string): string {
  return KEY_PREFIX + key;
}

/** The key to light up wherever it is: the one being reduced, or else the one that the student clicked. */
export function followedKey({ step: { change }, state, selected }: ClusterFrame): string | undefined {
  if (change.type === 'reduce') return state.reducers[change.reducer].groups[change.group].key;
  return selected?.startsWith(KEY_PREFIX) ? selected.slice(KEY_PREFIX.length) : undefined;
}
