import type { Board } from './drawing.js';
import type { Job, JobName, Output } from './jobs.js';
import { OverLimit } from './limits.js';
import type { Pool } from './pool.js';

export const THREADS = 4;
/** For each server. */
const MOST_ANSWERS_WAITING = 25;

/** In order of urgency, with how many threads each may hold. */
const LANES = {
  /** A person is looking at an hourglass. */
  answer: THREADS,
  /** A bot's turn, at a table where people play. */
  reply: 2,
  animation: 1,
  /** A turn at a table where only bots play, or their trial of a library's entry. */
  unattended: 1,
};

export type Lane = keyof typeof LANES;

/** Where long work is sent. It rejects with `OverLimit` if the job passes one. */
export interface Workers {
  run<Name extends JobName>(job: Job<Name>, lane: Lane, server: string): Promise<Output<Name>>;
  /** Gives a JPEG. A board is quick to draw, so it waits in no lane. */
  draw(board: Board): Promise<Uint8Array>;
}

/** One server's jobs in one lane. They run one at a time. */
interface Share {
  readonly lane: Lane;
  readonly waiting: (() => void)[];
  isRunning: boolean;
}

/** Decides whose job gets the next thread: the most urgent lane first, and within a lane each server in turn. */
export class FairQueue implements Workers {
  /** In the order of their turns. */
  readonly #shares = new Map<string, Share>();

  constructor(private readonly pool: Pick<Pool, 'run' | 'draw'>) {}

  draw(board: Board): Promise<Uint8Array> {
    return this.pool.draw(board);
  }

  async run<Name extends JobName>(job: Job<Name>, lane: Lane, server: string): Promise<Output<Name>> {
    const key = `${lane} ${server}`;
    const share = this.#shares.get(key) ?? { lane, waiting: [], isRunning: false };
    if (lane === 'answer' && share.waiting.length >= MOST_ANSWERS_WAITING)
      throw new OverLimit(`${share.waiting.length} such requests are waiting here already. Try again in a minute.`);
    this.#shares.set(key, share);
    await new Promise<void>((start) => {
      share.waiting.push(start);
      this.#startNext();
    });
    try {
      return await this.pool.run(job);
    } finally {
      share.isRunning = false;
      this.#shares.delete(key);
      if (share.waiting.length > 0) this.#shares.set(key, share);
      this.#startNext();
    }
  }

  #startNext(): void {
    for (const lane of Object.keys(LANES) as Lane[]) {
      for (const share of this.#shares.values()) {
        if (share.lane !== lane || share.isRunning) continue;
        if (!this.#hasThreadFor(lane)) break;
        share.isRunning = true;
        share.waiting.shift()?.();
      }
    }
  }

  #hasThreadFor(lane: Lane): boolean {
    const running = [...this.#shares.values()].filter(({ isRunning }) => isRunning);
    const held = (by: Lane): number => running.filter((share) => share.lane === by).length;
    const leavesOneForAnswers = lane === 'answer' || running.length - held('answer') < THREADS - 1;
    return running.length < THREADS && held(lane) < LANES[lane] && leavesOneForAnswers;
  }
}
