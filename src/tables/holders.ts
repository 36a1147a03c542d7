import type { Level } from '../engine/bots.js';
import { callSeat } from './calls.js';
import { changeTable } from './change.js';
import { newClock } from './clock.js';
import type { Actor, Club } from './club.js';
import { decline } from './declined.js';
import type { Draft } from './draft.js';
import { leaveLobbySeat, levelFor, seatLobbyBot } from './lobby.js';
import { people, phrase } from './phrase.js';
import { onDuty, ownSeat, requireHost, requirePhase, seatNamed, seatOf, seatWithHolder, waitOf } from './seats.js';
import { isOver, type TableSeat } from './table.js';
import { dropProposals } from './turns.js';

/** A table must not depend on a host who has gone. */
function passHostRoleFrom(draft: Draft, users: readonly string[]): void {
  const { table } = draft;
  const [heir] = table.seats.flatMap(onDuty);
  if (!table.host || !users.includes(table.host) || !heir || table.phase === 'lobby') return;
  table.host = heir;
  if (!isOver(table)) draft.announce(phrase`${people(heir)} is now the host.`);
}

/** Gives a seat to other hands. Its buttons and plan were the last holder's, and the new one gets a whole turn's time. */
export function changeHolder(
  draft: Draft,
  seat: TableSeat,
  holder: Partial<Pick<TableSeat, 'players' | 'bot' | 'standIn'>>,
): void {
  const { table, now } = draft;
  const before = [...seat.players];
  Object.assign(seat, holder, { plan: undefined, lastOrder: undefined, timeoutsInARow: 0, counter: seat.counter + 1 });
  if (!seat.players.some((user) => before.includes(user))) Object.assign(seat, { briefed: false, standing: {} });
  const wait = waitOf(table, seat.seat);
  if (wait && !seat.bot) {
    Object.assign(wait, {
      clock: newClock(table.settings.pace, now),
      openedAt: now,
      reminders: 0,
      timedOut: false,
      snoozed: undefined,
      nudgedAt: undefined,
    });
  }
  table.silentSeats = table.silentSeats.filter((silent) => silent !== seat.seat);
  dropProposals(table, (proposal) => proposal.kind === 'rewind' || proposal.seat === seat.seat);
  callSeat(table, seat.seat);
  passHostRoleFrom(draft, seat.bot ? before : before.filter((user) => !seat.players.includes(user)));
}

/** In mid-game, a seat that nobody is left in goes to its bot. */
export function unseat(draft: Draft, seat: TableSeat, user: string): void {
  const players = seat.players.filter((player) => player !== user);
  if (seat.standIn?.user === user) {
    changeHolder(draft, seat, { standIn: undefined });
  } else if (players.length === 0) {
    changeHolder(draft, seat, { players, bot: seat.bot ?? 'normal', standIn: undefined });
  } else {
    Object.assign(seat, { players, lastOrder: undefined });
    draft.table.calls = draft.table.calls.filter((call) => call.user !== user);
    passHostRoleFrom(draft, [user]);
  }
}

export function leaveTable(club: Club, tableId: string, actor: Actor): Promise<TableSeat> {
  return changeTable(club, tableId, actor, (draft) => {
    const { table } = draft;
    requirePhase(table, 'lobby', 'running', 'paused');
    const seat = ownSeat(table, actor.userId);
    draft.record({ kind: 'leave', seat: seat.seat });
    if (table.phase === 'lobby') {
      leaveLobbySeat(table, actor.userId);
      draft.send({ kind: 'lobby' });
    } else {
      unseat(draft, seat, actor.userId);
      draft.announce(phrase`${people(actor.userId)} has left. ${seatWithHolder(seat)} plays on.`);
    }
    return seat;
  });
}

export function addBot(
  club: Club,
  tableId: string,
  actor: Actor,
  wanted?: string,
  level: Level = 'normal',
): Promise<TableSeat> {
  return changeTable(club, tableId, actor, (draft) => {
    const { table, game } = draft;
    requirePhase(table, 'lobby', 'running', 'paused');
    requireHost(table, actor, 'seat a bot');
    draft.record({ kind: 'bot' });
    if (table.phase === 'lobby') {
      draft.send({ kind: 'lobby' });
      return seatLobbyBot(draft, wanted, level);
    }
    const seat = seatNamed(table, wanted ?? decline('The game is under way: say which seat the bot is to take over.'));
    changeHolder(draft, seat, { bot: levelFor(game, level), standIn: undefined });
    const claimed = seat.players.length > 0;
    const text = phrase`${people(actor.userId)} has given ${seat.label} to the ${level} bot.`;
    draft.announce(
      claimed ? phrase`${text} ${people(...seat.players)} can take it back.` : text,
      claimed ? 'take-back' : undefined,
    );
    return seat;
  });
}

export function handOverHosting(club: Club, tableId: string, actor: Actor, heir: string): Promise<void> {
  return changeTable(club, tableId, actor, (draft) => {
    const { table } = draft;
    requirePhase(table, 'lobby', 'running', 'paused');
    requireHost(table, actor, 'choose a new host');
    if (heir !== actor.userId && !seatOf(table, heir))
      decline(phrase`${people(heir)} has no seat here. Pick a player.`);
    table.host = heir;
    draft.record({ kind: 'host' });
    draft.announce(phrase`${people(heir)} is now the host.`);
    if (table.phase === 'lobby') draft.send({ kind: 'lobby' });
  });
}
