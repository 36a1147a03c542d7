// A lobby for the people of an earlier table. They are invited, since nobody is seated unasked.

import { decline } from '../refusal.js';
import { invitationsAt, seatOf } from '../seats/queries.js';
import { requireHostOrPlayer } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { saveNewTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import { findTableIn } from '../storage/loading.js';
import { isOver, type OpenTable, type Table, type TableSeat } from '../table.js';
import { inviteToDraft } from './invitations.js';
import { draftLobby, type FindChannel, requireFewLobbies } from './lobby.js';
import { missionAt } from './missions.js';
import { rematchName } from './names.js';
import { sitDown } from './seating.js';

/** Of a shared seat, whoever asks or else its owner. Someone who resigned is asked again too. */
function personOf(table: Table, { players, entrant }: TableSeat, asker: string): string | undefined {
  if (players.includes(asker)) return asker;
  const resigned = entrant?.user && !seatOf(table, entrant.user) ? entrant.user : undefined;
  return players[0] ?? resigned;
}

/**
 * Seats whoever asks, and the same bots, and invites the other people. If the sides are `turned`, each person moves on
 * to the next one's seat.
 */
export async function seatAsBefore(draft: Draft, last: Table, actor: Actor, turned = false): Promise<void> {
  const { table } = draft;
  const lineUp = last.seats.flatMap((seat) => {
    const user = personOf(last, seat, actor.userId);
    return user ? { user, seat: seat.seat } : [];
  });
  for (const seat of table.seats)
    if (!lineUp.some((each) => each.seat === seat.seat))
      seat.bot = last.seats.find((each) => each.seat === seat.seat)?.bot ?? null;
  draft.send({ kind: 'lobby' });
  for (const [index, { user }] of lineUp.entries()) {
    const wanted = lineUp[(index + (turned ? 1 : 0)) % lineUp.length]?.seat;
    // Other settings can offer other seats.
    const seat = table.seats.find((each) => each.seat === wanted)?.seat;
    if (user === actor.userId) sitDown(draft, user, seat);
    else await inviteToDraft(draft, actor, user, seat);
  }
}

/** The same rules again. The sides are turned, unless the game never began or all were on one side. */
export async function openRematch(
  services: Services,
  open: OpenTable,
  actor: Actor,
  findChannel: FindChannel,
): Promise<Table> {
  const { table: last, game } = open;
  if (!isOver(last)) decline('This game is not over yet. A rematch can follow it.');
  if (!last.seats.some(({ entrant }) => entrant?.user === actor.userId))
    requireHostOrPlayer(last, actor, 'ask for a rematch');
  await requireFewLobbies(services, last, actor);
  const turned = !!last.state && !missionAt(game, last)?.cooperative;
  const draft = await draftLobby(services, last, actor, game, last.settings);
  const { table } = draft;
  table.name = rematchName(last) ?? table.name;
  await seatAsBefore(draft, last, actor, turned);
  table.channelId = await findChannel(table);
  await saveNewTable(draft);
  return table;
}

/** The lobby that has taken a finished game's place, if the person is invited to it. */
export async function invitingLobbyAfter(services: Services, last: Table, user: string): Promise<string | undefined> {
  const next = isOver(last) ? (await findTableIn(services, last.channelId))?.table : undefined;
  return next && invitationsAt(next).some((each) => each.user === user) ? next.id : undefined;
}
