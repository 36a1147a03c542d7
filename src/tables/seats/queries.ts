// Questions about a table's seats: who sits where, and whom the game waits for. Nothing here changes a table.

import { createHash } from 'node:crypto';
import type { Seat } from '../../engine/events.js';
import { unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { listOf, quoted, unpunctuated } from '../../util/words.js';
import { type Phrase, people, phrase } from '../phrase.js';
import type { PlayedBy } from '../play/story.js';
import { decline } from '../refusal.js';
import type { Plan, Proposal, SeatChange, Table, TableSeat, Wait } from '../table.js';

const CHECKSUM_LENGTH = 6;

export function isEmpty({ players, bot }: TableSeat): boolean {
  return players.length === 0 && !bot;
}

export function invitationsAt({ proposals }: Table): Extract<SeatChange, { kind: 'join' }>[] {
  return proposals.flatMap(({ change }) => (change.kind === 'join' ? change : []));
}

/** The empty seats that are kept for nobody. */
export function openSeatsAt(table: Table): TableSeat[] {
  return table.seats.filter((each) => isEmpty(each) && !invitationsAt(table).some(({ seat }) => seat === each.seat));
}

export function seatById(table: Table, id: Seat): TableSeat {
  return must(
    table.seats.find(({ seat }) => seat === id),
    `a seat ${id}`,
  );
}

/** By its id, or as a person types its label or a word that only it has: "Blue", "2", "zombie". */
export function seatNamed({ seats }: Table, name: string): TableSeat {
  const bare = (text: string): string => unpunctuated(text).replace(/[\s_-]|s$/g, '');
  const [byWord, another] = seats.filter(({ label }) => label.split(' ').map(bare).includes(bare(name)));
  // An old button gives an id, which means nothing to whoever pressed it.
  const said = /^[a-z]+-\d+$/.test(name) ? 'That' : quoted(name);
  return (
    seats.find(({ seat, label }) => [bare(seat), bare(label)].includes(bare(name))) ??
    (another ? undefined : byWord) ??
    decline(`${said} is no seat here. The seats are ${listOf(seats.map(({ label }) => label))}.`)
  );
}

/** Everyone who has a claim to a seat, whether or not a bot holds it. */
export function peopleOf({ players, standIn }: TableSeat): string[] {
  return standIn ? [...players, standIn.user] : players;
}

/** A person has one seat at most, so that nobody sees two hands. */
export function seatOf(table: Table, user: string): TableSeat | undefined {
  return table.seats.find((seat) => peopleOf(seat).includes(user));
}

export function ownSeat(table: Table, user: string): TableSeat {
  return (
    seatOf(table, user) ??
    decline(
      phrase`You have no seat in this game. /board shows it, and /game join asks for a seat that is free or a bot’s.`,
    )
  );
}

/** For a person's own seat, before they act in it. */
export function requireNoBot({ bot }: TableSeat): void {
  if (bot) decline(phrase`The bot holds your seat. /game join takes it back.`);
}

/** Those who are pinged for a seat, and by whose hours its clock runs. */
export function onDuty({ bot, players, standIn }: TableSeat): string[] {
  if (bot) return [];
  return standIn ? [standIn.user] : players;
}

export function waitOf(table: Table, id: Seat): Wait | undefined {
  return table.waits.find(({ seat }) => seat === id);
}

/** A plan is for the seat's next turn after the one in which it was made. */
export function isPlanFor(wait: Wait, plan: TableSeat['plan']): boolean {
  return !wait.offTurn && plan?.madeDuring !== wait.turn;
}

/** The seat's plan, if the turn for which it was made has come. */
export function planForNow(table: Table, { seat, plan }: TableSeat): Plan | undefined {
  const wait = waitOf(table, seat);
  return wait && isPlanFor(wait, plan) ? plan : undefined;
}

/** What will play an awaited seat without anyone being asked, if anything. */
export function automaticPlayer(table: Table, wait: Wait): PlayedBy | undefined {
  const { bot, plan } = seatById(table, wait.seat);
  if (wait.timedOut && (wait.isRequest || table.settings.onTimeout === 'bot')) return 'timeout';
  if (bot) return 'bot';
  return plan?.automatic && !plan.stopped && isPlanFor(wait, plan) ? 'plan' : undefined;
}

/** "Zombies (@Ann)" */
export function seatWithHolder(seat: TableSeat): Phrase {
  return phrase`${seat.label} (${seat.bot ? 'bot' : people(...onDuty(seat))})`;
}

/** Everyone whom the table's document names. */
export function peopleAt(table: Table): string[] {
  return unique([
    ...(table.host ? [table.host] : []),
    ...table.seats.flatMap(peopleOf),
    ...table.proposals.flatMap(peopleIn),
    ...table.calls.map(({ user }) => user),
  ]);
}

export function peopleIn({ agreed, change }: Proposal): string[] {
  return 'user' in change ? [...agreed, change.user] : agreed;
}

/** Lets a table recognise a person without storing their id. */
export function checksumOf(table: Table, user: string): string {
  return createHash('sha256').update(`${table.id} ${user}`).digest('hex').slice(0, CHECKSUM_LENGTH);
}

export function whoIsAwaited(table: Table): Phrase {
  return table.waits.flatMap(
    ({ seat }, index) => phrase`${index > 0 ? ', ' : ''}${seatWithHolder(seatById(table, seat))}`,
  );
}
