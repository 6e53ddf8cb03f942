import {
  expectedFreshness,
  type RevisitChange,
  type RevisitGoal,
  type RevisitOutcome,
  type RevisitPolicy,
  type RevisitResult,
  type WatchedPage,
} from '../../../shared/labs/crawl/revisit.ts';
import { NO_RECORDER, type Decision, type Recorder } from '../../../shared/trace.ts';
import { expectedOf, frequenciesAt, optimise, shareOut, sum } from './allocation.ts';
import { Copy, drawChanges } from './timeline.ts';

const HOURS = 24;
const LONG_RUN_DAYS = 3000;
/** The prices shown on the way to the optimum, as multiples of it. */
const TRIED_PRICES = [2, 0.5];
const ANSWER_TOLERANCE = 0.02;

export interface RevisitPlan {
  pages: WatchedPage[];
  policy: RevisitPolicy;
  /** Visits a day, over all pages. */
  budget: number;
  days: number;
  seed: number;
  goal?: RevisitGoal;
}

export function ratesOf({ pages }: RevisitPlan): number[] {
  return pages.map((page) => page.rate);
}

/** Visits a day by page. For the adaptive policy, where it would settle if its estimates were exact. */
export function allocate(plan: RevisitPlan): number[] {
  const { pages, policy, budget, goal = 'freshness' } = plan;
  if (policy === 'optimal') return optimise(ratesOf(plan), budget, goal).frequencies;
  const weights = pages.map(({ rate, priority }) => ({ fixed: 1, adaptive: rate, priority })[policy]);
  return shareOut(budget, weights);
}

function tellSearch(plan: RevisitPlan, recorder: Recorder<RevisitChange>): void {
  const { budget, goal = 'freshness' } = plan;
  const rates = ratesOf(plan);
  if (sum(rates) === 0) return;
  const best = optimise(rates, budget, goal).price;
  for (const price of TRIED_PRICES.map((multiple) => multiple * best)) {
    const frequencies = frequenciesAt(price, rates, goal);
    const total = sum(frequencies);
    const chosen = total > budget ? 'raise' : 'lower';
    const candidates = ['raise', 'lower'].map((id) => ({ id, label: id }));
    recorder.step?.({
      line: 'price',
      say: chosen,
      values: { price, total, budget, best },
      change: { time: 0, frequencies },
      decision: { kind: 'choice', ask: 'price', candidates, chosen },
    });
  }
}

function tellAllocation(plan: RevisitPlan, frequencies: number[], recorder: Recorder<RevisitChange>): void {
  const { pages, budget, policy } = plan;
  if (policy === 'optimal') tellSearch(plan, recorder);
  const priorities = sum(pages.map((page) => page.priority));
  pages.forEach((page, current) => {
    const frequency = frequencies[current];
    const freshness = expectedFreshness(page.rate, frequency);
    const [ask, answer] = policy === 'optimal' ? ['freshness', freshness] : ['share', frequency];
    const hours = frequency > 0 ? Number((HOURS / frequency).toFixed(1)) : 0;
    recorder.step?.({
      line: 'share',
      say: frequency > 0 ? 'share' : page.rate > 0 ? 'giveUp' : 'still',
      values: { ...page, frequency, freshness, hours, budget, priorities, count: pages.length },
      change: { time: 0, current, frequencies: frequencies.slice(0, current + 1) },
      decision: frequency > 0 ? { kind: 'number', ask, answer, tolerance: ANSWER_TOLERANCE } : undefined,
    });
  });
}

function whoIsDue(pages: WatchedPage[], waits: number[], chosen: number): Decision | undefined {
  if (pages.length < 2) return undefined;
  const candidates = pages.map(({ name }, page) => ({
    id: `page-${page}`,
    label: name,
    values: { wait: Number.isFinite(waits[page]) ? Number((waits[page] * HOURS).toFixed(1)) : 'never' },
  }));
  return { kind: 'choice', ask: 'due', candidates, chosen: candidates[chosen].id };
}

