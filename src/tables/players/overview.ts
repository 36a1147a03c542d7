import type { Outcome } from '../../engine/game.js';
import { DAY } from '../../util/time.js';
import { resultOf } from '../club/judging.js';
import { byUrgency, turnFor } from '../round-ups/matters.js';
import { seatOf } from '../seats/queries.js';
import type { Services } from '../services.js';
import { isReadable, type OwnTables, openTable, tableIfReadable, tablesOf } from '../storage/loading.js';
import type { OpenTable, Table } from '../table.js';

/** How far back a first look goes. */
const FIRST_LOOK = 7 * DAY;
const MOST_ENDED = 10;

export interface Ended {
  readonly table: Table;
  readonly outcome: Outcome | null;
  /** As the standings have it, or else the board. Neither, for a game that was never decided. */
  readonly won: boolean | null;
}

/** A person's open tables, the most urgent first, and what has happened since they last looked. */
export interface Overview extends OwnTables {
  /** The latest first. */
  readonly ended: readonly Ended[];
  /** When their time ran out, by table. */
  readonly timeouts: ReadonlyMap<Table, readonly number[]>;
}

function endedFor(open: OpenTable, user: string): Ended {
  const { table, game, state } = open;
  const { outcome } = game.status(state);
  const seat = seatOf(table, user)?.seat;
  const placing = resultOf(open)?.placings.find((each) => each.user === user);
  return { table, outcome, won: placing?.won ?? (outcome && seat ? outcome.winners.includes(seat) : null) };
}

/** Counts as a look. */
export async function lookAtGames(services: Services, user: string): Promise<Overview> {
  const { inboxes, tables: store } = services.store;
  const now = services.now();
  const since = (await inboxes.of(user))?.lookedAt?.getTime() ?? now - FIRST_LOOK;
  const { tables, damaged } = await tablesOf(services, user, 'open');
  const ended = (await store.endedAfter(user, new Date(since), MOST_ENDED))
    .flatMap((row) => (tableIfReadable(row) ? openTable(row) : []))
    .filter((open) => open.table.state && !open.table.lesson && isReadable(open))
    .map((open) => endedFor(open, user));
  // Nothing is kept about someone who is in no game.
  if (tables.length + ended.length > 0) await inboxes.noteLook(user, new Date(now));
  const timeouts = [...tables, ...ended.map(({ table }) => table)].map(
    (table) => [table, seatOf(table, user)?.timedOutAt?.filter((at) => at > since) ?? []] as const,
  );
  return { tables: byUrgency(tables, user), damaged, ended, timeouts: new Map(timeouts) };
}

/** The person's other games that wait for their turn, the most urgent first. */
export async function otherTurnsOf(services: Services, user: string, tableId: string): Promise<Table[]> {
  const others = (await services.store.tables.startedBeside(tableId, user)).flatMap(
    (row) => tableIfReadable(row) ?? [],
  );
  return byUrgency(
    others.filter((table) => !table.lesson && turnFor(table, user)),
    user,
  );
}
