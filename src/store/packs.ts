// The history of a game that is over, compressed. Each turn's rows are much like the last one's, so many rows together
// take a small part of their room.

import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants } from 'node:zlib';
import type { LogEntry, LogPack, Prisma, Turn, TurnPack } from '../generated/sqlite/client.js';
import { groupedBy } from '../util/lists.js';
import { must } from '../util/result.js';
import type { Database } from './database.js';

/** A replay's step opens a whole pack, so larger ones would make it slow. */
const TURNS_A_PACK = 16;
export const ENTRIES_AT_A_TIME = 400;
/** The highest qualities take many times as long, for little gain. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

type PackedEntry = [number: number, at: number, document: string];
type PackedTurn = [number: number, document: string, scene: string, state: string];

/** Another process has packed these rows, or their player has been forgotten, since they were read. */
class Overtaken extends Error {}

/** In base64, which a backup's JSON can hold. */
async function compressed(rows: readonly PackedEntry[] | readonly PackedTurn[]): Promise<string> {
  return (await promisify(brotliCompress)(JSON.stringify(rows), BROTLI)).toString('base64');
}

async function decompressed<Row>(text: string): Promise<Row[]> {
  return JSON.parse((await promisify(brotliDecompress)(Buffer.from(text, 'base64'))).toString()) as Row[];
}

export async function entriesIn({ tableId, userId, rows }: LogPack): Promise<LogEntry[]> {
  return (await decompressed<PackedEntry>(rows)).map(([number, at, document]) => ({
    ...{ tableId, number, interactionId: null },
    ...{ userId, at: new Date(at), document },
  }));
}

export async function turnsIn({ tableId, rows }: TurnPack): Promise<Turn[]> {
  return (await decompressed<PackedTurn>(rows)).map(([number, document, scene, state]) => ({
    ...{ tableId, number },
    ...{ document, scene, state },
  }));
}

function requireAll({ count }: Prisma.BatchPayload, rows: readonly unknown[]): void {
  if (count !== rows.length) throw new Overtaken();
}

export class PackStore {
  constructor(private readonly db: Database) {}

  /** Games that are over and not packed, with no entry in their logs after `time`. */
  unpackedSince(time: Date): Promise<{ id: string; revision: number }[]> {
    return this.db.gameTable.findMany({
      where: { phase: { in: ['finished', 'abandoned'] }, packed: false, log: { none: { at: { gt: time } } } },
      select: { id: true, revision: true },
    });
  }

  /** Each pack replaces its rows in one short transaction, so the work can be cut short anywhere and taken up again. */
  async pack({ id, revision }: { id: string; revision: number }): Promise<void> {
    try {
      while (await this.#packTurns(id));
      while (await this.#packEntries(id));
      await this.db.gameTable.updateMany({ where: { id, revision }, data: { packed: true } });
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }

  /** Says whether there were any. */
  async #packTurns(tableId: string): Promise<boolean> {
    const turns = await this.db.turn.findMany({ where: { tableId }, orderBy: { number: 'asc' }, take: TURNS_A_PACK });
    if (turns.length === 0) return false;
    const [first, last] = [must(turns[0]).number, must(turns.at(-1)).number];
    const rows = await compressed(
      turns.map((turn): PackedTurn => [turn.number, turn.document, turn.scene, turn.state]),
    );
    await this.db.$transaction(async (tx) => {
      requireAll(await tx.turn.deleteMany({ where: { tableId, number: { gte: first, lte: last } } }), turns);
      await tx.turnPack.createMany({ data: { tableId, first, last, rows } });
    });
    return true;
  }

  /** Says whether there were any. */
  async #packEntries(tableId: string): Promise<boolean> {
    const all = await this.db.logEntry.findMany({
      where: { tableId },
      orderBy: { number: 'asc' },
      take: ENTRIES_AT_A_TIME,
    });
    for (const [userId, entries] of groupedBy(all, (entry) => entry.userId)) {
      const [first, last] = [must(entries[0]).number, must(entries.at(-1)).number];
      const rows = await compressed(entries.map(({ number, at, document }): PackedEntry => [number, +at, document]));
      await this.db.$transaction(async (tx) => {
        const where = { tableId, userId, number: { gte: first, lte: last } };
        requireAll(await tx.logEntry.deleteMany({ where }), entries);
        await tx.logPack.createMany({ data: { tableId, first, userId, rows } });
      });
    }
    return all.length > 0;
  }
}
