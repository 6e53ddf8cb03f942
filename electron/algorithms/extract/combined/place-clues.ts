import { bestInterval } from '../best-interval.ts';
import { holds, isMostlyLinks, linkShare, rangeSums, sizeOf, sumIn, type Line } from '../page/page.ts';
import { flag, ratio, type Clues } from './clue.ts';
import { bestElement, enclosures, familySums, type Outline } from './outline.ts';
import { proseOf, roughValue } from './prose.ts';
import { hasDate } from './text-clues.ts';

const LEVELS = 3;
const NEAR = 3;
const NO_HEADLINE = -1000;
const ASIDE_WEIGHT = 0.1;
const SIZEABLE = 100;
const LINE_COST = 4;

function largest(lines: Line[], measure: (line: Line) => number): number {
  return lines.reduce((most, line) => Math.max(most, measure(line)), 0);
}

function familyClues(outline: Outline, trusted: number[]): Clues {
  const { lines } = outline.page;
  const clues: Clues = {};
  for (const name of ['byPath', 'byClass'] as const) {
    const sum = (measure: Clues[string]): Clues[string] => familySums(outline[name], lines, measure);
    const [count, size, prose] = [sum(() => 1), sum(sizeOf), sum(proseOf)];
    const [links, trust] = [sum(linkShare), sum((line) => trusted[line.index])];
    const [mostProse, mostTrust] = [largest(lines, prose), largest(lines, trust)];
    clues[`${name}Count`] = count;
    clues[`${name}Size`] = (line) => size(line) / count(line);
    clues[`${name}Links`] = (line) => links(line) / count(line);
    clues[`${name}Prose`] = (line) => ratio(prose(line), mostProse);
    clues[`${name}Trust`] = (line) => ratio(trust(line), mostTrust);
  }
  clues.threadFamily = (line) => flag(outline.isThread) * clues.byClassTrust(line);
  return clues;
}

/** Stretches that no line of links interrupts. An article is one long stretch, and a list of teasers many short ones. */
function stretchClues({ page: { lines }, byPath, headline }: Outline, trusted: number[]): Clues {
  const familyOf = new Int32Array(lines.length);
  const latest = new Map<number, number>();
  for (const line of lines) {
    if (isMostlyLinks(line)) latest.clear();
    const path = byPath.familyOf[line.index];
    if (!latest.has(path)) latest.set(path, line.index);
    familyOf[line.index] = latest.get(path) ?? line.index;
  }
  const trust = familySums({ familyOf, count: lines.length }, lines, (line) => trusted[line.index]);
  const most = largest(lines, trust);
  // The body is nearly always the first sizeable thing after the headline.
  const opening = lines.find(
    (line) => line.index > (headline?.index ?? -1) && trust(line) > Math.min(SIZEABLE, most / 2),
  );
  return {
    stretchTrust: (line) => ratio(trust(line), most),
    likeOpening: ({ index }) =>
      flag(opening !== undefined && byPath.familyOf[index] === byPath.familyOf[opening.index]),
    besideOpening: (line) => flag(opening?.block.parent !== undefined && holds(opening.block.parent, line)),
  };
}

export function placeClues(outline: Outline): Clues {
  const { page, size, links, prose, headline, isThread, isAside } = outline;
  const { lines } = page;
  const trusted = lines.map((line) => proseOf(line) * (isAside(line) ? ASIDE_WEIGHT : 1));
  const trust = rangeSums(trusted);
  const dates = rangeSums(lines.map((line) => flag(hasDate(line))));
  const [totalProse, totalTrust] = [prose(0, lines.length), trust(0, lines.length)];
  const rough = bestInterval(lines.map(roughValue));
  const gains = lines.map((line) => roughValue(line) - proseOf(line) + trusted[line.index] - LINE_COST);
  const interval = bestInterval(gains);
  const container = bestElement(page, rangeSums(gains));
  const clues: Clues = {
    isAside: (line) => flag(isAside(line)),
    isThread: () => flag(isThread),
    threadHeadline: (line) => flag(isThread && line === headline),
    articleHeadline: (line) => flag(!isThread && line === headline),
    inRoughInterval: ({ index }) => flag(index >= rough.from && index < rough.to),
    inInterval: ({ index }) => flag(index >= interval.from && index < interval.to),
    inContainer: (line) => flag(holds(container, line)),
    trust: (line) => ratio(trusted[line.index], totalTrust),
    trustBefore: ({ index }) => ratio(trust(0, index), totalTrust),
    linesFromHeadline: ({ index }) => (headline ? index - headline.index : NO_HEADLINE),
    proseFromHeadline: ({ index }) => ratio(prose(headline?.index ?? 0, index), totalProse),
    proseJustBefore: ({ index }) => prose(index - 1, index),
    proseJustAfter: ({ index }) => prose(index + 1, index + 2),
    proseBefore: ({ index }) => prose(index - NEAR, index),
    proseAfter: ({ index }) => prose(index + 1, index + 1 + NEAR),
    linksNear: ({ index }) => ratio(links(index - NEAR, index + NEAR + 1), size(index - NEAR, index + NEAR + 1)),
    datesBefore: ({ index }) => dates(index - NEAR, index),
  };
  for (const [level, elements] of enclosures(outline, LEVELS).entries()) {
    clues[`trust${level}`] = ({ index }) => ratio(sumIn(trust, elements[index]), totalTrust);
    clues[`links${level}`] = ({ index }) => ratio(sumIn(links, elements[index]), sumIn(size, elements[index]));
    clues[`prose${level}`] = ({ index }) =>
      ratio(sumIn(prose, elements[index]), elements[index].endLine - elements[index].firstLine);
  }
  return { ...clues, ...familyClues(outline, trusted), ...stretchClues(outline, trusted) };
}
