// Who has the host's powers, and who may ask for what. Whose yes a change then needs is in proposals/consents.ts.

import { DAY, NEVER } from '../../util/time.js';
import { isWaitedFor, timeAtAge, whenWaited } from '../clocks/deadlines.js';
import { type Phrase, people, phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import { type Actor, gameNamed } from '../services.js';
import type { Proposal, SeatChange, Table, TableSeat, Wait } from '../table.js';
import { checksumOf, onDuty, ownSeat, peopleOf, seatById, seatOf, waitOf } from './queries.js';

const LONGEST_WAIT_FOR_HOST = 7 * DAY;
const MOST_SHARERS = 4;

/**
 * When the host counts as absent over a turn: it has waited a week, and is either the host's own or the host has not
 * been heard from for a week.
 */
function hostMissedOn(table: Table, { seat: id, clock }: Wait): number {
  const seat = seatById(table, id);
  if (!table.host || seat.bot) return NEVER;
  const more = LONGEST_WAIT_FOR_HOST - clock.waited;
  const aWeekLate = more > 0 ? whenWaited(table, seat, more) : table.readAt;
  const aWeekUnheard = timeAtAge(table, table.hostHeardAt + LONGEST_WAIT_FOR_HOST);
  return onDuty(seat).includes(table.host) ? aWeekLate : Math.max(aWeekLate, aWeekUnheard);
}

export function stalledWaits(table: Table): Wait[] {
  return table.waits.filter((wait) => hostMissedOn(table, wait) <= table.readAt);
}

/** When the players will next have to be told that a turn is stalled. */
export function nextStallAt(table: Table): number {
  return Math.min(...table.waits.map((wait) => (wait.hostMissed ? NEVER : hostMissedOn(table, wait))));
}

/** While a turn is stalled, the players whom it keeps waiting have the host's powers. */
export function deputiesOf(table: Table): string[] {
  const stalled = stalledWaits(table).map(({ seat }) => seat);
  const others = stalled.length > 0 ? table.seats.filter(({ seat }) => !stalled.includes(seat)) : [];
  return others.flatMap(onDuty).filter((user) => user !== table.host);
}

export function hostsOf(table: Table): string[] {
  if (table.season) return [];
  return table.host ? [table.host, ...deputiesOf(table)] : table.seats.flatMap(peopleOf);
}

export function mayHost(table: Table, actor: Actor): boolean {
  if (table.season) return actor.moderates && !seatOf(table, actor.userId);
  const isEmptyLobby = table.phase === 'lobby' && !table.host;
  return actor.moderates || isEmptyLobby || hostsOf(table).includes(actor.userId);
}

export function requireHost(table: Table, actor: Actor, deed: string): void {
  if (mayHost(table, actor)) return;
  if (table.season)
    decline(`A season’s game has no host. Only someone with Manage Threads who does not play in it can ${deed}.`);
  const host = table.host ? phrase`the host, ${people(table.host)},` : 'the players';
  decline(phrase`Only ${host} or someone with Manage Threads can ${deed}.`);
}

export function requireHostOrPlayer(table: Table, actor: Actor, deed: string): void {
  if (!mayHost(table, actor) && !seatOf(table, actor.userId)) decline(`Only the players and the host can ${deed}.`);
}

/** Whoever does anything at a table has not fallen silent. */
export function noteHeardFrom(table: Table, user: string): void {
  const seat = seatOf(table, user);
  if (seat) Object.assign(seat, { silence: 0, excused: undefined });
  if (user === table.host) table.hostHeardAt = table.age;
}

export function isOverdue(table: Table, seat: TableSeat): boolean {
  const wait = waitOf(table, seat.seat);
  if (!wait || !isWaitedFor(table, seat)) return false;
  const { left, waited, overdueAfter } = wait.clock;
  // The host's own turn is overdue after a week, however often they extend it.
  const isHostStalling = onDuty(seat).includes(table.host ?? '') && stalledWaits(table).includes(wait);
  return isHostStalling || (left === null ? waited >= overdueAfter : left === 0);
}

export function hasSecrets(table: Table): boolean {
  return gameNamed(table.gameId).secrets.betweenSeats && table.phase !== 'lobby';
}

function whyNotSeated(table: Table, seat: TableSeat, user: string): Phrase | undefined {
  const own = seatOf(table, user);
  if (own) return phrase`${people(user)} already plays ${own.label}, and nobody can have two seats.`;
  const seen = hasSecrets(table) && table.seats.find((other) => other !== seat && hasHeld(table, other, user));
  return seen
    ? phrase`${people(user)} has played ${seen.label} and knows its secrets, so cannot play another side.`
    : undefined;
}

export function hasHeld(table: Table, seat: TableSeat, user: string): boolean {
  return seat.formerHolders.includes(checksumOf(table, user));
}

/** Why a change to a seat cannot be made, whoever agrees to it. */
export function whyImpossible(table: Table, change: SeatChange): Phrase | undefined {
  const seat = seatById(table, change.seat);
  const { label, players, bot } = seat;
  if (change.kind === 'bot') return bot === change.level ? phrase`The ${bot} bot plays ${label} already.` : undefined;
  if (change.kind === 'stand-in' && change.until <= table.age) return ['The day of return has come already.'];
  // A seat can go to its own guest or stand-in.
  if (change.kind === 'replace' && peopleOf(seat).slice(1).includes(change.user)) return undefined;
  const unseated = whyNotSeated(table, seat, change.user);
  if (unseated || change.kind === 'replace' || change.kind === 'join') return unseated;
  if (change.kind === 'request') {
    return bot
      ? undefined
      : phrase`Only a bot’s seat can be taken in mid-game. A player can invite you with /game share.`;
  }
  if (bot || players.length === 0) return phrase`Nobody plays ${label}. Use /game replace.`;
  const isFull = change.kind === 'share' && players.length >= MOST_SHARERS;
  return isFull ? phrase`A seat holds ${MOST_SHARERS} people at most.` : undefined;
}

/** Anyone may ask for a bot's seat. Any other change to a seat is for its players or the host to propose. */
export function requireMayPropose(table: Table, actor: Actor, { kind, seat }: SeatChange): void {
  if (table.season) decline(phrase`In a season, everyone plays their own games. /my away stops your clock.`);
  if (kind === 'request' || seatById(table, seat).players.includes(actor.userId)) return;
  requireHost(
    table,
    actor,
    kind === 'bot' ? 'seat a bot' : kind === 'join' ? 'invite people' : 'offer someone else’s seat',
  );
}

/** A guest is there by the owner's invitation, which the owner can take back. */
export function requireMayUnshare(table: Table, actor: Actor, guest: string): TableSeat {
  const seat = ownSeat(table, actor.userId);
  const [owner = '', ...guests] = seat.players;
  if (owner !== actor.userId) decline(phrase`Only the seat’s first player, ${people(owner)}, can end a sharing.`);
  return guests.includes(guest) ? seat : decline(phrase`${people(guest)} is not your guest.`);
}

/** Who gives up their place to a substitute: a player who asks for one, or an owner who agrees, or else the whole seat. */
export function outgoingFrom({ players }: TableSeat, { by, agreed }: Proposal): string[] {
  const willing = players.includes(by) ? [by] : players.slice(0, 1).filter((owner) => agreed.includes(owner));
  return willing.length > 0 ? willing : players;
}
