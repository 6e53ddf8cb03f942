import { tokensOf } from '../../../shared/labs/extract-score.ts';
import type { CommonChange, SimilarityChange } from '../../../shared/labs/extract.ts';
import { lineStamp } from '../../../shared/stamps.ts';
import { NO_RECORDER, type Recorder, type Step } from '../../../shared/trace.ts';
import { bestInterval, indexesIn } from './best-interval.ts';
import { conclude, lineCandidate, lineValues, round, splitStep } from './common-steps.ts';
import { isMostlyLinks, kindOf, linkShare, sizeOf, type Line, type Page, type PageElement } from './page/page.ts';

const LINK_COST = 0.5;
const LINE_COST = 2;
const UNRELATED_WEIGHT = 0.1;
const SEED_CANDIDATES = 5;

/** Lines under one tag path with no line of links between them. A list of teasers so falls apart into its items. */
interface PathGroup {
  longest: Line;
  /** Its text outside links, in lines that have punctuation. */
  prose: number;
  /** Its prose, weighted by how like the page's title its longest line is. */
  score: number;
}

function ownSize(line: Line): number {
  return sizeOf(line) * (1 - linkShare(line));
}

/** Groups the lines by tag path, the most promising group first. */
function groupByPath({ elements, lines, title }: Page): PathGroup[] {
  const numbers = new Map<string, number>();
  const paths = new Int32Array(elements.length);
  for (const { index, parent, tag } of elements) {
    const key = `${parent ? paths[parent.index] : ''} ${tag}`;
    paths[index] = numbers.get(key) ?? numbers.set(key, numbers.size + 1).size;
  }
  const groups = new Map<number, PathGroup>();
  let linkLines = 0;
  for (const line of lines) {
    if (isMostlyLinks(line)) linkLines++;
    const key = linkLines * (numbers.size + 1) + paths[line.block.index];
    const group = groups.get(key) ?? { longest: line, prose: 0, score: 0 };
    if (line.marks > 0) group.prose += ownSize(line);
    if (ownSize(line) > ownSize(group.longest)) group.longest = line;
    groups.set(key, group);
  }
  const likeTitle = cosineWith(title);
  for (const group of groups.values()) group.score = group.prose * (UNRELATED_WEIGHT + likeTitle(group.longest.text));
  return [...groups.values()].sort((a, b) => b.score - a.score || ownSize(b.longest) - ownSize(a.longest));
}

function seedStep(groups: PathGroup[]): Step<SimilarityChange> {
  const [{ longest: seed, prose }] = groups;
  const candidates = groups
    .slice(0, SEED_CANDIDATES)
    .sort((a, b) => a.longest.index - b.longest.index)
    .map((group) => lineCandidate(group.longest, { prose: Math.round(group.prose), score: Math.round(group.score) }));
  return {
    line: 'seed',
    say: 'seed',
    values: { ...lineValues(seed), prose: Math.round(prose), length: seed.length },
    change: { type: 'seed', line: seed.index },
    decision: { kind: 'choice', ask: 'seed', candidates, chosen: lineStamp(seed.index) },
  };
}

/** How many tags must be taken off one path and put on to reach the seed's. */
function pathDistances({ elements }: Page, seed: PageElement): (element: PageElement) => number {
  const seedTags: string[] = Array.from({ length: seed.depth + 1 });
  for (let at: PageElement | undefined = seed; at; at = at.parent) seedTags[at.depth] = kindOf(at);
  const shared = new Int32Array(elements.length);
  for (const element of elements) {
    const { index, parent, depth } = element;
    if (parent)
      shared[index] =
        shared[parent.index] === parent.depth && seedTags[depth] === kindOf(element) ? depth : shared[parent.index];
  }
  return ({ index, depth }) => depth + seed.depth - 2 * shared[index];
}

function countTokens(text: string): { counts: Map<string, number>; norm: number } {
  const counts = new Map<string, number>();
  for (const token of tokensOf(text.toLowerCase())) counts.set(token, (counts.get(token) ?? 0) + 1);
  return { counts, norm: Math.sqrt(counts.values().reduce((sum, count) => sum + count * count, 0)) };
}

export function cosineWith(seedText: string): (text: string) => number {
  const seed = countTokens(seedText);
  return (text) => {
    const { counts, norm } = countTokens(text);
    const product = counts.entries().reduce((sum, [token, count]) => sum + count * (seed.counts.get(token) ?? 0), 0);
    return product > 0 ? product / (norm * seed.norm) : 0;
  };
}

/** Takes a seed line that is surely body text, and keeps the stretch of lines that is most like it in tags and words. */
export function keepBySimilarity(
  page: Page,
  { threshold }: { threshold: number },
  recorder: Recorder<SimilarityChange | CommonChange> = NO_RECORDER,
): number[] {
  recorder.step?.(splitStep(page));
  const groups = groupByPath(page);
  if (groups.length === 0) return conclude(page, [], recorder);
  const seed = groups[0].longest;
  recorder.step?.(seedStep(groups));

  const distanceOf = pathDistances(page, seed.block);
  const cosine = cosineWith(seed.text);
  const values = page.lines.map((line) => {
    const tag = 0.5 ** (distanceOf(line.block) / 2);
    const text = cosine(line.text);
    const value = ownSize(line) * (tag + text - threshold) - LINK_COST * (sizeOf(line) - ownSize(line)) - LINE_COST;
    recorder.step?.({
      line: 'weigh',
      say: value > 0 ? 'gain' : isMostlyLinks(line) ? 'linkLoss' : 'loss',
      values: { ...lineValues(line), tag: round(tag, 2), cosine: round(text, 2), value: round(value, 1) },
      change: {
        type: 'weigh',
        line: line.index,
        tag,
        text,
        value,
        own: ownSize(line),
        links: sizeOf(line) - ownSize(line),
      },
    });
    return value;
  });
  return conclude(page, indexesIn(bestInterval(values)), recorder);
}
