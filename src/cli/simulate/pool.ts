import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { GameRecord, LineUp } from '../../engine/bots/simulation.js';
import { startWorker } from '../../tables/bots/threads.js';
import { range } from '../../util/lists.js';
import { must } from '../../util/result.js';
import type { Request } from './request.js';

export interface Job {
  readonly gameId: string;
  readonly lineUp: LineUp;
  readonly seed: number;
  readonly index: number;
}

async function played(worker: Worker, job: Job): Promise<GameRecord> {
  worker.postMessage(job);
  try {
    const [record] = (await once(worker, 'message')) as [GameRecord];
    return record;
  } catch (cause) {
    throw new Error(`Game ${job.index} of seed ${job.seed} failed`, { cause });
  }
}

/** The games of each run, in order. A game depends only on the seed and its number, so any thread may play it. */
export async function playRuns(
  { game, games, seed, runs }: Request,
  threads: number,
  onProgress: (done: number, total: number) => void,
): Promise<GameRecord[][]> {
  const total = runs.length * games;
  const records = new Array<GameRecord>(total);
  const workers = range(Math.min(threads, total)).map(() => startWorker(new URL('./worker.js', import.meta.url)));
  let begun = 0;
  let done = 0;
  const keepBusy = async (worker: Worker): Promise<void> => {
    while (begun < total) {
      const place = begun++;
      const { lineUp } = must(runs[Math.floor(place / games)]);
      records[place] = await played(worker, { gameId: game.id, lineUp, seed, index: place % games });
      onProgress(++done, total);
    }
  };
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return runs.map((_, run) => records.slice(run * games, (run + 1) * games));
}
