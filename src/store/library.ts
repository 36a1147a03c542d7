import type { LibraryEntry } from '../generated/sqlite/client.js';
import { type Database, isUniqueViolation } from './database.js';

export type WholeEntryRow = LibraryEntry;
/** Without its file, which is large and secret. */
export type EntryRow = Omit<LibraryEntry, 'upload'>;
export type NewEntry = Omit<LibraryEntry, 'botsWon' | 'botsLost' | 'tablesWon' | 'tablesLost'>;

const omit = { upload: true } as const;

export class LibraryStore {
  constructor(private readonly db: Database) {}

  /** Puts it in place of the entry `replaced`, if one is given. Says no if its title is taken. */
  async add(row: NewEntry, replaced?: string): Promise<boolean> {
    try {
      await this.db.$transaction(async (tx) => {
        if (replaced) await tx.libraryEntry.deleteMany({ where: { id: replaced } });
        await tx.libraryEntry.createMany({ data: row });
      });
      return true;
    } catch (error) {
      if (isUniqueViolation(error)) return false;
      throw error;
    }
  }

  /** Newest first. */
  list(whose: { guildId: string } | { authorId: string }): Promise<EntryRow[]> {
    return this.db.libraryEntry.findMany({ where: whose, orderBy: [{ createdAt: 'desc' }, { key: 'asc' }], omit });
  }

  byId(id: string): Promise<LibraryEntry | null> {
    return this.db.libraryEntry.findUnique({ where: { id } });
  }

  async remove(which: { id: string } | { authorId: string }): Promise<void> {
    await this.db.libraryEntry.deleteMany({ where: which });
  }

  /** Claims the entry that has been due longest, by putting its due time off. */
  async lease(now: Date, until: Date): Promise<LibraryEntry | null> {
    const isDue = { dueAt: { lte: now } };
    const row = await this.db.libraryEntry.findFirst({ where: isDue, orderBy: { dueAt: 'asc' } });
    if (!row) return null;
    const { count } = await this.db.libraryEntry.updateMany({
      where: { id: row.id, ...isDue },
      data: { dueAt: until },
    });
    return count > 0 ? row : null;
  }

  /** Ends a lease. It does nothing if another process has counted a game since `row` was read. */
  async release(
    { id, botsWon, botsLost }: EntryRow,
    data: Pick<EntryRow, 'botsWon' | 'botsLost' | 'dueAt'>,
  ): Promise<void> {
    await this.db.libraryEntry.updateMany({ where: { id, botsWon, botsLost }, data });
  }
}
