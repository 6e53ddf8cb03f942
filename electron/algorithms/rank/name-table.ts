const FIRST_SLOTS = 1 << 10;
const FNV_PRIME = 0x01000193;
const GOLDEN_RATIO = 0x9e3779b1;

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

  numberOf(text: string, start = 0, end = text.length): number {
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

function isAt(name: string, text: string, start: number, end: number): boolean {
  if (name.length !== end - start) return false;
  for (let at = 0; at < name.length; at++) if (name.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  return true;
}
