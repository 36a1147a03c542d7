// What people ask of seats: to join, to leave, to bring in a friend or a bot, to host.

import type { Level } from '../../engine/bots/bots.js';
import { sortedBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { DAY } from '../../util/time.js';
import { LONG_SILENCE } from '../clocks/clock.js';
import { ageAtTime } from '../clocks/deadlines.js';
import { leaveLobbySeat, levelFor, seatLobbyBot, sitDown } from '../lobby/seating.js';
import type { Phrase } from '../phrase.js';
import { moment, people, phrase } from '../phrase.js';
import type { Asked } from '../proposals/proposals.js';
import { propose } from '../proposals/proposals.js';
import { decline } from '../refusal.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import type { SeatChange, Table, TableSeat } from '../table.js';
import { requirePhase } from '../table.js';
import { makeHost, passHostRoleFrom, takeBack, unseat } from './changing-hands.js';
import { ownSeat, seatById, seatNamed, seatOf, seatWithHolder } from './queries.js';
import { hasHeld, mayHost, requireHost, requireMayUnshare, whyImpossible } from './rights.js';

export type Invitation = { readonly user: string; readonly seat?: string } & (
  | { readonly kind: 'replace' | 'share' }
  | { readonly kind: 'stand-in'; readonly until: number }
);

/** What came of asking for a change to a seat. */
export type SeatAsked = Asked & { readonly seat: TableSeat; readonly table: Table };

async function askFor(draft: Draft, actor: Actor, change: SeatChange, wish: Phrase): Promise<SeatAsked> {
  const { table } = draft;
  return { ...(await propose(draft, actor, change, wish)), seat: seatById(table, change.seat), table };
}

function rejoin(draft: Draft, user: string, own: TableSeat, named = own): SeatAsked {
  if (named !== own) decline(`You have ${own.label}, and nobody can have two seats.`);
  if (!own.bot && !(own.standIn && own.players[0] === user)) decline(`You already play ${own.label}.`);
  draft.record({ kind: 'join', seat: own.seat });
  takeBack(draft, own, user);
  return { result: 'done', seat: own, table: draft.table };
}

/** In mid-game: takes one's own seat back, or asks for a bot's, by default one to which nobody has a claim. */
function joinLate(draft: Draft, actor: Actor, wanted?: string): Promise<SeatAsked> | SeatAsked {
  const { table } = draft;
  const { userId: user } = actor;
  const named = wanted ? seatNamed(table, wanted) : undefined;
  const own = seatOf(table, user);
  if (own) return rejoin(draft, user, own, named);
  const requestFor = ({ seat }: TableSeat): SeatChange => ({ kind: 'request', seat, user });
  const botSeats = sortedBy(
    table.seats.filter(({ bot }) => bot),
    (each) => (hasHeld(table, each, user) ? -1 : each.players.length),
  );
  const possible = botSeats.find((each) => !whyImpossible(table, requestFor(each)));
  const seat = named ?? possible ?? botSeats[0] ?? must(table.seats[0]);
  return askFor(
    draft,
    actor,
    requestFor(seat),
    phrase`${people(user)} asks to take over ${seat.label} from the bot, for good.`,
  );
}

export function joinTable(services: Services, ref: TableRef, actor: Actor, wanted?: string): Promise<SeatAsked> {
  return changeTable<SeatAsked>(services, ref, actor, (draft) => {
    const { table } = draft;
    requirePhase(table, 'lobby', 'running', 'paused');
    if (table.phase !== 'lobby') return joinLate(draft, actor, wanted);
    const seat = sitDown(draft, actor.userId, wanted);
    draft.record({ kind: 'join', seat: seat.seat });
    draft.send({ kind: 'lobby' });
    return { result: 'done', seat, table };
  });
}

/** Gives the seat that was left. A host without one gives up only the role. */
export function leaveTable(services: Services, ref: TableRef, actor: Actor): Promise<TableSeat | undefined> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    const { userId: user } = actor;
    requirePhase(table, 'lobby', 'running', 'paused');
    const seat = table.host === user ? seatOf(table, user) : ownSeat(table, user);
    draft.record({ kind: 'leave', seat: seat?.seat });
    if (table.phase === 'lobby') {
      leaveLobbySeat(table, user);
      draft.send({ kind: 'lobby' });
    } else if (seat) {
      unseat(draft, seat, user);
      draft.announce(phrase`${people(user)} has left. ${seatWithHolder(seat)} plays on.`);
    }
    passHostRoleFrom(draft, [user]);
    // Whoever joins next is the host.
    if (table.phase === 'lobby' && table.host === user) table.host = null;
    if (!seat && table.host === user)
      decline(phrase`There is no player to take over as host. /game abandon ends the game.`);
    return seat;
  });
}

