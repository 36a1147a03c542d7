import { availableParallelism } from 'node:os';
import type { GameRecord, LineUp } from '../../engine/bots/simulation.js';
import type { Game } from '../../engine/game.js';
import { range, sum } from '../../util/lists.js';
import { must } from '../../util/result.js';
import type { Input } from '../../workers/jobs.js';
import { Pool, type PoolSettings } from '../../workers/pool.js';

/** The first `games` games of a seed. */
export interface Batch {
  readonly lineUp: LineUp;
  readonly games: number;
  readonly seed: number;
}

export type Threads = Pick<PoolSettings, 'threads' | 'script'>;

const EVERY_CORE: Threads = { threads: availableParallelism() };

function* gamesOf(game: Game, batches: readonly Batch[]): Generator<{ batch: number; input: Input<'simulate'> }> {
  for (const [batch, { lineUp, games, seed }] of batches.entries()) {
    for (const index of range(games)) yield { batch, input: { gameId: game.id, lineUp, seed, index } };
  }
}

async function playOn(pool: Pool, input: Input<'simulate'>): Promise<GameRecord> {
  try {
    return await pool.run({ name: 'simulate', input });
  } catch (cause) {
    throw new Error(`Game ${input.index} of seed ${input.seed} failed`, { cause });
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
  const pool = new Pool(threads);
  // The loops share one generator, so each game is taken once.
  const left = gamesOf(game, batches);
  let done = 0;
  const keepBusy = async (): Promise<void> => {
    for (const { batch, input } of left) {
      must(records[batch])[input.index] = await playOn(pool, input);
      onProgress(++done, total);
    }
  };
  try {
    await Promise.all(range(threads.threads).map(keepBusy));
  } finally {
    await pool.close();
  }
  return records;
}
