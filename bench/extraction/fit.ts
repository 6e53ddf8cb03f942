import { getDomainWithoutSuffix } from 'tldts';
import { decodeText } from '../../electron/algorithms/common/decode.ts';
import { readClues, type ClueTable, type Model } from '../../electron/algorithms/extract/combined/judge.ts';
import { familySums } from '../../electron/algorithms/extract/combined/outline.ts';
import type { Page } from '../../electron/algorithms/extract/page/page.ts';
import { parsePage } from '../../electron/algorithms/extract/page/parse-page.ts';
import { seededRandom } from '../../shared/random.ts';
import type { TestPage } from '../pages.ts';
import { boost, type Settings } from './boost.ts';
import { directionOf } from './directions.ts';
import { labelLines } from './label-lines.ts';
import { thinned, withoutNames, type Variant } from './variants.ts';

const SETTINGS: Settings = { trees: 130, depth: 5, rate: 0.08, clueShare: 0.3, shrinkage: 0.5, samplesPerTree: 5000 };
const SEED = 1;

/** No line counts for more than this share of its page, and each counts for a few tokens more than it has. */
const MAX_LINE_WEIGHT = 0.15;
const DOUBTFUL_WEIGHT = 0.2;
const VARIANT_WEIGHT = 0.4;
const EXTRA_TOKENS = 2;

interface Lesson {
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
function lessonOf(isForum: boolean, { page, labels: { shares, tokens } }: Variant, weight: number): Lesson {
  const table = readClues(page);
  const body = tokens.reduce((sum, count, index) => sum + count * shares[index], 1);
  const bodyKin = familySums(table.outline.byPath, page.lines, ({ index }) => shares[index]);
  const weights = page.lines.map((line) => {
    // The labels of many threads stop after the first replies, and a page of the wrong kind teaches the wrong rules.
    const isDoubtful = isForum !== table.outline.isThread || (isForum && shares[line.index] === 0 && bodyKin(line) > 1);
    return (
      weight *
      (isDoubtful ? DOUBTFUL_WEIGHT : 1) *
      Math.min(MAX_LINE_WEIGHT, (tokens[line.index] + EXTRA_TOKENS) / body)
    );
  });
  return { table, labels: shares, weights };
}

export function labelPage(test: TestPage): LabelledPage {
  const site = getDomainWithoutSuffix(test.url) ?? test.id;
  const page = parsePage(decodeText(test.bytes).text);
  const original = { page, labels: labelLines(page.lines, test.gold) };
  const random = seededRandom(test.bytes.length);
  const variants = [thinned(original, random), withoutNames(thinned(original, random))];
  const isForum = test.set.endsWith('forum');
  const lessons = [
    lessonOf(isForum, original, 1),
    ...variants.map((variant) => lessonOf(isForum, variant, VARIANT_WEIGHT)),
  ];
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

export function fitModel(pages: LabelledPage[]): Model {
  const lessons = pages.flatMap((page) => page.lessons);
  const clues = lessons[0].table.names;
  const labels = Float64Array.from(lessons.flatMap((lesson) => lesson.labels));
  const weights = Float64Array.from(lessons.flatMap((lesson) => lesson.weights));
  const rows = new Float32Array(labels.length * clues.length);
  let filled = 0;
  for (const { table } of lessons) {
    rows.set(table.rows, filled);
    filled += table.rows.length;
  }
  const samples = { rows, width: clues.length, directions: clues.map(directionOf), labels, weights };
  return { clues, forest: boost(samples, SETTINGS, seededRandom(SEED)) };
}
