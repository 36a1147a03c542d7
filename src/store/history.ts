import type { LogEntry, Result, Turn } from '../generated/sqlite/client.js';
import type { Database } from './database.js';

/** Whose results are wanted: a person's, a server's, or a person's on one server. Perhaps in one game only. */
export interface Whose {
  readonly userId?: string;
  readonly guildId?: string;
  readonly gameId?: string;
}

export class HistoryStore {
  constructor(private readonly db: Database) {}

  log(tableId: string): Promise<LogEntry[]> {
    return this.db.logEntry.findMany({ where: { tableId }, orderBy: { number: 'asc' } });
  }

  logBy(userId: string): Promise<LogEntry[]> {
    return this.db.logEntry.findMany({ where: { userId }, orderBy: { at: 'asc' } });
  }

  turn(tableId: string, number: number): Promise<Turn | null> {
    return this.db.turn.findUnique({ where: { tableId_number: { tableId, number } } });
  }

  /** Without their states and scenes, which are large. */
  turnsBetween(tableId: string, first: number, last: number): Promise<Pick<Turn, 'number' | 'document'>[]> {
    return this.db.turn.findMany({
      where: { tableId, number: { gte: first, lte: last } },
      orderBy: { number: 'asc' },
      select: { number: true, document: true },
    });
  }

  async undoState(tableId: string, depth: number): Promise<string | undefined> {
    return (await this.db.undoStep.findUnique({ where: { tableId_depth: { tableId, depth } } }))?.state;
  }

  /** Oldest first. */
  results({ userId, guildId, gameId }: Whose): Promise<Result[]> {
    return this.db.result.findMany({
      where: { guildId, gameId, table: userId ? { seatings: { some: { userId } } } : undefined },
      orderBy: [{ endedAt: 'asc' }, { tableId: 'asc' }],
    });
  }
}
