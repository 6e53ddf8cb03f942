// Cho and Garcia-Molina's model: a page changes as a Poisson process, and is visited at even intervals.
import { expectedFreshness, type RevisitGoal } from '../../../shared/labs/crawl/revisit.ts';

const BISECTIONS = 100;
/** Brackets every ratio and price that a double can tell apart here. */
const [TINY, HUGE] = [1e-15, 1e15];

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** In days. A page that changes and is never visited grows old without end. */
export function expectedAge(rate: number, frequency: number): number {
  if (rate === 0) return 0;
  if (frequency === 0) return Infinity;
  const ratio = rate / frequency;
  return (1 / 2 - (1 - expectedFreshness(rate, frequency)) / ratio) / frequency;
}

/** Means over pages. */
export function expectedOf(rates: number[], frequencies: number[]): { freshness: number; age: number } {
  const mean = (measure: typeof expectedAge): number =>
    sum(rates.map((rate, page) => measure(rate, frequencies[page]))) / rates.length;
  return { freshness: mean(expectedFreshness), age: mean(expectedAge) };
}

/** Divides a budget in proportion to weights, or evenly if they are all 0. */
export function shareOut(budget: number, weights: number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => (total > 0 ? (budget * weight) / total : budget / weights.length));
}

/** The least positive number for which `isEnough` holds, found by halving on a logarithmic scale. */
function bisect(isEnough: (value: number) => boolean): number {
  let [low, high] = [TINY, HUGE];
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = Math.sqrt(low * high);
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** What one more visit a day gains, where `ratio` is changes per visit. It grows with the ratio. */
function gain(goal: RevisitGoal, rate: number, ratio: number): number {
  const fresher = -Math.expm1(-ratio) - ratio * Math.exp(-ratio);
  return goal === 'freshness' ? fresher / rate : (ratio ** 2 / 2 - fresher) / rate ** 2;
}

/** Each page's visits a day when it is visited until one more visit would gain only `price`. */
export function frequenciesAt(price: number, rates: number[], goal: RevisitGoal): number[] {
  return rates.map((rate) => {
    const isHopeless = goal === 'freshness' && 1 / rate <= price;
    return rate === 0 || isHopeless ? 0 : rate / bisect((ratio) => gain(goal, rate, ratio) >= price);
  });
}

/** The best use of a budget: the last visit to every page gains the same, `price`. */
export function optimise(rates: number[], budget: number, goal: RevisitGoal): { price: number; frequencies: number[] } {
  const price = bisect((tried) => sum(frequenciesAt(tried, rates, goal)) <= budget);
  const frequencies = frequenciesAt(price, rates, goal);
  // A page on the verge of being given up gains the same from any few visits, so it takes what is left over.
  const further = frequenciesAt(price * (1 - 1e-12), rates, goal);
  const extra = shareOut(
    Math.max(0, budget - sum(frequencies)),
    further.map((frequency, page) => Math.max(0, frequency - frequencies[page])),
  );
  return { price, frequencies: frequencies.map((frequency, page) => frequency + extra[page]) };
}
