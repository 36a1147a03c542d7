// Who may do what to a table and its seats. Nobody loses a seat, a vote or a secret without their own yes or their
// long silence, whatever powers the asker has.

import { createHash } from 'node:crypto';
import { unique } from '../engine/lists.js';
import { type Actor, gameNamed } from './club.js';
import { isWaitedFor, timeAtAge, whenWaited } from './deadlines.js';
import { decline } from './declined.js';
import { type Phrase, people, phrase } from './phrase.js';
import { onDuty, peopleOf, seatById, seatOf, waitOf } from './seats.js';
import type { Proposal, SeatChange, Table, TableSeat } from './table.js';
import { DAY, NEVER } from './time.js';

/** After this a turn with no clock is overdue, and a seat that has missed a turn is deserted. */
export const LONG_SILENCE = 3 * DAY;
const LONGEST_WAIT_FOR_HOST = 7 * DAY;
/** Even a deserted seat is asked for its vote, and has this long to give it. */
const TIME_TO_VOTE = DAY;
const MOST_SHARERS = 4;
const CHECKSUM_LENGTH = 6;

export function hostsOf({ host, seats }: Table): string[] {
  return host ? [host] : seats.flatMap(peopleOf);
}

export function mayHost(table: Table, actor: Actor): boolean {
  return actor.moderates || hostsOf(table).includes(actor.userId);
}

export function requireHost(table: Table, actor: Actor, deed: string): void {
  if (mayHost(table, actor)) return;
  const host = table.host ? phrase`the host, ${people(table.host)},` : 'the players';
  decline(phrase`Only ${host} or someone with Manage Threads can ${deed}.`);
}

export function requireHostOrPlayer(table: Table, actor: Actor, deed: string): void {
  if (!mayHost(table, actor) && !seatOf(table, actor.userId)) decline(`Only the players and the host can ${deed}.`);
}

/** When the others get the host's powers: after a week of waiting for the host's turn, or for the host to see to another's. */
export function hostMissedAt(table: Table): number {
  const { host, seats, waits, hostHeardAt } = table;
  if (!host || seats.flatMap(peopleOf).every((user) => user === host)) return NEVER;
  const times = waits.map(({ seat: id, clock }) => {
    const seat = seatById(table, id);
    if (seat.bot) return NEVER;
    const aWeekLate = whenWaited(table, seat, LONGEST_WAIT_FOR_HOST - clock.waited);
    const aWeekUnheard = timeAtAge(table, hostHeardAt + LONGEST_WAIT_FOR_HOST);
    return onDuty(seat).includes(host) ? aWeekLate : Math.max(aWeekLate, aWeekUnheard);
  });
  return Math.min(...times);
}

/** Whoever does anything at a table has not fallen silent. */
export function noteHeardFrom(table: Table, user: string): void {
  const seat = seatOf(table, user);
  if (seat) seat.silence = 0;
  if (user === table.host) table.hostHeardAt = table.age;
}

export function isOverdue(table: Table, seat: TableSeat): boolean {
  const clock = waitOf(table, seat.seat)?.clock;
  if (!clock || !isWaitedFor(table, seat)) return false;
  return clock.left === null ? clock.waited >= LONG_SILENCE : clock.left === 0;
}

/** A stand-in's silence does not cost the owner their seat. */
function isDeserted(table: Table, seat: TableSeat): boolean {
  const isNotPlayed = seat.bot !== null || seat.timeoutsInARow > 0 || isOverdue(table, seat);
  return isNotPlayed && seat.silence >= LONG_SILENCE && !seat.standIn;
}

/** Whether a person is still to be kept from the other seats can be told from this, but not who they are. */
export function checksumOf(table: Table, user: string): string {
  return createHash('sha256').update(`${table.id} ${user}`).digest('hex').slice(0, CHECKSUM_LENGTH);
}

export function hasSecrets(table: Table): boolean {
  return gameNamed(table.gameId).secretHands === true && table.phase !== 'lobby';
}

function whyNotSeated(table: Table, seat: TableSeat, user: string): Phrase | undefined {
  const own = seatOf(table, user);
  if (own) return phrase`${people(user)} already plays ${own.label}, and nobody can have two seats.`;
  const seen = table.seats.find((other) => other !== seat && other.formerHolders.includes(checksumOf(table, user)));
  return seen && phrase`${people(user)} has played ${seen.label} and knows its secrets, so cannot play another side.`;
}

