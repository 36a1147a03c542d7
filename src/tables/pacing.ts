import { setImmediate } from 'node:timers/promises';

const LONGEST_STRETCH_MS = 25;

/**
 * For a loop whose steps are quick as a rule, and slow in the largest games. Whenever it has held the thread for a
 * while, everything else gets a turn.
 */
export async function* paced<T>(items: Iterable<T>): AsyncGenerator<T> {
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < LONGEST_STRETCH_MS) continue;
    // After I/O, the first comes in the same turn of the event loop, before any timer or new request.
    await setImmediate();
    await setImmediate();
    since = performance.now();
  }
}
