import { median } from '../src/engine/bots/statistics.js';

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints a figure, and fails the run if it is above its target. */
export function report(name: string, value: number, detail: string, target?: number): void {
  const missed = target !== undefined && !(value <= target);
  const verdict = target === undefined ? '' : `  ${missed ? 'MISSES' : 'holds'}: at most ${target}`;
  console.log(`${name.padEnd(44)} ${value.toFixed(value < 20 ? 2 : 0).padStart(8)}  ${detail}${verdict}`);
  if (missed) process.exitCode = 1;
}

/** Reports how the medians of two sets of times compare. */
export function reportRatio(name: string, times: readonly number[], against: readonly number[], target: number): void {
  const [a, b] = [median(times), median(against)];
  report(name, a / b, `${a.toFixed(2)} ms against ${b.toFixed(2)} ms, median of ${times.length}`, target);
}
