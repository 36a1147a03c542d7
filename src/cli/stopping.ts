import { SECOND } from '../util/time.js';

/** How long work in flight may take after a signal. What is left stays in the database until the next start. */
const GRACE = 20 * SECOND;

/** Ends a process that has not ended by itself. discord.js keeps one alive if it is stopped while reconnecting. */
export function exitAfter(time: number): void {
  setTimeout(() => process.exit(), time).unref();
}

/** Resolves at the first signal to stop. The handlers are not removed, because under npm one Ctrl+C arrives twice. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => {
        exitAfter(GRACE);
        resolve();
      });
    }
  });
}
