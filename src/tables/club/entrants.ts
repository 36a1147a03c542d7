// A seat's result belongs to its entrant: the person who held it alone when the game began, whoever plays it later.

import { LONG_SILENCE } from '../clocks/clock.js';
import type { PlayedBy } from '../play/story.js';
import { seatOf } from '../seats/queries.js';
import { isOverdue } from '../seats/rights.js';
import type { Table, TableSeat } from '../table.js';

export function enterPlayers({ seats }: Table): void {
  for (const seat of seats) {
    const [user, guest] = seat.players;
    if (user && !guest) seat.entrant = { user, turns: 0, turnsByOthers: 0 };
  }
}

/** `user` gave the turn's last order, if a person did. */
export function countTurn({ entrant, standIn }: TableSeat, hand: PlayedBy, user: string | undefined): void {
  if (!entrant) return;
  const isOwn = hand === 'plan' ? !standIn : hand === 'player' && user === entrant.user;
  entrant.turns++;
  if (!isOwn) entrant.turnsByOthers++;
}

export function giveUp({ counts }: Table, { entrant }: TableSeat): void {
  if (entrant) entrant.gaveUp ??= counts.entries;
}

/** An entrant has given up for as long as the bot or another owner has their seat. */
export function noteHolders(table: Table, seat: TableSeat): void {
  const { entrant, players, bot } = seat;
  if (entrant && players[0] === entrant.user && !bot) entrant.gaveUp = undefined;
  else giveUp(table, seat);
}

/**
 * Whoever abandons a game gives it up for their seat, guest or not, after anyone who is late and has long been silent.
 * Until a turn has been played, it is only a false start.
 */
export function giveUpByAbandoning(table: Table, user: string): void {
  if (table.turn <= 1) return;
  for (const seat of table.seats) {
    const isLate = seat.timeoutsInARow > 0 || isOverdue(table, seat);
    if (isLate && seat.silence >= LONG_SILENCE) giveUp(table, seat);
    else if (seat.entrant && seat === seatOf(table, user)) seat.entrant.gaveUp ??= table.counts.entries + 1;
  }
}

export function entrantsAt({ seats }: Table): string[] {
  return seats.flatMap(({ entrant }) => entrant?.user ?? []);
}

/** The result stays, as nobody's, since it is the other players' too. */
export function forgetEntrant({ seats }: Table, user: string): void {
  for (const { entrant } of seats) if (entrant?.user === user) entrant.user = null;
}
