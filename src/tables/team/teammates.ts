import type { Seat } from '../../engine/events.js';
import { phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import { ownSeat, requireNoBot, seatNamed, seatWithHolder, waitOf } from '../seats/queries.js';
import { type OpenTable, requirePhase, type Table, type TableSeat } from '../table.js';

export function hasTeam({ table, game }: Pick<OpenTable, 'table' | 'game'>): boolean {
  return (
    game.teamwork !== undefined && table.seats.filter(({ players }) => players.length > 0).length > 1 && !table.lesson
  );
}

/** The person's seat, if they can plan with others now. */
export function seatInTeam(open: OpenTable, user: string): TableSeat {
  const { table, game } = open;
  if (!game.teamwork)
    decline(phrase`The seats of ${game.title} are not one team. /point marks the board for everyone.`);
  const seat = ownSeat(table, user);
  requirePhase(table, 'running');
  if (!hasTeam(open)) decline('Nobody else plays at this table.');
  requireNoBot(seat);
  return seat;
}

/** The other seats whose people can play their turn now. */
export function teammatesToPlay(table: Table, own: TableSeat): TableSeat[] {
  return table.seats.filter((seat) => {
    const wait = waitOf(table, seat.seat);
    return seat !== own && !seat.bot && wait && !wait.offTurn;
  });
}

export function teammateToPlay(table: Table, own: TableSeat, id: Seat): TableSeat {
  const friend = seatNamed(table, id);
  if (friend === own) decline('That is your own seat.');
  if (!teammatesToPlay(table, own).includes(friend))
    decline(phrase`${seatWithHolder(friend)} has no turn to play now.`);
  return friend;
}
