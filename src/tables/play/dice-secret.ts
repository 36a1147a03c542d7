import { commitmentTo } from '../../engine/chance/committed-dice.js';
import { postBoard } from '../outbox/boards.js';
import { callSeat } from '../outbox/calls.js';
import { phrase } from '../phrase.js';
import type { Services } from '../services.js';
import type { Draft } from '../storage/draft.js';
import { isReadable } from '../storage/loading.js';

const SECRET_BYTES = 32;
const COUNTER_JUMP_BYTES = 3;

export function newSecret(services: Services): string {
  return services.randomHex(SECRET_BYTES);
}

/**
 * For a game that has come out of a backup. Since that was made, its dice may have been seen and its secret posted, so
 * it goes on under a new one. Buttons from the turns that were lost must not come back to life, so the counters jump.
 */
export function carryOnAfterRestore(draft: Draft): void {
  const { table, services } = draft;
  const { secret, counts } = table;
  table.secret = newSecret(services);
  draft.record({ kind: 'restore' });
  if (table.phase === 'lobby') return draft.send({ kind: 'lobby' });

  table.earlierSecrets.push({ secret, untilRoll: counts.rolls });
  for (const seat of table.seats) {
    seat.counter += Number.parseInt(services.randomHex(COUNTER_JUMP_BYTES), 16);
    callSeat(table, seat.seat);
  }
  draft.announce(
    phrase`This game was restored from a backup, and any turns played since then are lost. Its dice now come from a new secret, whose hash is ${commitmentTo(table.secret)}.`,
  );
  if (table.phase === 'running' && isReadable(draft)) postBoard(draft);
}
