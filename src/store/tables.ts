import type {
  GameTable,
  HeldPing,
  LogEntry,
  Prisma,
  Result,
  Seating,
  Turn,
  UndoStep,
} from '../generated/sqlite/client.js';
import { type Database, isUniqueViolation } from './database.js';
import { insert } from './inserting.js';
import { idsSeating, tablesSeating } from './seatings.js';
import { inSlices } from './slices.js';

const TABLES_AT_A_TIME = 20;

export type TableRow = GameTable;
export type SeatingRow = Omit<Seating, 'tableId'>;

/** All that one change to a table writes. It is written whole or not at all. */
export interface Commit {
  /** Its revision is the one that was read, or 0 for a new table. */
  readonly table: Omit<TableRow, 'lobbyMessageId' | 'restored' | 'packed'>;
  readonly log: readonly Omit<LogEntry, 'tableId'>[];
  readonly outbox: readonly { number: number; nonce: string; document: string; dueAt: Date }[];
  readonly held?: readonly Omit<HeldPing, 'tableId'>[];
  /** Has the table's live posts and held pings looked at again, at this time. */
  readonly outdates?: Date;
  readonly turns: readonly Omit<Turn, 'tableId'>[];
  readonly undo: readonly Omit<UndoStep, 'tableId'>[];
  /** Stored turns from this number, and undo steps from this depth, are dropped first. */
  readonly dropTurnsFrom?: number;
  readonly dropUndoFrom?: number;
  /** Replaces the table's seatings. */
  readonly seatings?: readonly SeatingRow[];
  /** Replaces the table's result. `null` says that it has none. */
  readonly result?: Pick<Result, 'endedAt' | 'document'> | null;
  /** Replaces the file of the campaign that begins at this table. `null` says that none does. */
  readonly campaignFile?: string | null;
  /** Adds to the record of the library's entry that was played, if that is still there. */
  readonly libraryResult?: { readonly entryId: string; readonly won: boolean };
  /** A season that must hear of this change. */
  readonly wakes?: { readonly seasonId: string; readonly at: Date };
  /** When the server's hall must hear of it, if it changes the list of tables. */
  readonly relistAt?: Date;
}

/** `stale`: another change came first. `repeated`: this interaction is in the log already. */
export type Committed = 'saved' | 'stale' | 'repeated' | 'channel-taken';

async function write(tx: Prisma.TransactionClient, commit: Commit): Promise<Committed> {
  const { id: tableId, ...columns } = commit.table;
  const { revision, guildId, gameId } = columns;
  const data = { ...columns, revision: revision + 1, restored: false, packed: false };
  const swap =
    revision === 0
      ? await tx.gameTable.createMany({ data: { ...data, id: tableId } })
      : await tx.gameTable.updateMany({ where: { id: tableId, revision }, data });
  if (swap.count === 0) return 'stale';

  const rows = <T>(list: readonly T[] = []): (T & { tableId: string })[] => list.map((row) => ({ ...row, tableId }));
  const { dropTurnsFrom, dropUndoFrom, seatings, result, campaignFile, libraryResult, wakes, relistAt } = commit;
  if (dropTurnsFrom !== undefined) await tx.turn.deleteMany({ where: { tableId, number: { gte: dropTurnsFrom } } });
  if (dropUndoFrom !== undefined) await tx.undoStep.deleteMany({ where: { tableId, depth: { gte: dropUndoFrom } } });
  if (seatings) await tx.seating.deleteMany({ where: { tableId } });
  await insert(tx.seating, rows(seatings));
  if (result !== undefined) await tx.result.deleteMany({ where: { tableId } });
  if (result) await insert(tx.result, rows([{ ...result, guildId, gameId }]));
  if (campaignFile !== undefined) await tx.campaignFile.deleteMany({ where: { tableId } });
  if (campaignFile) await insert(tx.campaignFile, rows([{ document: campaignFile }]));
  if (libraryResult)
    await tx.libraryEntry.updateMany({
      where: { id: libraryResult.entryId },
      data: { [libraryResult.won ? 'tablesWon' : 'tablesLost']: { increment: 1 } },
    });
  if (wakes)
    await tx.season.updateMany({
      where: { id: wakes.seasonId },
      data: { dueAt: wakes.at, revision: { increment: 1 } },
    });
  if (relistAt && guildId) await tx.hall.updateMany({ where: { guildId }, data: { dueAt: relistAt } });
  await insert(tx.logEntry, rows(commit.log));
  await insert(tx.turn, rows(commit.turns));
  await insert(tx.undoStep, rows(commit.undo));
  await insert(tx.outboxMessage, rows(commit.outbox));
  if (commit.outdates) {
    await tx.livePost.updateMany({ where: { tableId }, data: { changes: { increment: 1 } } });
    await tx.heldPing.updateMany({ where: { tableId }, data: { dueAt: commit.outdates } });
  }
  await insert(tx.heldPing, rows(commit.held));
  return 'saved';
}

