import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import type { LogEntry, Result, Turn } from '../generated/sqlite/client.js';
import { sortedBy, unique } from '../util/lists.js';
import type { Database } from './database.js';
import { ENTRIES_AT_A_TIME, entriesIn, turnsIn } from './packs.js';
import { idsSeating } from './seatings.js';
import { inSlices, oneByOne } from './slices.js';

export const RESULTS_AT_A_TIME = 200;
const OLDEST_FIRST = [{ endedAt: 'asc' as const }, { tableId: 'asc' as const }];

/** Whose results are wanted: a person's, a server's, or a person's on one server. Perhaps in one game only. */
export interface Whose {
  readonly userId?: string;
  readonly guildId?: string;
  readonly gameId?: string;
}

/** A row that was packed while it was being read is found twice. */
function inOrderOnce<Row extends { number: number }>(rows: readonly Row[]): Row[] {
  return sortedBy(new Map(rows.map((row) => [row.number, row])).values(), ({ number }) => number);
}

/** Rows only ever move into packs. So each reader looks in the packs last, and misses none. */
export class HistoryStore {
  constructor(private readonly db: Database) {}

  /** All of a table's log, or one person's part of it. */
  async log(tableId: string, userId?: string): Promise<LogEntry[]> {
    const entries: LogEntry[] = [];
    for (;;) {
      const slice = await this.db.logEntry.findMany({
        where: { tableId, userId, number: { gt: entries.at(-1)?.number } },
        orderBy: { number: 'asc' },
        take: ENTRIES_AT_A_TIME,
      });
      entries.push(...slice);
      if (slice.length < ENTRIES_AT_A_TIME) break;
      await nextTurnOfLoop();
    }
    for (const pack of await this.db.logPack.findMany({ where: { tableId, userId } }))
      entries.push(...(await entriesIn(pack)));
    return inOrderOnce(entries);
  }

  /** The ids of the tables whose logs name a person. */
  async tablesActedAt(userId: string): Promise<string[]> {
    const loose = await this.db.logEntry.groupBy({ by: ['tableId'], where: { userId } });
    const packed = await this.db.logPack.groupBy({ by: ['tableId'], where: { userId } });
    return unique([...loose, ...packed].map(({ tableId }) => tableId)).sort();
  }

  /** Takes a person's id out of every log. */
  async forget(userId: string): Promise<void> {
    for await (const tableId of oneByOne(await this.tablesActedAt(userId))) {
      const where = { tableId, userId };
      await this.db.$transaction([
        this.db.logEntry.updateMany({ where, data: { userId: null, interactionId: null } }),
        this.db.logPack.updateMany({ where, data: { userId: null } }),
      ]);
    }
  }

  async turn(tableId: string, number: number): Promise<Turn | undefined> {
    const loose = await this.db.turn.findUnique({ where: { tableId_number: { tableId, number } } });
    return loose ?? (await this.#packedTurns(tableId, number, number))[0];
  }

  /** Without their states and scenes, which are large. */
  async turnsBetween(tableId: string, first: number, last: number): Promise<Pick<Turn, 'number' | 'document'>[]> {
    const loose = await this.db.turn.findMany({
      where: { tableId, number: { gte: first, lte: last } },
      orderBy: { number: 'asc' },
      select: { number: true, document: true },
    });
    // Turns are numbered from 1 without gaps, so as a rule this spares a running game the second query.
    if (loose.length > last - Math.max(1, first)) return loose;
    const packed = await this.#packedTurns(tableId, first, last);
    return inOrderOnce([...loose, ...packed.map(({ number, document }) => ({ number, document }))]);
  }

  async #packedTurns(tableId: string, first: number, last: number): Promise<Turn[]> {
    const where = { tableId, first: { lte: last }, last: { gte: first } };
    const turns: Turn[] = [];
    for (const pack of await this.db.turnPack.findMany({ where }))
      turns.push(...(await turnsIn(pack)).filter(({ number }) => number >= first && number <= last));
    return turns;
  }

  async hasRequest(interactionId: string): Promise<boolean> {
    return (await this.db.logEntry.count({ where: { interactionId } })) > 0;
  }

  async undoState(tableId: string, depth: number): Promise<string | undefined> {
    return (await this.db.undoStep.findUnique({ where: { tableId_depth: { tableId, depth } } }))?.state;
  }

  /** The most played first. */
  async gamesWithResults(guildId: string): Promise<string[]> {
    const groups = await this.db.result.groupBy({
      by: ['gameId'],
      where: { guildId },
      orderBy: [{ _count: { gameId: 'desc' } }, { gameId: 'asc' }],
    });
    return groups.map(({ gameId }) => gameId);
  }

  /** Oldest first, in slices. */
  async *results(whose: Whose): AsyncGenerator<Result[]> {
    for await (const ids of inSlices(await this.#idsOfResults(whose), RESULTS_AT_A_TIME))
      yield this.db.result.findMany({ where: { tableId: { in: ids } }, orderBy: OLDEST_FIRST });
  }

  async #idsOfResults({ userId, guildId, gameId }: Whose): Promise<string[]> {
    const where = { guildId, gameId };
    if (userId) {
      const orderBy = OLDEST_FIRST.map((result) => ({ table: { result } }));
      return idsSeating(this.db, { where: { userId, table: { result: { is: where } } }, orderBy });
    }
    const found = await this.db.result.findMany({ where, orderBy: OLDEST_FIRST, select: { tableId: true } });
    return found.map(({ tableId }) => tableId);
  }
}
