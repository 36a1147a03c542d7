import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { GameRecord, LineUp } from '../../engine/bots/simulation.js';
import type { Game } from '../../engine/game.js';
import { range, sum } from '../../util/lists.js';
import { must } from '../../util/result.js';

/** The first `games` games of a seed. */
export interface Batch {
  readonly lineUp: LineUp;
  readonly games: number;
  readonly seed: number;
}

/** One game, as it is sent to a thread. */
export interface Job {
  readonly gameId: string;
  readonly lineUp: LineUp;
  readonly seed: number;
  readonly index: number;
}

export interface Threads {
  readonly count: number;
  readonly script: URL;
}

const EVERY_CORE: Threads = { count: availableParallelism(), script: new URL('./worker.js', import.meta.url) };

function* jobsOf(game: Game, batches: readonly Batch[]): Generator<{ batch: number; job: Job }> {
  for (const [batch, { lineUp, games, seed }] of batches.entries()) {
    for (const index of range(games)) yield { batch, job: { gameId: game.id, lineUp, seed, index } };
  }
}

async function playOn(worker: Worker, job: Job): Promise<GameRecord> {
  worker.postMessage(job);
  try {
    const [record] = (await once(worker, 'message')) as [GameRecord];
    return record;
  } catch (cause) {
    throw new Error(`Game ${job.index} of seed ${job.seed} failed`, { cause });
  }
}

/** The games of each batch, in order. A game depends only on the seed and its number, so any thread may play it. */
export async function playBatches(
  game: Game,
  batches: readonly Batch[],
  onProgress: (done: number, total: number) => void,
  threads = EVERY_CORE,
): Promise<GameRecord[][]> {
  const total = sum(batches.map(({ games }) => games));
  const records = batches.map(({ games }) => new Array<GameRecord>(games));
  const workers = range(Math.min(threads.count, total)).map(() => new Worker(threads.script));
  // The threads share one generator, so each job is taken once.
  const jobs = jobsOf(game, batches);
  let done = 0;
  const keepBusy = async (worker: Worker): Promise<void> => {
    for (const { batch, job } of jobs) {
      must(records[batch])[job.index] = await playOn(worker, job);
      onProgress(++done, total);
    }
  };
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return records;
}