/** Lets the pages change and visits each when it is due. */
export function simulate(plan: RevisitPlan, recorder: Recorder<RevisitChange> = NO_RECORDER): RevisitOutcome {
  const { pages, policy, budget, days } = plan;
  const copies = drawChanges(ratesOf(plan), days, plan.seed).map((changes) => new Copy(changes));
  let frequencies = allocate(policy === 'adaptive' ? { ...plan, policy: 'fixed' } : plan);
  // Until a page has been visited, the even share stands in for its rate.
  const estimates = [...frequencies];
  // How much of its interval each page still has to wait. They start staggered, so that visits do not come in bursts.
  const remaining = pages.map((_, page) => (page + 1) / pages.length);
  recorder.step?.({ line: 'start', say: 'start', values: { count: pages.length, budget, days }, change: { time: 0 } });
  if (recorder.step) tellAllocation(plan, frequencies, recorder);

  for (let time = 0; ;) {
    const waits = remaining.map((part, page) => part / frequencies[page]);
    const wait = Math.min(...waits);
    const current = waits.indexOf(wait);
    time += wait;
    if (time > days + 1e-9) break;
    for (const page of remaining.keys()) remaining[page] = Math.max(0, remaining[page] - wait * frequencies[page]);
    remaining[current] = 1;

    const copy = copies[current];
    const missed = copy.visit(time);
    const { name } = pages[current];
    recorder.step?.({
      line: missed.length > 0 ? 'update' : 'waste',
      say: missed.length > 0 ? 'update' : 'waste',
      values: {
        name,
        time: Number(time.toFixed(2)),
        missed: missed.length,
        stale: Number(((time - (missed[0] ?? time)) * HOURS).toFixed(1)),
      },
      change: { time, current, visit: { page: current, time, staleSince: missed[0] } },
      decision: whoIsDue(pages, waits, current),
    });
    if (policy !== 'adaptive') continue;

    const before = frequencies[current];
    estimates[current] = copy.estimateRate();
    frequencies = shareOut(budget, estimates);
    recorder.step?.({
      line: 'estimate',
      say: 'estimate',
      values: {
        name,
        visits: copy.visits,
        finds: copy.finds,
        estimate: estimates[current],
        before,
        frequency: frequencies[current],
      },
      change: { time, current, frequencies },
    });
  }

  for (const copy of copies) copy.catchUp(days);
  const total = (measure: (copy: Copy) => number): number => sum(copies.map(measure));
  return {
    freshness: 1 - total((copy) => copy.staleDays) / (days * pages.length),
    age: total((copy) => copy.ageDays) / (days * pages.length),
    visits: total((copy) => copy.visits),
    wasted: total((copy) => copy.visits - copy.finds),
  };
}

/** A simulation, set beside the formula, a far longer run and the other policies. */
export function revisit(plan: RevisitPlan, recorder: Recorder<RevisitChange> = NO_RECORDER): RevisitResult {
  const outcome = simulate(plan, recorder);
  const expectedUnder = (policy: RevisitPolicy): RevisitResult['expected'] =>
    expectedOf(ratesOf(plan), allocate({ ...plan, policy }));
  const expected = expectedUnder(plan.policy);
  const longRun = { days: LONG_RUN_DAYS, freshness: simulate({ ...plan, days: LONG_RUN_DAYS }).freshness };
  recorder.step?.({
    line: 'end',
    say: 'end',
    values: {
      ...outcome,
      days: plan.days,
      expected: expected.freshness,
      longDays: longRun.days,
      long: longRun.freshness,
    },
    change: { time: plan.days },
  });
  const policies = {
    fixed: expectedUnder('fixed').freshness,
    adaptive: expectedUnder('adaptive').freshness,
    priority: expectedUnder('priority').freshness,
    optimal: expectedUnder('optimal').freshness,
  };
  return { ...outcome, expected, longRun, policies };
}
