import { getDomainWithoutSuffix } from 'tldts';
import { decodeText } from '../../electron/algorithms/common/decode.ts';
import {
  addNeighbourClues,
  readClues,
  vote,
  type ClueTable,
  type Model,
} from '../../electron/algorithms/extract/combined/judge.ts';
import type { Page } from '../../electron/algorithms/extract/page/page.ts';
import { parsePage } from '../../electron/algorithms/extract/page/parse-page.ts';
import { seededRandom } from '../../shared/random.ts';
import type { TestPage } from '../pages.ts';
import { boost, type Samples, type Settings } from './boost.ts';
import { directionOf } from './directions.ts';
import { labelLines } from './label-lines.ts';
import { thinned, withoutNames, type Variant } from './variants.ts';

const FIRST: Settings = { trees: 80, depth: 5, rate: 0.12, clueShare: 0.3, shrinkage: 0.5, samplesPerTree: 4000 };
const SECOND: Settings = { ...FIRST, trees: 50, depth: 4, rate: 0.08 };
const INNER_FOLDS = 3;
const SEED = 1;

/** No line counts for more than this share of its page, and each counts for a few tokens more than it has. */
const MAX_LINE_WEIGHT = 0.15;
const VARIANT_WEIGHT = 0.4;
const EXTRA_TOKENS = 2;

export interface Lesson {
  site: string;
  table: ClueTable;
  labels: number[];
  weights: number[];
}

export interface LabelledPage extends TestPage {
  site: string;
  page: Page;
  lessons: Lesson[];
}

/** F1 is averaged over pages, so a line weighs its share of its own page's body. */
function lessonOf(site: string, { page, labels: { shares, tokens } }: Variant, weight: number): Lesson {
  const body = tokens.reduce((sum, count, index) => sum + count * shares[index], 1);
  const weights = tokens.map((count) => weight * Math.min(MAX_LINE_WEIGHT, (count + EXTRA_TOKENS) / body));
  return { site, table: readClues(page), labels: shares, weights };
}

export function labelPage(test: TestPage): LabelledPage {
  const site = getDomainWithoutSuffix(test.url) ?? test.id;
  const page = parsePage(decodeText(test.bytes).text);
  const original = { page, labels: labelLines(page.lines, test.gold) };
  const random = seededRandom(test.bytes.length);
  const variants = [thinned(original, random), withoutNames(thinned(original, random))];
  const lessons = [lessonOf(site, original, 1), ...variants.map((variant) => lessonOf(site, variant, VARIANT_WEIGHT))];
  return { ...test, site, page, lessons };
}

/** Splits items so that all those of a site are held out together. */
export function foldsBySite<Item extends { site: string }>(
  items: Item[],
  count: number,
): { taught: Item[]; held: Item[] }[] {
  const sites = [...new Set(items.map(({ site }) => site))];
  const foldOf = new Map(sites.map((site, place) => [site, place % count]));
  return Array.from({ length: count }, (_, fold) => ({
    taught: items.filter(({ site }) => foldOf.get(site) !== fold),
    held: items.filter(({ site }) => foldOf.get(site) === fold),
  }));
}

function samplesOf(lessons: Lesson[], usable: number, starts?: Map<Lesson, Float64Array>): Samples {
  const labels = Float64Array.from(lessons.flatMap((lesson) => lesson.labels));
  const width = lessons[0].table.names.length;
  const rows = new Float32Array(labels.length * width);
  const start = new Float64Array(labels.length);
  let filled = 0;
  for (const lesson of lessons) {
    rows.set(lesson.table.rows, filled * width);
    start.set(starts?.get(lesson) ?? [], filled);
    filled += lesson.labels.length;
  }
  return {
    rows,
    width,
    directions: lessons[0].table.names.slice(0, usable).map(directionOf),
    labels,
    start,
    weights: Float64Array.from(lessons.flatMap(({ weights }) => weights)),
  };
}

export function fitModel(pages: LabelledPage[]): Model {
  const random = seededRandom(SEED);
  const lessons = pages.flatMap((page) => page.lessons);
  const { own, names } = lessons[0].table;
  const fitFirst = (taught: Lesson[]): Model['first'] => boost(samplesOf(taught, own.names.length), FIRST, random);
  // The second round must see the first make mistakes, as it will on a new site.
  const starts = new Map<Lesson, Float64Array>();
  for (const { taught, held } of foldsBySite(lessons, INNER_FOLDS)) {
    const forest = fitFirst(taught);
    for (const lesson of held) {
      const logOdds = vote(forest, lesson.table);
      addNeighbourClues(lesson.table, logOdds);
      starts.set(lesson, logOdds);
    }
  }
  return {
    clues: names,
    first: fitFirst(lessons),
    second: boost(samplesOf(lessons, names.length, starts), SECOND, random),
  };
}
