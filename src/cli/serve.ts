import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { CliError } from './error.js';
import { stopSignal } from './stop-signal.js';

/**
 * In MB. V8 sizes the first thread's heap by the machine, and on a large one lets garbage pile up to four times what is
 * in use. Within these it collects in time. The bot uses about a fifth of the old generation's room.
 */
const HEAP = { maxOldGenerationSizeMb: 640, maxYoungGenerationSizeMb: 24 };

/** The bot runs on a thread of its own, since only such a thread's heap can be given a size. This one passes signals on. */
export async function serveCommand(): Promise<void> {
  const bot = new Worker(new URL('./serve-thread.js', import.meta.url), { resourceLimits: HEAP });
  void stopSignal().then(() => bot.postMessage('stop'));
  try {
    [process.exitCode] = (await once(bot, 'exit')) as [number];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new CliError('The bot ran out of memory. No confirmed order is lost. See Limits in docs/hosting.md.');
  }
}
