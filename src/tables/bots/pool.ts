import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Order } from '../../engine/verb.js';
import { MINUTE, SECOND } from '../../util/time.js';
import type { BotQuestion } from '../services.js';

/** After `overtakeAfter`, the next question gets a new thread. Only a faulty bot takes as long as `giveUpAfter`. */
const PATIENCE = { overtakeAfter: 5 * SECOND, giveUpAfter: MINUTE };
/** Caps V8's heap for new objects, whose usual size would add tens of megabytes for little speed. */
const resourceLimits = { maxYoungGenerationSizeMb: 8 };
const WORKER_SCRIPT = new URL('./worker.js', import.meta.url);

/**
 * Has bots think on a thread of their own, one question at a time. A slow question keeps its thread while the others
 * go on with a new one, so that one game cannot hold up the rest. A thread that fails is replaced.
 */
export class BotPool {
  readonly #threads = new Set<Worker>();
  readonly #queue = pLimit(1);
  #idle?: Worker;

  constructor(
    private readonly script = WORKER_SCRIPT,
    private readonly patience = PATIENCE,
  ) {}

  readonly think = (question: BotQuestion): Promise<readonly Order[]> =>
    new Promise((resolve, reject) => {
      void this.#queue(() => {
        const answered = this.#ask(question).then(resolve, reject);
        return Promise.race([answered, sleep(this.patience.overtakeAfter, undefined, { ref: false })]);
      });
    });

  async #ask(question: BotQuestion): Promise<readonly Order[]> {
    const worker = this.#idle ?? new Worker(this.script, { resourceLimits });
    this.#idle = undefined;
    this.#threads.add(worker);
    try {
      worker.postMessage(question);
      const signal = AbortSignal.timeout(this.patience.giveUpAfter);
      const [orders] = (await once(worker, 'message', { signal })) as [Order[]];
      this.#idle ??= worker;
      return orders;
    } finally {
      if (this.#idle !== worker) {
        this.#threads.delete(worker);
        void worker.terminate();
      }
    }
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.#threads, (worker) => worker.terminate()));
  }
}
