import pLimit from 'p-limit';
import type { Request } from '../../commands/command.js';
import { decline } from '../../tables/index.js';
import { SECOND } from '../../util/time.js';
import { Lines } from './lines.js';

/**
 * How many interactions are worked on at once. More in all would only make each slower, and delay acknowledging those
 * that are arriving. More for one person or server would let them fill the queue.
 */
const AT_ONCE = { all: 8, server: 2, person: 1 };
const MOST_LONG_JOBS = 25;
const SAY_AFTER = 1.5 * SECOND;
const STOPPING = 'I am being stopped, so nothing was changed. Try again when I am back.';

export interface Asker {
  readonly person: string;
  readonly server: string;
  /** Tells them what they are waiting for. */
  say(doing: string): void;
}

/** One interaction's place in the queue. */
export interface Place {
  /** Works on it when its turn comes. */
  take<T>(answer: () => Promise<T>): Promise<T>;
  /** For a part of that which waits for a worker, or for a long job over the database. It gives the place to the next. */
  readonly slowly: Request['slowly'];
}

/** Tells them what they are waiting for, if that lasts. */
export function sayingIfSlow<T>(asker: Asker, doing: string, waited: Promise<T>): Promise<T> {
  const timer = setTimeout(() => asker.say(doing), SAY_AFTER);
  return waited.finally(() => clearTimeout(timer));
}

/** Decides whose interaction is worked on next, so that no person holds up their server, and no server another. */
export class InteractionQueue {
  readonly #all = pLimit(AT_ONCE.all);
  readonly #servers = new Lines(AT_ONCE.server);
  readonly #people = new Lines(AT_ONCE.person);
  /** A line for each kind on each server, since even making one ready for a worker can take much time and memory. */
  readonly #serverJobs = new Lines(1);
  readonly #ownJobs = new Lines(1);

  /** Once the bot is `stopping` no long job begins, since it might be cut off unanswered. */
  constructor(private readonly stopping: AbortSignal) {}

  placeFor(asker: Asker): Place {
    let leave = (): void => {};
    const left = new Promise<void>((resolve) => (leave = resolve));
    return {
      take: async (answer) => {
        try {
          await sayingIfSlow(asker, 'Waiting for the requests ahead of this one', this.#turnOf(asker, left));
          return await answer();
        } finally {
          leave();
        }
      },
      slowly: (doing, work) => {
        leave();
        return this.#longJob(asker, doing, work);
      },
    };
  }

  /** Resolves when the turn comes, and keeps it until `left` does. */
  #turnOf({ person, server }: Asker, left: Promise<void>): Promise<void> {
    return new Promise((begin) => {
      const hold = (): Promise<void> => {
        begin();
        return left;
      };
      void this.#people.run(person, () => this.#servers.run(server, () => this.#all(hold)));
    });
  }

  /** A person has one job at a time in their server's line, so that people take turns. */
  async #longJob<T>(asker: Asker, doing: string, work: () => Promise<T>): Promise<T> {
    const [own, shared] = [`${asker.person} ${doing}`, `${asker.server} ${doing}`];
    if (this.#ownJobs.lengthOf(own) >= MOST_LONG_JOBS)
      decline(`${MOST_LONG_JOBS} such requests of yours are waiting already. Nothing was changed.`);
    const unlessStopping = (): Promise<T> => (this.stopping.aborted ? decline(STOPPING) : work());
    const done = this.#ownJobs.run(own, () => this.#serverJobs.run(shared, unlessStopping));
    return sayingIfSlow(asker, doing, done);
  }
}
