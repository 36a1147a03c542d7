import type { Seat } from '../../engine/events.js';
import type { SeatOffer } from '../../engine/game.js';
import { unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { listOf, quoted } from '../../util/words.js';
import { ABSENCE_PER_GAME } from '../clocks/clock.js';
import { type Phrase, people, phrase } from '../phrase.js';
import type { PlayedBy } from '../play/story.js';
import { decline } from '../refusal.js';
import type { Proposal, Table, TableSeat, Wait } from '../table.js';

export function emptySeat({ seat, label, ifEmpty }: SeatOffer): TableSeat {
  return {
    seat,
    label,
    ifEmpty,
    players: [],
    bot: null,
    formerHolders: [],
    counter: 0,
    briefed: false,
    seenUntil: 0,
    timeoutsInARow: 0,
    silence: 0,
    absenceLeft: ABSENCE_PER_GAME,
    standing: {},
    luck: { dice: 0, pips: 0 },
  };
}

export function isEmpty({ players, bot }: TableSeat): boolean {
  return players.length === 0 && !bot;
}

export function seatById(table: Table, id: Seat): TableSeat {
  return must(
    table.seats.find(({ seat }) => seat === id),
    `a seat ${id}`,
  );
}

/** By its id or its label, as a person types it. */
export function seatNamed(table: Table, name: string): TableSeat {
  const bare = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  return (
    table.seats.find(({ seat, label }) => [bare(seat), bare(label)].includes(bare(name))) ??
    decline(`${quoted(name)} is no seat here. The seats are ${listOf(table.seats.map(({ seat }) => seat))}.`)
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
    decline('You have no seat in this game. /board shows it, and /game join asks for a seat that is free or a bot’s.')
  );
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

/** What will play an awaited seat without anyone being asked, if anything. */
export function automaticPlayer(table: Table, wait: Wait): PlayedBy | undefined {
  const { bot, plan } = seatById(table, wait.seat);
  if (wait.timedOut && table.settings.onTimeout === 'bot') return 'timeout';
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

const NOT_NOW: Readonly<Record<Table['phase'], (table: Table) => string>> = {
  lobby: () => 'The game has not started. /game start starts it.',
  running: () => 'The game is already under way.',
  paused: ({ pause }) => `The game is paused: ${pause?.why}. /game resume continues it.`,
  finished: () => 'That game is over. /game rematch plays it again, and /game new starts another.',
  abandoned: () => 'That game was abandoned. /game new starts another.',
};

export function whyNotNow(table: Table): string {
  return NOT_NOW[table.phase](table);
}

export function requirePhase(table: Table, ...phases: readonly Table['phase'][]): void {
  if (!phases.includes(table.phase)) decline(whyNotNow(table));
}
