const FIRST_SLOTS = 1 << 10;
const FNV_PRIME = 0x01000193;
const GOLDEN_RATIO = 0x9e3779b1;
const MAX_DIGITS = 6;
const ZERO = 48;

/**
 * Numbers names in the order they are met. Unlike a Map it looks a name up where it lies in the text, so a million
 * lines cost no substrings.
 */
export class NameTable {
  readonly names: string[] = [];
  /** Pairs of hash and number + 1; zero marks a free slot. */
  #slots = new Int32Array(2 * FIRST_SLOTS);
  /** Unknown to whoever wrote the file, so that no list of names can be made to collide. */
  readonly #seed = (Math.random() * 2 ** 32) | 0;

  /** Number + 1 for each name that is a small whole number, as most names in large files are. */
  #byValue: Int32Array | undefined;

  numberOf(text: string, start = 0, end = text.length): number {
    const value = smallNumberAt(text, start, end);
    if (value < 0) return this.#numberByHash(text, start, end);
    this.#byValue ??= new Int32Array(10 ** MAX_DIGITS);
    return (this.#byValue[value] ||= this.names.push(text.slice(start, end))) - 1;
  }

  #numberByHash(text: string, start: number, end: number): number {
    let hash = this.#seed;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
    hash = Math.imul(hash ^ (hash >>> 15), GOLDEN_RATIO);
    hash ^= hash >>> 16;
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] === hash && isAt(this.names[slots[slot + 1] - 1], text, start, end)) return slots[slot + 1] - 1;
    }
    slots[slot] = hash;
    slots[slot + 1] = this.names.push(text.slice(start, end));
    if (this.names.length * 4 > slots.length) this.#grow();
    return this.names.length - 1;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.#slots = slots;
  }
}

/** The value of a few digits, or -1. "007" is not the same name as "7". */
function smallNumberAt(text: string, start: number, end: number): number {
  if (end === start || end - start > MAX_DIGITS || (end - start > 1 && text.charCodeAt(start) === ZERO)) return -1;
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}

function isAt(name: string, text: string, start: number, end: number): boolean {
  if (name.length !== end - start) return false;
  for (let at = 0; at < name.length; at++) if (name.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  return true;
}