/** Why a change to a seat cannot be made, whoever agrees to it. */
export function whyImpossible(table: Table, change: SeatChange): Phrase | undefined {
  const seat = seatById(table, change.seat);
  const { label, players, bot } = seat;
  if (change.kind === 'bot') return bot === change.level ? phrase`The ${bot} bot plays ${label} already.` : undefined;
  const unseated = whyNotSeated(table, seat, change.user);
  if (unseated || change.kind === 'replace') return unseated;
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
  if (kind === 'request' || seatById(table, seat).players.includes(actor.userId)) return;
  requireHost(table, actor, kind === 'bot' ? 'seat a bot' : 'offer someone else’s seat');
}

/** Who gives up their place to a substitute: a player who asks for one, or an owner who agrees, or else the whole seat. */
export function outgoingFrom({ players }: TableSeat, { by, agreed }: Proposal): string[] {
  const willing = players.includes(by) ? [by] : players.slice(0, 1).filter((owner) => agreed.includes(owner));
  return willing.length > 0 ? willing : players;
}

/** A yes that a proposal needs. */
export interface Consent {
  /** Any one of them can give it, or refuse. */
  readonly people: readonly string[];
  /** The host's yes does instead. */
  readonly orHost?: boolean;
  /** It is no longer waited for. */
  readonly waived?: boolean;
}

function seatConsents(table: Table, by: string, change: SeatChange): Consent[] {
  const seat = seatById(table, change.seat);
  const owners = seat.players.slice(0, 1);
  if (change.kind === 'bot') return [{ people: owners, orHost: seat.bot !== null || isOverdue(table, seat) }];
  const newcomer = { people: [change.user] };
  // A guest's place is theirs to pass on, but the seat's secrets are not.
  if (change.kind === 'replace' && seat.players.includes(by) && !hasSecrets(table)) return [newcomer];
  return [newcomer, { people: owners, orHost: owners.length === 0 || isDeserted(table, seat) }];
}

/** Every yes that a proposal needs, as the table now stands. A change for the whole table needs each seat's. */
export function consentsTo(table: Table, { by, at, change }: Proposal): Consent[] {
  if ('seat' in change) return seatConsents(table, by, change);
  return table.seats
    .filter(({ players }) => players.length > 0)
    .map((seat) => ({ people: peopleOf(seat), waived: table.age >= at + TIME_TO_VOTE && isDeserted(table, seat) }));
}

export function missingConsents(table: Table, proposal: Proposal): Consent[] {
  const { agreed, hostAgreed } = proposal;
  return consentsTo(table, proposal).filter(
    ({ people, orHost, waived }) => !waived && !(orHost && hostAgreed) && !people.some((user) => agreed.includes(user)),
  );
}

/** When the passing of time may next give a proposal what it lacks. */
export function nextChangeInConsents(table: Table, proposal: Proposal): number {
  const { readAt, seats } = table;
  if (missingConsents(table, proposal).length === 0) return readAt;
  const waitsLeft = seats.flatMap((seat) =>
    [seat.silence, waitOf(table, seat.seat)?.clock.waited ?? NEVER]
      .filter((waited) => waited < LONG_SILENCE)
      .map((waited) => whenWaited(table, seat, LONG_SILENCE - waited)),
  );
  const votesClose = timeAtAge(table, proposal.at + TIME_TO_VOTE);
  return Math.min(...waitsLeft, votesClose > readAt ? votesClose : NEVER);
}

/** Those to ask for some consents. */
export function decidersOf(table: Table, consents: readonly Consent[]): string[] {
  return unique(consents.flatMap(({ people, orHost }) => [...people, ...(orHost ? hostsOf(table) : [])]));
}

/** Whoever has a say can refuse, even after agreeing, and whoever asked can withdraw. The host has a say in any request. */
export function requireMayAnswer(table: Table, proposal: Proposal, actor: Actor, yes: boolean): void {
  const { userId } = actor;
  const missing = missingConsents(table, proposal);
  const consents = yes ? missing : [{ people: [proposal.by] }, ...consentsTo(table, proposal)];
  const hostHasSay = proposal.change.kind === 'request' || missing.some(({ orHost }) => orHost);
  if (consents.some((consent) => consent.people.includes(userId)) || (hostHasSay && mayHost(table, actor))) return;
  if (missing.every((consent) => consent.orHost && consent.people.length === 0))
    requireHost(table, actor, 'answer that');
  decline(phrase`That waits for ${people(...decidersOf(table, missing))}, not for you.`);
}
