import { hash } from 'node:crypto';

/** A URL's MD5 digest as two big-endian 64-bit integers. */
export type Fingerprint = [high: bigint, low: bigint];

export const DIGEST_BYTES = 16;
const FIRST_SLOTS = 64;

function md5(url: string): Buffer {
  return hash('md5', url, 'buffer');
}

export function fingerprintUrl(url: string): Fingerprint {
  const digest = md5(url);
  return [digest.readBigUInt64BE(0), digest.readBigUInt64BE(8)];
}

/**
 * The visited set. It keeps 16 bytes for each URL rather than its text, and tells two URLs apart in at most two
 * comparisons however long they are. Give it normalised URLs. Each gets a number, in the order of adding.
 */
export class UrlSet {
  size = 0;
  /** Comparisons of 64-bit numbers so far. */
  comparisons = 0;
  /** Told of each comparison with a stored URL's first (0) or second (1) number. */
  onCompare: ((stored: number, half: 0 | 1, isEqual: boolean) => void) | undefined;
  /** Open addressing, at most half full. A slot holds a URL's number plus one. */
  #slots = new Int32Array(FIRST_SLOTS);
  #digests = Buffer.alloc((FIRST_SLOTS / 2) * DIGEST_BYTES);
  #numbers = new DataView(this.#digests.buffer);

  /** The URL's number, or −1. */
  indexOf(url: string): number {
    return this.#slots[this.#slotOf(md5(url))] - 1;
  }

  /** The URL's number, which equals the former `size` exactly when the URL is new. */
  add(url: string): number {
    const digest = md5(url);
    const slot = this.#slotOf(digest);
    if (this.#slots[slot] > 0) return this.#slots[slot] - 1;
    this.#digests.set(digest, this.size * DIGEST_BYTES);
    this.#slots[slot] = ++this.size;
    if (this.size * 2 === this.#slots.length) this.#grow();
    return this.size - 1;
  }

  /** The slot that holds this digest, or the empty one where it belongs. */
  #slotOf(digest: Buffer): number {
    const sought = new DataView(digest.buffer, digest.byteOffset, DIGEST_BYTES);
    const mask = this.#slots.length - 1;
    for (let slot = sought.getInt32(0) & mask; ; slot = (slot + 1) & mask) {
      const stored = this.#slots[slot] - 1;
      if (stored < 0 || (this.#isSame(stored, sought, 0) && this.#isSame(stored, sought, 1))) return slot;
    }
  }

  #isSame(stored: number, sought: DataView, half: 0 | 1): boolean {
    const offset = (half * DIGEST_BYTES) / 2;
    const isEqual = this.#numbers.getBigUint64(stored * DIGEST_BYTES + offset) === sought.getBigUint64(offset);
    this.comparisons++;
    this.onCompare?.(stored, half, isEqual);
    return isEqual;
  }

  #grow(): void {
    const digests = Buffer.alloc(this.#digests.length * 2);
    digests.set(this.#digests);
    this.#digests = digests;
    this.#numbers = new DataView(digests.buffer);
    this.#slots = new Int32Array(this.#slots.length * 2);
    const mask = this.#slots.length - 1;
    for (let index = 0; index < this.size; index++) {
      let slot = this.#numbers.getInt32(index * DIGEST_BYTES) & mask;
      while (this.#slots[slot] > 0) slot = (slot + 1) & mask;
      this.#slots[slot] = index + 1;
    }
  }
}
