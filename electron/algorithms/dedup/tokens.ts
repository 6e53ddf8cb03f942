import { DIGIT, foldCode, HAN, kindOf, LETTER, MARK, SURROGATE } from '../segment/characters.ts';

/** A text as Chinese characters and whole Latin words, without punctuation, case, width or traditional forms. */
export interface Tokens {
  hashes: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
}

const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** MurmurHash3's last step: every bit of the result depends on every bit of the input. */
export function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function hashWord(word: string, seed = 0): number {
  let hash = FNV_BASIS ^ seed;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), FNV_PRIME);
  return mix(hash);
}

/** One hash for a run of hashes, in their order. */
export function hashRun(hashes: Int32Array, from: number, length: number): number {
  let hash = 0;
  for (let at = from; at < from + length; at++) hash = mix(hash + hashes[at]);
  return hash;
}

export function tokenise(text: string): Tokens {
  const room = new Int32Array(text.length * 3);
  const [hashes, starts, ends] = [0, 1, 2].map((part) => room.subarray(part * text.length));
  let count = 0;
  for (let at = 0; at < text.length;) {
    const start = at;
    const code = text.charCodeAt(at++);
    const kind = kindOf(code);
    let hash = Math.imul(FNV_BASIS ^ foldCode(code), FNV_PRIME);
    if (kind === LETTER || kind === DIGIT) {
      for (; at < text.length; at++) {
        const next = text.charCodeAt(at);
        const nextKind = kindOf(next);
        if (nextKind === LETTER || nextKind === DIGIT) hash = Math.imul(hash ^ foldCode(next), FNV_PRIME);
        else if (nextKind !== MARK) break;
      }
    } else if (kind === SURROGATE && at < text.length) {
      hash ^= text.charCodeAt(at++);
    } else if (kind !== HAN) {
      continue;
    }
    hashes[count] = hash;
    starts[count] = start;
    ends[count++] = at;
  }
  return { hashes: hashes.subarray(0, count), starts: starts.subarray(0, count), ends: ends.subarray(0, count) };
}
