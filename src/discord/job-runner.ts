import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { SECOND } from '../util/time.js';

export type Job = () => Promise<void>;

/** Work that another process adds, or that falls due by itself, wakes nobody, so the runner also looks this often. */
const LOOK_EVERY = SECOND;

/** Keeps some jobs running: it looks for more when woken, when one succeeds, and every second. */
export class JobRunner {
  readonly #running = new Set<Promise<void>>();
  #looking?: Promise<void>;
  #lookAgain = false;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly atOnce: number,
    private readonly findJobs: (most: number) => Promise<readonly Job[]>,
    private readonly onError: (error: unknown) => void,
  ) {}

  start(): void {
    this.#timer = setInterval(this.wake, LOOK_EVERY);
    this.wake();
  }

  readonly wake = (): void => {
    if (!this.#timer) return;
    this.#lookAgain = true;
    this.#looking ??= this.#look().finally(() => {
      this.#looking = undefined;
      if (this.#lookAgain) this.wake();
    });
  };

  /** Resolves once nothing is running and nothing more is to be found. */
  async drain(): Promise<void> {
    this.wake();
    while (this.#looking || this.#running.size > 0) await Promise.all([this.#looking, ...this.#running]);
  }

  /** Lets what is running finish, and starts no more. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await this.drain();
  }

  async #look(): Promise<void> {
    // SQLite never waits for the event loop, so a backlog would otherwise keep interactions from being acknowledged.
    await nextTurnOfLoop();
    this.#lookAgain = false;
    const room = this.atOnce - this.#running.size;
    const jobs = room > 0 ? await this.findJobs(room).catch(this.onError) : [];
    for (const job of jobs ?? []) {
      const run: Promise<void> = job().then(
        () => {
          this.#running.delete(run);
          this.wake();
        },
        // This does not look for more: a job that fails, as on a full disk, would only be found again at once.
        (error: unknown) => {
          this.#running.delete(run);
          this.onError(error);
        },
      );
      this.#running.add(run);
    }
  }
}
