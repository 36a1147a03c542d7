import { decline } from '../refusal.js';
import { seatOf } from '../seats/queries.js';
import { requireHostOrPlayer } from '../seats/rights.js';
import { type Actor, type Services } from '../services.js';
import { saveNewTable } from '../storage/change.js';
import { isOver, type OpenTable, type Table } from '../table.js';
import { draftLobby, sitDown } from './lobby.js';

/** The same rules and bots again. The other players join for themselves, since nobody is seated unasked. */
export async function openRematch(services: Services, { table: last, game }: OpenTable, actor: Actor): Promise<Table> {
  if (!isOver(last)) decline('This game is not over yet. A rematch can follow it.');
  requireHostOrPlayer(last, actor, 'ask for a rematch');
  const draft = await draftLobby(services, last, actor, game, { ...last.settings });
  for (const seat of draft.table.seats) {
    const was = last.seats.find((each) => each.seat === seat.seat);
    if (was?.players.length === 0) seat.bot = was.bot;
  }
  const own = seatOf(last, actor.userId);
  if (own?.players.includes(actor.userId)) sitDown(draft, actor.userId, own.seat);
  draft.send({ kind: 'lobby' });
  await saveNewTable(draft);
  return draft.table;
}
