// Whose yes a proposal needs. Nobody loses a seat, a vote or a secret without their own yes or their long silence,
// whatever powers the asker has.

import { unique } from '../../util/lists.js';
import { DAY, NEVER } from '../../util/time.js';
import { LONG_SILENCE } from '../clocks/clock.js';
import { timeAtAge, whenWaited } from '../clocks/deadlines.js';
import { people, phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import { peopleOf, seatById, waitOf } from '../seats/queries.js';
import { hasHeld, hasSecrets, hostsOf, isOverdue, mayHost, requireHost } from '../seats/rights.js';
import type { Actor } from '../services.js';
import type { Proposal, SeatChange, Table, TableSeat } from '../table.js';

/** Even a seat whose people have long been silent is asked, and has this long from its ping to answer. */
const TIME_TO_ANSWER = DAY;

/**
 * Nobody plays the seat, and its people have long been silent. That never holds with a stand-in, whose silence must not
 * cost the owner their seat.
 */
function isDeserted(table: Table, seat: TableSeat): boolean {
  const isNotPlayed = seat.bot !== null || seat.timeoutsInARow > 0 || isOverdue(table, seat);
  return isNotPlayed && seat.silence >= LONG_SILENCE && !seat.standIn;
}

/** A yes that a proposal needs. */
export interface Consent {
  /** Any one of them can give it, or refuse. */
  readonly people: readonly string[];
  /** A yes from the host counts in place of theirs. */
  readonly orHost?: boolean;
  /** Its people have ignored the question, so their yes is no longer needed. */
  readonly waived?: boolean;
}

/** Its people have been pinged, at a time when they were neither asleep nor away, and have let a day go by. */
function hasIgnored(table: Table, { id, pingedAt }: Proposal, seat: TableSeat): boolean {
  const isOwedPing = table.calls.some(
    (call) => 'proposal' in call && call.proposal === id && call.user === seat.players[0],
  );
  return isDeserted(table, seat) && !isOwedPing && table.age >= pingedAt + TIME_TO_ANSWER;
}

function seatConsents(table: Table, proposal: Proposal, change: SeatChange): Consent[] {
  const seat = seatById(table, change.seat);
  const owners = seat.players.slice(0, 1);
  if (change.kind === 'bot') return [{ people: owners, orHost: seat.bot !== null || isOverdue(table, seat) }];
  const newcomer = { people: [change.user] };
  if (change.kind === 'join') return [newcomer];
  // A player can pass on their own place unasked, unless the newcomer would learn secrets, which needs the owner's yes.
  if (change.kind === 'replace' && seat.players.includes(proposal.by) && !hasSecrets(table)) return [newcomer];
  // Whoever left a seat can come back to it, while nobody else has taken it.
  if (change.kind === 'request' && owners.length === 0 && hasHeld(table, seat, change.user)) return [newcomer];
  return [newcomer, { people: owners, orHost: owners.length === 0 || hasIgnored(table, proposal, seat) }];
}

/** Every yes that a proposal needs, as the table now stands. A seat's vote is its owner's, or their stand-in's. */
export function consentsTo(table: Table, proposal: Proposal): Consent[] {
  if ('seat' in proposal.change) return seatConsents(table, proposal, proposal.change);
  return table.seats
    .filter(({ players }) => players.length > 0)
    .map((seat) => ({
      people: peopleOf(seat).filter((user) => !seat.players.includes(user, 1)),
      waived: hasIgnored(table, proposal, seat),
    }));
}

export function missingConsents(table: Table, proposal: Proposal): Consent[] {
  const { agreed, hostAgreed } = proposal;
  return consentsTo(table, proposal).filter(
    ({ people, orHost, waived }) => !waived && !(orHost && hostAgreed) && !people.some((user) => agreed.includes(user)),
  );
}

/** The next time at which silence or an overdue turn could make a missing yes unnecessary. */
export function nextChangeInConsents(table: Table, proposal: Proposal): number {
  const { readAt, seats } = table;
  if (missingConsents(table, proposal).length === 0) return readAt;
  const waitsLeft = seats.flatMap((seat) => {
    const { waited = 0, overdueAfter = 0 } = waitOf(table, seat.seat)?.clock ?? {};
    return [LONG_SILENCE - seat.silence, overdueAfter - waited]
      .filter((more) => more > 0)
      .map((more) => whenWaited(table, seat, more));
  });
  const answersDue = timeAtAge(table, proposal.pingedAt + TIME_TO_ANSWER);
  return Math.min(...waitsLeft, answersDue > readAt ? answersDue : NEVER);
}

/** The people who can give some consents. */
export function decidersOf(table: Table, consents: readonly Consent[]): string[] {
  return unique(consents.flatMap(({ people, orHost }) => [...people, ...(orHost ? hostsOf(table) : [])]));
}

/**
 * Whoever has a say can refuse, even after agreeing, and whoever asked can withdraw. A guest can refuse a change for the
 * whole table, and the host has a say in any request for a seat, and can withdraw any invitation.
 */
export function requireMayAnswer(table: Table, proposal: Proposal, actor: Actor, yes: boolean): void {
  const { userId } = actor;
  const missing = missingConsents(table, proposal);
  const players = 'seat' in proposal.change ? [] : table.seats.flatMap(peopleOf);
  const consents = yes ? missing : [{ people: [proposal.by, ...players] }, ...consentsTo(table, proposal)];
  const { kind } = proposal.change;
  const hostHasSay = kind === 'request' || (kind === 'join' && !yes) || missing.some(({ orHost }) => orHost);
  if (consents.some((consent) => consent.people.includes(userId)) || (hostHasSay && mayHost(table, actor))) return;
  if (missing.every((consent) => consent.orHost && consent.people.length === 0))
    requireHost(table, actor, 'answer that');
  decline(phrase`That waits for ${people(...decidersOf(table, missing))}, not for you.`);
}
