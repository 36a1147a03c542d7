import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { SECOND } from '../util/time.js';

/** A job that is about to wait for long calls `stepAside`, and then no longer counts among those that run at once. */
export type Job = (stepAside: () => void) => Promise<void>;

/** Work that another process adds, or that falls due by itself, wakes nobody, so the runner also looks this often. */
const LOOK_EVERY = SECOND;

/** Keeps some jobs running: it looks for more when woken, when one succeeds, and every second. */
export class JobRunner {
  readonly #running = new Set<Promise<void>>();
  readonly #counted = new Set<symbol>();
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
    const room = this.atOnce - this.#counted.size;
    const jobs = room > 0 ? await this.findJobs(room).catch(this.onError) : [];
    for (const job of jobs ?? []) this.#run(job);
  }

  #run(job: Job): void {
    const place = Symbol();
    this.#counted.add(place);
    const stepAside = (): void => {
      this.#counted.delete(place);
      this.wake();
    };
    const end = (): void => {
      this.#counted.delete(place);
      this.#running.delete(run);
    };
    const run: Promise<void> = job(stepAside).then(
      () => {
        end();
        this.wake();
      },
      // This does not look for more: a job that fails, as on a full disk, would only be found again at once.
      (error: unknown) => {
        end();
        this.onError(error);
      },
    );
    this.#running.add(run);
  }
}
