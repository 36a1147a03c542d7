import type { LogEntry, Seating, Turn } from '../generated/sqlite/client.js';
import type { Database } from './database.js';

export type ResultRow = Seating & { table: { gameId: string } };

export class HistoryStore {
  constructor(private readonly db: Database) {}

  log(tableId: string): Promise<LogEntry[]> {
    return this.db.logEntry.findMany({ where: { tableId }, orderBy: { number: 'asc' } });
  }

  logBy(userId: string): Promise<LogEntry[]> {
    return this.db.logEntry.findMany({ where: { userId }, orderBy: { at: 'asc' } });
  }

  async hasInteraction(interactionId: string): Promise<boolean> {
    return (await this.db.logEntry.count({ where: { interactionId } })) > 0;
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

  /** The seatings of games that were played to their end. */
  results(of: { userId: string } | { guildId: string }): Promise<ResultRow[]> {
    const whose = 'userId' in of ? of : { table: of };
    return this.db.seating.findMany({
      where: { ...whose, won: { not: null } },
      include: { table: { select: { gameId: true } } },
    });
  }
}
