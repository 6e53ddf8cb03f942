import type { PageRankScene } from '../../../../shared/labs/rank/algorithms.ts';
import type { PageRankChange } from '../../../../shared/labs/rank/changes.ts';
import { texTerm, texText } from '../../../figures/formula.tsx';
import { fitText } from '../../../figures/text-width.ts';
import { linksOf, outWeightOf, weightOf } from '../links.ts';
import { texNumber } from '../scores.ts';
import { withFresh, type PageRankState } from './state.ts';

/** What one link brings: its source's score, times the link's weight, over all that leaves the source. */
interface Term {
  link: number;
  score: number;
  weight: number;
  outWeight: number;
  amount: number;
}

/** How one page's score comes about. */
export interface Working {
  page: number;
  /** The heaviest first. */
  terms: Term[];
  /** Absent for a restored dead end, which gets only what its links bring. */
  jump?: { pages: number; lands: boolean; stranded: number };
  score: number;
  /** What the score is then multiplied by, when a round ends by scaling the sum back. */
  factor?: number;
}

/** The id of the formula's term for what the dead ends pass on. Other terms are known by their link. */
export const DEAD_END_TERM = -1;

function termsOf(
  scene: PageRankScene,
  page: number,
  scoreOf: (page: number) => number,
  removed?: ReadonlySet<number>,
): Term[] {
  const terms = linksOf(scene).into[page].map((link) => {
    const [score, weight, outWeight] = [
      scoreOf(scene.from[link]),
      weightOf(scene, link),
      outWeightOf(scene, scene.from[link], removed),
    ];
    return { link, score, weight, outWeight, amount: (score * weight) / outWeight };
  });
  return terms.sort((a, b) => b.amount - a.amount);
}

/** The working in the round under way or, between rounds, in the one just finished. */
export function workingOf(
  scene: PageRankScene,
  state: PageRankState,
  change: PageRankChange,
  page: number,
): Working | undefined {
  const { history, fresh, removed, factor } = state;
  const { damping, total, topic, pages } = scene;
  if (removed.has(page)) {
    const [scores, score] = [withFresh(state), fresh.get(page)];
    return score === undefined ? undefined : { page, score, terms: termsOf(scene, page, (source) => scores[source]) };
  }
  const isUnderWay = change.type === 'page';
  const [old, latest] = [history.at(isUnderWay ? -1 : -2), history[history.length - 1]];
  if (!old || (isUnderWay && !fresh.has(page))) return undefined;
  const newScore = (source: number): number => (isUnderWay ? (fresh.get(source) ?? 0) : latest[source] / factor);
  const { outOf } = linksOf(scene);
  const stranded = scene.leak
    ? 0
    : old.reduce((sum, score, source) => (outOf[source].length === 0 ? sum + score : sum), 0);
  const terms = termsOf(
    scene,
    page,
    (source) => (scene.atOnce && source < page ? newScore(source) : old[source]),
    removed,
  );
  const jump = { pages: topic?.length ?? pages.length - removed.size, lands: topic?.includes(page) ?? true, stranded };
  const jumped = jump.lands ? ((1 - damping) * total + damping * stranded) / jump.pages : 0;
  const score = terms.reduce((sum, term) => sum + damping * term.amount, jumped);
  return { page, terms, jump, score, factor: isUnderWay ? undefined : factor };
}

const NAME_WIDTH = 90;

export function texName(label: string): string {
  return texText(fitText(label, 12, NAME_WIDTH));
}

/** The first few terms, and the rest as their sum. */
export function texSum<Part extends { link: number; amount: number }>(
  terms: Part[],
  most: number,
  tex: (term: Part) => string,
): string[] {
  const shown = terms.length > most ? terms.slice(0, most - 1) : terms;
  const rest = terms.slice(shown.length).reduce((sum, term) => sum + term.amount, 0);
  const parts = shown.map((term) => texTerm(term.link, tex(term)));
  return shown.length < terms.length ? [...parts, `\\underset{\\cdots}{${texNumber(rest)}}`] : parts;
}

export function workingTex(
  scene: PageRankScene,
  { page, terms, jump, score, factor = 1 }: Working,
  mostTerms: number,
): string {
  const damping = texNumber(scene.damping);
  const parts = texSum(terms, mostTerms, (term) => {
    const [above, below] = [
      texNumber(term.score) + (scene.weights ? `{\\times}${texNumber(term.weight)}` : ''),
      texNumber(term.outWeight),
    ];
    return scene.weights && below === '1' ? above : `\\frac{${above}}{${below}}`;
  });
  if (jump?.lands && jump.stranded > 0)
    parts.push(texTerm(DEAD_END_TERM, `\\frac{${texNumber(jump.stranded)}}{${jump.pages}}`));
  const flow = parts.join('+') || '0';
  const left = `PR(${texName(scene.pages[page].label)})`;
  if (!jump) return `${left}=${flow}=${texNumber(score)}`;
  const scale = scene.total === 1 ? '' : `{\\times}${scene.total}`;
  const base = !jump.lands
    ? '0'
    : scene.total === jump.pages
      ? `(1-${damping})`
      : `\\frac{1-${damping}}{${jump.pages}}${scale}`;
  const rescaled =
    texNumber(factor) === '1'
      ? ''
      : `\\overset{\\times ${texNumber(factor)}}{\\longrightarrow}${texNumber(score * factor)}`;
  return `${left}=${base}+${damping}\\times\\Big(${flow}\\Big)=${texNumber(score)}${rescaled}`;
}

/** The formula in letters, for the steps before there are numbers to put in. */
export function generalTex({ total, weights, topic }: PageRankScene): string {
  const base = topic ? `(1-d)\\,${total === 1 ? '' : 'N\\,'}v(A)` : total === 1 ? '\\frac{1-d}{N}' : '(1-d)';
  const share = weights ? 'PR(T)\\,\\frac{w(T,A)}{W(T)}' : '\\frac{PR(T)}{C(T)}';
  return `PR(A)=${base}+d\\sum\\nolimits_{T\\to A}${share}`;
}
