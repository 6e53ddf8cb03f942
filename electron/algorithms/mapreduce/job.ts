/** Anything that JSON can carry, so that it can travel between threads and machines. */
export type Value = number | string | boolean | null | Value[] | { [name: string]: Value };

export type Pair<Held = Value> = [key: string, value: Held];
export type Emit<Held> = (key: string, value: Held) => void;

/** All that a MapReduce programmer writes. The same value runs stepped, on threads and on Spark. */
export interface Job<In extends Value = Value, Between extends Value = Value> {
  map(key: string, value: In, emit: Emit<Between>): void;
  /** Shortens one mapper's values for a key. The result must not depend on whether it runs. */
  combine?(key: string, values: Between[]): Between[];
  reduce(key: string, values: Between[]): Value;
}

/** A value as the output and the picture write it: `["a.txt", 2]` is `a.txt:2`. */
export function valueText(value: Value): string {
  if (!Array.isArray(value)) return typeof value === 'object' ? JSON.stringify(value) : String(value);
  const isPosting = value.length === 2 && typeof value[0] === 'string' && typeof value[1] === 'number';
  return value.map(valueText).join(isPosting ? ':' : ', ');
}

export function byKey([a]: Pair<unknown>, [b]: Pair<unknown>): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