export class TableStore {
  /** A commit has failed, and nobody has yet found out whether the database is at fault. */
  hasFailed = false;

  constructor(private readonly db: Database) {}

  async commit(commit: Commit): Promise<Committed> {
    try {
      return await this.db.$transaction((tx) => write(tx, commit));
    } catch (error) {
      this.hasFailed ||= !isUniqueViolation(error);
      if (!isUniqueViolation(error)) throw error;
      const interactionId = commit.log[0]?.interactionId;
      if (interactionId && (await this.db.logEntry.count({ where: { interactionId } }))) return 'repeated';
      const { id, revision, openChannelId } = commit.table;
      if (revision === 0 && (await this.byId(id))) return 'stale';
      const holder = openChannelId ? await this.openIn(openChannelId) : null;
      if (holder && holder.id !== id) return 'channel-taken';
      throw error;
    }
  }

  byId(id: string): Promise<TableRow | null> {
    return this.db.gameTable.findUnique({ where: { id } });
  }

  /** In one query. Prisma would batch many of `byId` too, but keep a plan for each size of batch. */
  byIds(ids: readonly string[]): Promise<TableRow[]> {
    return this.db.gameTable.findMany({ where: { id: { in: [...ids] } } });
  }

  async campaignFile(tableId: string): Promise<string | undefined> {
    return (await this.db.campaignFile.findUnique({ where: { tableId } }))?.document;
  }

  openIn(channelId: string): Promise<TableRow | null> {
    return this.db.gameTable.findUnique({ where: { openChannelId: channelId } });
  }

  /** Newest first. */
  recentIn(channelId: string, take: number): Promise<TableRow[]> {
    return this.db.gameTable.findMany({ where: { channelId }, orderBy: { createdAt: 'desc' }, take });
  }

  /** Oldest first. */
  idsNaming(userId: string, which: 'open' | 'all'): Promise<string[]> {
    const where = which === 'open' ? { userId, hasLeft: false, table: { openChannelId: { not: null } } } : { userId };
    return idsSeating(this.db, { where, orderBy: { table: { createdAt: 'asc' } } });
  }

  /** The same tables, whole. */
  async *naming(userId: string, which: 'open' | 'all'): AsyncGenerator<TableRow> {
    for await (const ids of inSlices(await this.idsNaming(userId, which), TABLES_AT_A_TIME))
      yield* await this.db.gameTable.findMany({ where: { id: { in: ids } }, orderBy: { createdAt: 'asc' } });
  }

  /** A person's other games that have started and are not over. */
  startedBeside(id: string, userId: string): Promise<TableRow[]> {
    const table = { id: { not: id }, phase: { in: ['running', 'paused'] } };
    return tablesSeating(this.db, { where: { userId, hasLeft: false, table } });
  }

