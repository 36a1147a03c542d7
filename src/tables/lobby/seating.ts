// Who sits where in a lobby.

import { type Level, levelsOf } from '../../engine/bots/bots.js';
import type { Game } from '../../engine/game.js';
import { requireNotKept } from '../campaign/kept-places.js';
import { announceAndPing } from '../outbox/calls.js';
import { people, phrase } from '../phrase.js';
import { closeProposal, dropProposals, lapseProposals } from '../proposals/pending.js';
import { decline } from '../refusal.js';
import { invitationsAt, isEmpty, openSeatsAt, seatById, seatNamed, seatOf, seatWithHolder } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import type { Proposal, Table, TableSeat } from '../table.js';

/** The seat that a newcomer gets. Those without which the game cannot start come first, and those that are kept last. */
export function nextFreeSeat(table: Table): TableSeat | undefined {
  const open = openSeatsAt(table);
  const free = open.length > 0 ? open : table.seats.filter(isEmpty);
  return free.find(({ ifEmpty }) => ifEmpty === 'wait') ?? free[0];
}

export function leaveLobbySeat(table: Table, user: string): void {
  if (user === table.host) withdrawLobbyNews(table);
  const seat = seatOf(table, user);
  if (!seat) return;
  const wasOwner = seat.players[0] === user;
  seat.players = seat.players.filter((player) => player !== user);
  if (seat.players.length === 0) Object.assign(seat, { kit: undefined, kitFrom: undefined, acceptances: undefined });
  dropProposals(table, ({ by, change }) => 'seat' in change && change.seat === seat.seat && (wasOwner || by === user));
}

/** A host who waits for friends would otherwise not learn that the waiting is over. */
export function tellHostOfLastAnswer(draft: Draft): void {
  const { table, actor } = draft;
  if (!table.host || table.host === actor?.userId || invitationsAt(table).length > 0) return;
  const news = 'Every invitation has been answered.';
  withdrawLobbyNews(table);
  announceAndPing(draft, [table.host], phrase`${people(table.host)}: ${news} /game start starts the game.`, { news });
}

/** Drops that ping, if it is still owed. */
export function withdrawLobbyNews(table: Table): void {
  table.calls = table.calls.filter((call) => !('news' in call));
}

/** The host, and anyone who is invited, can swap their seat for one that is kept for somebody else. */
export function sitDown(draft: Draft, user: string, wanted?: string): TableSeat {
  const { table } = draft;
  const own = seatOf(table, user);
  const invited = invitationsAt(table).find((each) => each.user === user);
  const seat = wanted
    ? seatNamed(table, wanted)
    : (own ?? (invited ? seatById(table, invited.seat) : nextFreeSeat(table)));
  if (!seat) decline(phrase`Every seat is taken. /game join with a seat takes over a bot’s.`);
  if (seat === own) decline(phrase`You already play ${seat.label}. /game join with a seat moves you to another.`);
  if (seat.players.length > 0)
    decline(phrase`${seatWithHolder(seat)} is taken. Its player can invite you with /game share.`);
  const kept = invitationsAt(table).find((each) => each.seat === seat.seat && each.user !== user);
  const inExchange = invited?.seat ?? (user === table.host && own?.players.length === 1 ? own.seat : undefined);
  leaveLobbySeat(table, user);
  if (kept)
    kept.seat =
      inExchange ?? decline(phrase`${seat.label} is kept for ${people(kept.user)}, until they or the host say no.`);
  const invitation = table.proposals.find(({ change }) => change === invited);
  if (invitation) closeProposal(table, invitation, 'agreed');
  table.host ??= user;
  if (invited) tellHostOfLastAnswer(draft);
  return Object.assign(seat, { players: [user], bot: null });
}

export function levelFor(game: Game, level: Level): Level {
  return levelsOf(game).includes(level) ? level : decline(`${game.title} has no ${level} bot: pick normal or random.`);
}

/** A seat that was kept for somebody is no longer. */
export function seatLobbyBot(draft: Draft, wanted: string | undefined, level: Level): TableSeat {
  const { table, game } = draft;
  const seat = wanted
    ? seatNamed(table, wanted)
    : (nextFreeSeat(table) ?? decline('Every seat is taken. The game can start.'));
  if (seat.players.length > 0 || seat.bot === level) decline(phrase`${seatWithHolder(seat)} is taken already.`);
  const isForSeat = ({ change }: Proposal): boolean => change.kind === 'join' && change.seat === seat.seat;
  requireNotKept(table, table.proposals.filter(isForSeat));
  lapseProposals(draft, isForSeat);
  return Object.assign(seat, { bot: levelFor(game, level) });
}
