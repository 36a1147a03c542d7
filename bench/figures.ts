import { median } from '../src/engine/bots/statistics.js';

export type Target = { readonly most: number } | { readonly least: number };

/** The names of the figures that have missed their targets. */
export const missed: string[] = [];

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function processorMsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function verdictOn(name: string, value: number, target: Target): string {
  const [holds, wanted] =
    'most' in target
      ? [value <= target.most, `at most ${target.most}`]
      : [value >= target.least, `at least ${target.least}`];
  if (!holds) missed.push(name);
  return `  ${holds ? 'holds' : 'MISSES'}: ${wanted}`;
}

/** Prints a figure, and checks it against its target. */
export function report(name: string, value: number, detail: string, target?: Target): void {
  const verdict = target ? verdictOn(name, value, target) : '';
  console.log(`${name.padEnd(52)} ${value.toFixed(value < 20 ? 2 : 0).padStart(8)}  ${detail}${verdict}`);
}

/** Reports how the medians of two sets of times compare. */
export function reportRatio(name: string, times: readonly number[], against: readonly number[], most: number): void {
  const [a, b] = [median(times), median(against)];
  report(name, a / b, `${a.toFixed(2)} ms against ${b.toFixed(2)} ms, median of ${times.length}`, { most });
}
