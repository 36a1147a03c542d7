import { sum } from '../../util/lists.js';
import { must } from '../../util/result.js';

/** A measured value with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959964;

/** Wilson's interval, which is accurate even for shares near 0 or 1. */
export function shareOf(hits: number, trials: number): Estimate {
  const centre = (hits + Z ** 2 / 2) / (trials + Z ** 2);
  const margin = (Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return { value: hits / trials, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/**
 * How much more often the second of each pair succeeded than the first. The interval is Agresti and Min's: it adds
 * half a pair to each of the four outcomes, so that a few pairs that all agree still give an interval of some width.
 */
export function pairedDifference(first: readonly boolean[], second: readonly boolean[]): Estimate {
  const gained = second.filter((won, index) => won && !first[index]).length;
  const lost = first.filter((won, index) => won && !second[index]).length;
  const pairs = first.length + 2;
  const centre = (gained - lost) / pairs;
  const margin = (Z * Math.sqrt(gained + lost + 1 - pairs * centre ** 2)) / pairs;
  return {
    value: (gained - lost) / first.length,
    low: Math.max(-1, centre - margin),
    high: Math.min(1, centre + margin),
  };
}

export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sum([Math.floor(middle), Math.ceil(middle)].map((index) => must(sorted[index]))) / 2;
}
