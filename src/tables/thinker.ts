import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Order } from '../engine/verb.js';
import type { BotQuestion } from './club.js';
import { startWorker } from './threads.js';
import { MINUTE } from './time.js';

/** Bots work to a budget, so only a fault takes this long. */
const GIVE_UP_AFTER = MINUTE;
/** A young generation of the usual size would add tens of megabytes for little speed. */
const resourceLimits = { maxYoungGenerationSizeMb: 8 };

/** Has bots think on a thread of their own, one question at a time. A thread that fails is replaced. */
export class Thinker {
  #worker?: Worker;
  readonly #queue = pLimit(1);

  readonly think = (question: BotQuestion): Promise<readonly Order[]> => this.#queue(() => this.#ask(question));

  async #ask(question: BotQuestion): Promise<readonly Order[]> {
    this.#worker ??= startWorker(new URL('./thinker-thread.js', import.meta.url), { resourceLimits });
    this.#worker.postMessage(question);
    try {
      const [orders] = (await once(this.#worker, 'message', { signal: AbortSignal.timeout(GIVE_UP_AFTER) })) as [
        Order[],
      ];
      return orders;
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}
