// Bots play each new entry, one game to a job. Each game is stored as it ends, so a restart loses one at most.

import { once } from 'node:events';
import type { WholeEntryRow } from '../../store/library.js';
import { MINUTE } from '../../util/time.js';
import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';

export const BOT_GAMES = { mission: 40, campaign: 20 };
export const BOT_PLAYERS = 2;
const SEED = 1;
const LEASE = 10 * MINUTE;

async function playOne(services: Services, row: WholeEntryRow, stopped: Promise<undefined>): Promise<void> {
  const { id, gameId, guildId, botsWon, botsLost } = row;
  const upload = documents.upload.read(row.upload);
  const index = botsWon + botsLost;
  const job = { name: 'botsWin', input: { gameId, upload, players: BOT_PLAYERS, seed: SEED, index } } as const;
  let won: boolean | undefined;
  try {
    // This lane is the last to get a thread, and never has more than one.
    won = await Promise.race([services.workers.run(job, 'unattended', guildId), stopped]);
  } catch (err) {
    // The same seed would fail in the same way, and a rate from only the games that end would mislead.
    services.log.warn({ err, entry: id }, 'bots could not play a library’s entry');
    return services.store.library.release(row, { botsWon: 0, botsLost: 0, dueAt: null });
  }
  const isDone = won !== undefined && index + 1 >= BOT_GAMES[upload.kind];
  await services.store.library.release(row, {
    botsWon: botsWon + Number(won === true),
    botsLost: botsLost + Number(won === false),
    dueAt: isDone ? null : new Date(services.now()),
  });
}

/** Gives a function that leases the next game for bots to play. A game is not waited for once `stopping` is aborted. */
export function botGamesFor(services: Services, stopping: AbortSignal): () => Promise<(() => Promise<void>)[]> {
  const stopped = once(stopping, 'abort').then(() => undefined);
  return async () => {
    const now = services.now();
    const row = stopping.aborted ? null : await services.store.library.lease(new Date(now), new Date(now + LEASE));
    return row ? [() => playOne(services, row, stopped)] : [];
  };
}
