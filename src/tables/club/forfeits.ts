// Contests that are decided by giving up, and that no bot need play out.

import { briefOfEnding, tellEnding } from '../outbox/endings.js';
import { people, phrase } from '../phrase.js';
import { closeTable } from '../play/turns.js';
import { seatOf } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import { isReadable } from '../storage/loading.js';
import { isOver } from '../table.js';
import { resultOf } from './judging.js';

/**
 * A season's game ends as soon as a player gives up, so that the other's next one need not wait for a bot. Any other
 * ends when its winner leaves it to bots, or a loser could come back and outlast them.
 */
function isForfeited(draft: Draft): boolean {
  const { season, seats } = draft.table;
  if (season) return seats.some(({ entrant }) => entrant?.gaveUp !== undefined);
  if (!seats.every(({ bot }) => bot) || !draft.table.state || !isReadable(draft)) return false;
  const winner = resultOf(draft)?.placings.find(({ won }) => won);
  return seats.some(({ seat, players }) => seat === winner?.seat && players.length === 0);
}

export function endIfForfeited(draft: Draft): void {
  const { table, actor } = draft;
  if (isOver(table) || !isForfeited(draft)) return;
  closeTable(draft, 'abandoned');
  table.unposted = [];
  // They would tell of a bot that plays on.
  draft.notices.length = 0;
  draft.record({ kind: 'abandon' });

  const placings = (isReadable(draft) && resultOf(draft)?.placings) || [];
  const winner = placings.find(({ won }) => won);
  const absent = placings.flatMap(({ user, gaveUp }) => (gaveUp === 'absent' && user) || []);
  const how = absent.length > 0 ? phrase`${people(...absent)} stopped playing` : 'the other side has resigned';
  const verdict = winner
    ? phrase`${winner.user ? people(winner.user) : winner.label} wins, as ${how}.`
    : phrase`Nobody wins, as ${absent.length > 0 ? how : 'both sides have resigned'}.`;
  const toTell = [...(winner?.user ? [winner.user] : []), ...absent].filter(
    (user) => user !== actor?.userId && seatOf(table, user),
  );
  const summary = winner ? `It goes to ${winner.label} by forfeit.` : 'Both sides gave it up.';
  draft.send({
    kind: 'news',
    text: phrase`${verdict} The dice secret was ${table.secret}.`,
    brief: briefOfEnding(summary),
    pings: tellEnding(draft, toTell, summary),
  });
}
