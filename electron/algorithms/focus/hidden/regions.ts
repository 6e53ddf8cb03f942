// Liu, Grossman and Zhai's MDR: records are neighbours with nearly the same tags.
import { distance } from 'fastest-levenshtein';
import type { RegionChange, Sibling } from '../../../../shared/labs/focus/hidden.ts';
import { NO_RECORDER, type Recorder } from '../../../../shared/trace.ts';
import { descendants, elementsIn, nameOf, textOf, textsIn, type Element } from './tree.ts';

/** A record may be up to this many siblings, such as a term and its definition. */
const MAX_GROUP = 3;
/** Only the first tags of a child are compared. */
const MAX_TAGS = 200;
const FIRST_SYMBOL = 0x100;
const SHOWN = { siblings: 6, texts: 6, tags: 14 };
/** A run of one-piece items is more often a menu or an article's paragraphs than data. */
const PLAIN_LIST_WEIGHT = 0.1;

export interface Region {
  parent: Element;
  /** The children that it covers, from the first up to but not including the last. */
  span: [from: number, to: number];
  records: Element[][];
}

/** Children from `from` up to `to`, in groups of `size`. */
interface Run {
  from: number;
  to: number;
  size: number;
}

function tagsOf(element: Element, limit: number): string[] {
  return descendants(element)
    .take(limit)
    .map(({ tag }) => tag)
    .toArray();
}

function gapBetween(a: string, b: string): number {
  return a === b ? 0 : distance(a, b) / ((a.length + b.length) / 2);
}

/** Runs of two or more like groups that do not overlap. Those that cover more children win, then smaller groups. */
function runsOf(sequences: string[], tolerance: number): Run[] {
  const runs: Run[] = [];
  for (let size = 1; size <= MAX_GROUP; size++) {
    const groupAt = (start: number): string => sequences.slice(start, start + size).join('');
    for (let offset = 0; offset < size; offset++) {
      let from = offset;
      for (let to = offset + size; to <= sequences.length; to += size) {
        if (to + size <= sequences.length && gapBetween(groupAt(to - size), groupAt(to)) <= tolerance) continue;
        if (to - from > size) runs.push({ from, to, size });
        from = to;
      }
    }
  }
  // A larger group may swallow a heading beside the records, so it must cover a whole group more to win.
  const worth = ({ from, to, size }: Run): number => to - from - (size > 1 ? size : 0);
  const isTaken = new Uint8Array(sequences.length);
  return runs
    .sort((a, b) => worth(b) - worth(a) || a.size - b.size)
    .filter(({ from, to }) => !isTaken.subarray(from, to).includes(1) && isTaken.fill(1, from, to));
}

function tell(
  parent: Element,
  gaps: number[],
  regions: Region[],
  tolerance: number,
  recorder: Recorder<RegionChange>,
): void {
  const children = elementsIn(parent);
  const windowAt = (child: number): { first: number; change: RegionChange & { kind: 'compare' } } => {
    const first = Math.max(0, Math.min(child - 2, children.length - SHOWN.siblings));
    const siblings = children
      .slice(first, first + SHOWN.siblings)
      .map((element): Sibling => ({
        text: textsIn(element).take(SHOWN.texts).toArray().join(' ').slice(0, 80),
        tags: tagsOf(element, SHOWN.tags),
      }));
    return {
      first,
      change: {
        kind: 'compare',
        parent: nameOf(parent),
        siblings,
        gaps: gaps.slice(first, first + siblings.length - 1),
      },
    };
  };
  for (const [index, gap] of gaps.entries()) {
    if (!recorder.step) return;
    const { first, change } = windowAt(index);
    const chosen = gap <= tolerance ? 'alike' : 'unlike';
    recorder.step({
      line: 'compare',
      say: chosen,
      values: { parent: change.parent, first: index + 1, second: index + 2, gap, tolerance },
      change: { ...change, current: index - first },
      decision: {
        kind: 'choice',
        ask: 'alike',
        candidates: ['alike', 'unlike'].map((id) => ({ id, label: id })),
        chosen,
      },
    });
  }
  for (const { span, records } of regions) {
    const { first, change } = windowAt(span[0]);
    recorder.step?.({
      line: 'region',
      say: 'region',
      values: { parent: change.parent, records: records.length, size: records[0].length },
      change: { ...change, region: [span[0] - first, span[1] - first] },
    });
  }
}

function weightOf({ records }: Region): number {
  const texts = records.flat().flatMap((element) => textsIn(element).toArray());
  const isPlain = texts.length < 2 * records.length;
  return texts.join('').length * Math.log(records.length) * (isPlain ? PLAIN_LIST_WEIGHT : 1);
}

/** A page's data regions, the likeliest to be its main list first. */
export function findRegions(
  root: Element,
  tolerance: number,
  recorder: Recorder<RegionChange> = NO_RECORDER,
): Region[] {
  // Each tag becomes one character, so that sequences can be compared as strings.
  const symbols = new Map<string, string>();
  const symbolOf = (tag: string): string => {
    if (!symbols.has(tag)) symbols.set(tag, String.fromCharCode(FIRST_SYMBOL + symbols.size));
    return symbols.get(tag) as string;
  };
  const found: Region[] = [];
  const pending = [root];
  for (let parent = pending.pop(); parent; parent = pending.pop()) {
    if (parent.tag === 'head' || parent.tag === 'select') continue;
    const children = elementsIn(parent);
    const sequences = children.map((child) => tagsOf(child, MAX_TAGS).map(symbolOf).join(''));
    const regions = runsOf(sequences, tolerance)
      .map(({ from, to, size }): Region => {
        const records = Array.from({ length: (to - from) / size }, (_, index) =>
          children.slice(from + index * size, from + (index + 1) * size),
        );
        return {
          parent,
          span: [from, to],
          records: records.filter((record) => record.some((element) => textOf(element) !== '')),
        };
      })
      .filter(({ records }) => records.length > 1);
    if (recorder.step)
      tell(
        parent,
        sequences.slice(1).map((next, index) => gapBetween(sequences[index], next)),
        regions,
        tolerance,
        recorder,
      );
    for (const region of regions) found.push(region);
    // Two like blocks may be only the columns of a layout, so they are searched too.
    const covered = new Set(regions.flatMap(({ records }) => (records.length > 2 ? records.flat() : [])));
    for (const child of children.toReversed()) if (!covered.has(child)) pending.push(child);
  }
  const weights = new Map(found.map((region) => [region, weightOf(region)]));
  return found.sort((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0));
}