  /** The latest first. */
  endedAfter(userId: string, time: Date, take: number): Promise<TableRow[]> {
    const where = { userId, hasLeft: false, table: { endedAt: { gt: time } } };
    return tablesSeating(this.db, { where, orderBy: { table: { endedAt: 'desc' } }, take });
  }

  /** Newest first. */
  closedIdsOf(userId: string): Promise<string[]> {
    const where = { userId, table: { openChannelId: null } };
    return idsSeating(this.db, { where, orderBy: { table: { createdAt: 'desc' } } });
  }

  async openIdsOn(guildId: string): Promise<string[]> {
    const where = { guildId, phase: { in: ['lobby', 'running', 'paused'] } };
    return (await this.db.gameTable.findMany({ where, select: { id: true } })).map(({ id }) => id);
  }

  /** The tables that a person has opened on a server since some time, and that never had a turn. */
  countUnstarted(guildId: string, userId: string, since: Date): Promise<number> {
    const openedByThem = [{ log: { some: { userId, number: 1 } } }, { logPacks: { some: { userId, first: 1 } } }];
    return this.db.gameTable.count({
      where: { guildId, createdAt: { gt: since }, turns: { none: {} }, turnPacks: { none: {} }, OR: openedByThem },
    });
  }

  countOn(guildId: string, gameId: string): Promise<number> {
    return this.db.gameTable.count({ where: { guildId, gameId } });
  }

  async countByPhase(): Promise<{ phase: string; count: number }[]> {
    const groups = await this.db.gameTable.groupBy({ by: ['phase'], _count: true });
    return groups.map(({ phase, _count }) => ({ phase, count: _count }));
  }

  due(now: Date, take: number): Promise<Pick<TableRow, 'id' | 'revision' | 'guildId' | 'dueAt'>[]> {
    const select = { id: true, revision: true, guildId: true, dueAt: true };
    return this.db.gameTable.findMany({ where: { dueAt: { lte: now } }, orderBy: { dueAt: 'asc' }, take, select });
  }

  /**
   * Claims a due table for this process, by putting its due time off until `until` (a "lease"). Its next commit ends
   * the lease.
   */
  async lease(id: string, revision: number, dueBy: Date, until: Date): Promise<boolean> {
    const where = { id, revision, dueAt: { lte: dueBy } };
    return (await this.db.gameTable.updateMany({ where, data: { dueAt: until } })).count > 0;
  }

  /** Ends every lease. A table that is woken early only finds that it has nothing to do. */
  async wakeAllDueBy(until: Date, now: Date): Promise<void> {
    await this.db.gameTable.updateMany({ where: { dueAt: { gt: now, lte: until } }, data: { dueAt: now } });
  }

  /** For a table that is over and cannot be read, which would otherwise be tried again for ever. */
  async restIfOver(id: string): Promise<void> {
    await this.db.gameTable.updateMany({ where: { id, openChannelId: null }, data: { dueAt: null } });
  }

  /** Ends a table whose document cannot be read. Its posts could not be made without that. */
  async closeDamaged(id: string): Promise<void> {
    const data = { phase: 'abandoned', openChannelId: null, dueAt: null, revision: { increment: 1 } };
    await this.db.$transaction([
      this.db.gameTable.update({ where: { id }, data }),
      this.db.outboxMessage.deleteMany({ where: { tableId: id } }),
    ]);
  }

  /** Takes a person's id out of a table that cannot be read, and so cannot be changed by its own rules. */
  async blotOut(id: string, userId: string): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const { document } = await tx.gameTable.findUniqueOrThrow({ where: { id } });
      const data = { document: document.replaceAll(userId, '0'), revision: { increment: 1 } };
      await tx.gameTable.update({ where: { id }, data });
      await tx.seating.deleteMany({ where: { tableId: id, userId } });
      await tx.result.deleteMany({ where: { tableId: id } });
    });
  }

  async setLobbyMessage(id: string, lobbyMessageId: string): Promise<void> {
    await this.db.gameTable.updateMany({ where: { id }, data: { lobbyMessageId } });
  }
}
