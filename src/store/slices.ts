import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';

/**
 * A long list, some items at a time, with a turn for everything else after each slice. SQLite never waits for the event
 * loop, so without that a loop of queries holds the thread until its end.
 */
export async function* inSlices<T>(items: readonly T[], size: number): AsyncGenerator<T[]> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await nextTurnOfLoop();
    yield items.slice(start, start + size);
  }
}

/** The same, for items that are each a slice's worth of work. */
export async function* oneByOne<T>(items: readonly T[]): AsyncGenerator<T> {
  for await (const slice of inSlices(items, 1)) yield* slice;
}