export function invite(services: Services, ref: TableRef, actor: Actor, invitation: Invitation): Promise<SeatAsked> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    const { user, kind } = invitation;
    requirePhase(table, 'running', 'paused', ...(kind === 'share' ? (['lobby'] as const) : []));
    const seat = invitation.seat ? seatNamed(table, invitation.seat) : ownSeat(table, actor.userId);
    const asks = phrase`${people(actor.userId)} asks ${people(user)} to`;
    if (invitation.kind === 'stand-in') {
      const change = { ...invitation, seat: seat.seat, until: ageAtTime(table, invitation.until) };
      return askFor(
        draft,
        actor,
        change,
        phrase`${asks} stand in for ${seatWithHolder(seat)} until ${moment(invitation.until)}.`,
      );
    }
    const takeOver = seat.players.includes(actor.userId)
      ? phrase`take their place in ${seat.label}, for good`
      : phrase`take over ${seat.label} from ${seat.players.length > 0 ? people(...seat.players.slice(0, 1)) : 'the bot'}, for good`;
    const role = kind === 'share' ? phrase`share ${seatWithHolder(seat)}` : takeOver;
    return askFor(draft, actor, { ...invitation, seat: seat.seat }, phrase`${asks} ${role}.`);
  });
}

export function unshare(services: Services, ref: TableRef, actor: Actor, guest: string): Promise<void> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    requirePhase(table, 'lobby', 'running', 'paused');
    const seat = requireMayUnshare(table, actor, guest);
    draft.record({ kind: 'unshare', seat: seat.seat });
    draft.announce(phrase`${people(actor.userId)} no longer shares ${seat.label} with ${people(guest)}.`);
    unseat(draft, seat, guest);
    if (table.phase === 'lobby') draft.send({ kind: 'lobby' });
  });
}

export function addBot(
  services: Services,
  ref: TableRef,
  actor: Actor,
  wanted?: string,
  level: Level = 'normal',
): Promise<SeatAsked> {
  return changeTable<SeatAsked>(services, ref, actor, (draft) => {
    const { table, game } = draft;
    requirePhase(table, 'lobby', 'running', 'paused');
    if (table.phase === 'lobby') {
      requireHost(table, actor, 'seat a bot');
      draft.record({ kind: 'bot' });
      draft.send({ kind: 'lobby' });
      return { result: 'done', seat: seatLobbyBot(draft, wanted, level), table };
    }
    const seat = seatNamed(table, wanted ?? decline('The game is under way: say which seat the bot is to take over.'));
    const overdue = table.settings.pace === 'none' ? `has waited ${LONG_SILENCE / DAY} days` : 'runs out of time';
    const otherwise = mayHost(table, actor)
      ? ` Without an answer, it takes over once a turn of theirs ${overdue}.`
      : '';
    const wish = phrase`${people(actor.userId)} asks for the ${level} bot to play ${seatWithHolder(seat)}.${otherwise}`;
    return askFor(draft, actor, { kind: 'bot', seat: seat.seat, level: levelFor(game, level) }, wish);
  });
}

/** From a lobby; by default its last. */
export function removeBot(services: Services, ref: TableRef, actor: Actor, wanted?: string): Promise<TableSeat> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    if (table.state)
      decline(phrase`The game has started, so a bot’s seat needs a player: /game replace offers it to one.`);
    requirePhase(table, 'lobby');
    requireHost(table, actor, 'remove a bot');
    const seat = wanted ? seatNamed(table, wanted) : table.seats.findLast(({ bot }) => bot);
    if (!seat?.bot) decline(seat ? `No bot plays ${seat.label}.` : 'This lobby has no bot.');
    seat.bot = null;
    draft.record({ kind: 'bot' });
    draft.send({ kind: 'lobby' });
    return seat;
  });
}

export function handOverHosting(services: Services, ref: TableRef, actor: Actor, heir: string): Promise<void> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    requirePhase(table, 'lobby', 'running', 'paused');
    requireHost(table, actor, 'choose a new host');
    if (heir !== actor.userId && !seatOf(table, heir))
      decline(phrase`${people(heir)} has no seat here. Pick a player.`);
    draft.record({ kind: 'host' });
    makeHost(draft, heir);
    if (table.phase === 'lobby') draft.send({ kind: 'lobby' });
  });
}
