import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';

/** One picture is painted while another is encoded off the main thread. */
const limit = pLimit(2);

/** Runs drawing jobs in order and two at a time, so that a burst holds only their canvases. */
export function queued<T>(job: () => Promise<T>): Promise<T> {
  return limit(async () => {
    // Interactions that are waiting to be acknowledged go first.
    await setImmediate();
    return job();
  });
}
