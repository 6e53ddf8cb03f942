import { seededRandom } from '../../../shared/random.ts';

/** When each page changes. A page has a random sequence of its own, so editing one leaves the others as they were. */
export function drawChanges(rates: number[], days: number, seed: number): number[][] {
  const seeds = seededRandom(seed);
  return rates.map((rate) => {
    const random = seededRandom(seeds() * 2 ** 31);
    const wait = (): number => -Math.log(1 - random()) / rate;
    const times: number[] = [];
    for (let time = wait(); time < days; time += wait()) times.push(time);
    return times;
  });
}

/** The crawler's copy of one page, which is up to date at time 0. */
export class Copy {
  visits = 0;
  /** Visits that found a change. */
  finds = 0;
  lastVisit = 0;
  staleDays = 0;
  /** The integral of its age over time. */
  ageDays = 0;
  readonly #changes: number[];
  #seen = 0;

  constructor(changes: number[]) {
    this.#changes = changes;
  }

  /** Accounts for the time up to now, and gives the changes that the copy has missed. */
  catchUp(time: number): number[] {
    const first = this.#seen;
    while (this.#changes[this.#seen] <= time) this.#seen++;
    const missed = this.#changes.slice(first, this.#seen);
    const stale = time - (missed[0] ?? time);
    this.staleDays += stale;
    this.ageDays += stale ** 2 / 2;
    return missed;
  }

  visit(time: number): number[] {
    const missed = this.catchUp(time);
    this.visits++;
    if (missed.length > 0) this.finds++;
    this.lastVisit = time;
    return missed;
  }

  /**
   * Changes a day, judged from the visits alone. A visit sees only whether the page changed, not how often, and finds
   * it unchanged with chance e^(−rate × interval). Half a visit of each kind keeps the estimate positive and finite.
   */
  estimateRate(): number {
    const unchanged = (this.visits - this.finds + 0.5) / (this.visits + 1);
    return -Math.log(unchanged) / (this.lastVisit / this.visits);
  }
}
