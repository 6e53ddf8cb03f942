import {
  both,
  pairPassages,
  type Overlap,
  type Passage,
  type PassageChange,
  type Side,
  type Span,
} from '../../../shared/labs/dedup/pair.ts';
import { NO_RECORDER, type Recorder } from '../../../shared/trace.ts';
import { shinglesOf } from './minhash.ts';
import { yesOrNo } from './questions.ts';
import { tokenise } from './tokens.ts';

/** Trying only this many places for each opening keeps a text that repeats itself from taking quadratic time. */
const PLACES_TRIED = 16;

function placesOf(shingles: Int32Array): Map<number, number[]> {
  const places = new Map<number, number[]>();
  for (const [at, shingle] of shingles.entries()) {
    const known = places.get(shingle);
    if (!known) places.set(shingle, [at]);
    else if (known.length < PLACES_TRIED) known.push(at);
  }
  return places;
}

/**
 * The passages of at least `least` characters or Latin words that two texts share, in the first text's order.
 * Punctuation, case and width do not count. Passages never overlap in `a`, but may in `b`.
 */
export function sharedPassages(
  a: string,
  b: string,
  least = pairPassages.params.least.initial,
  recorder: Recorder<PassageChange> = NO_RECORDER,
): Overlap {
  const tokens = { a: tokenise(a), b: tokenise(b) };
  const { a: first, b: second } = both((side) => tokens[side].hashes);
  // Two very short texts can still be the same.
  const size = Math.min(least, Math.max(first.length, second.length));
  const openings = shinglesOf(first, size);
  const places = placesOf(shinglesOf(second, size));
  const spanOf = (side: Side, from: number, to: number): Span => [tokens[side].starts[from], tokens[side].ends[to - 1]];
  const openingAt = (at: number): string =>
    a.slice(...spanOf('a', at, Math.min(at + size, first.length))).replaceAll('**', '');
  const passages: Passage[] = [];
  const covered = both((side) => new Uint8Array(tokens[side].hashes.length));
  let ownFrom = 0;
  const tellOwn = (to: number): void => {
    if (to <= ownFrom) return;
    const own = spanOf('a', ownFrom, to);
    recorder.step?.({
      line: 'advance',
      say: 'own',
      values: { opening: openingAt(ownFrom), length: to - ownFrom },
      change: { own },
      decision: ownFrom + size <= first.length ? yesOrNo('occurs', false) : undefined,
    });
  };

  recorder.step?.({ line: 'index', say: 'index', values: { least: size, runs: places.size }, change: {} });
  for (let at = 0; at < openings.length;) {
    let [place, length] = [0, 0];
    for (const start of places.get(openings[at]) ?? []) {
      let same = 0;
      while (at + same < first.length && first[at + same] === second[start + same]) same++;
      if (same > length) [place, length] = [start, same];
    }
    if (length < size) {
      at++;
      continue;
    }
    tellOwn(at);
    const passage = { a: spanOf('a', at, at + length), b: spanOf('b', place, place + length) };
    passages.push(passage);
    covered.a.fill(1, at, at + length);
    covered.b.fill(1, place, place + length);
    recorder.step?.({
      line: 'extend',
      say: 'shared',
      values: { opening: openingAt(at), length, number: passages.length },
      change: { passage },
      decision: yesOrNo('occurs', true),
    });
    ownFrom = at += length;
  }
  tellOwn(first.length);

  const share = both((side) => covered[side].reduce((sum, one) => sum + one, 0) / (covered[side].length || 1));
  recorder.step?.({
    line: 'total',
    say: 'total',
    values: { passages: passages.length, ...both((side) => Math.round(share[side] * 100)) },
    change: { isFinished: true },
  });
  return { passages, share };
}
