import { randomBytes, randomUUID } from 'node:crypto';
import type { Prisma } from '../generated/sqlite/client.js';
import type { Database } from './database.js';
import type { Location } from './location.js';

/** A nearly full disk takes a small write long after it has refused a turn, so this is as much as a large turn writes. */
export const TURN_BYTES = 256 * 1024;
const GAMES_TRIED = 5;
/** A row number above any real one, so that the rehearsal's rows go where a table's next rows would. */
const LAST_NUMBER = 2 ** 31 - 1;
const NO_SHARD = -1;
const TAKE_BACK = new Error('It was only a rehearsal.');

/**
 * Reads and writes wherever an order does. It opens no document, since one unreadable game is no fault of the database.
 */
async function actOut(tx: Prisma.TransactionClient, tableId: string): Promise<void> {
  const [number, document, at, mark] = [LAST_NUMBER, '', new Date(), `rehearsal ${randomUUID()}`];
  const { seatings } = await tx.gameTable.update({
    where: { id: tableId },
    data: { dueAt: at },
    include: { seatings: true },
  });
  await tx.player.findMany({ where: { id: { in: [mark, ...seatings.map(({ userId }) => userId)] } } });
  await tx.heartbeat.findMany();
  await tx.logEntry.createMany({ data: { tableId, number, document, at, interactionId: mark } });
  await tx.turn.createMany({ data: { tableId, number, document, scene: document, state: document } });
  await tx.undoStep.createMany({ data: { tableId, depth: number, state: document } });
  await tx.outboxMessage.createMany({ data: { tableId, number, document, nonce: mark, dueAt: at } });
  await tx.heldPing.createMany({ data: { tableId, number, document, userId: mark, nonce: mark, dueAt: at } });
  await tx.livePost.createMany({ data: { tableId, document, messageId: mark, channelId: mark, drawn: '' } });
}

/**
 * Only a commit reaches the disk, so a rollback would prove nothing. The rows are made and deleted in one transaction,
 * which is committed.
 */
async function rehearseNewGame(db: Database): Promise<void> {
  const [id, at] = [`rehearsal ${randomUUID()}`, new Date()];
  // Random, since PostgreSQL compresses.
  const text = randomBytes(TURN_BYTES / 2).toString('hex');
  const table = { id, revision: 1, channelId: id, openChannelId: id, gameId: '', phase: '', createdAt: at };
  await db.$transaction(async (tx) => {
    await tx.gameTable.createMany({ data: { ...table, guildId: id, document: '' } });
    await actOut(tx, id);
    await tx.seating.createMany({ data: { tableId: id, seat: '', userId: id } });
    await tx.result.createMany({ data: { tableId: id, gameId: '', endedAt: at, document: '' } });
    await tx.hall.updateMany({ where: { guildId: id }, data: { dueAt: at } });
    await tx.longControl.createMany({ data: { hash: id, text, usedAt: at } });
    await tx.outage.createMany({ data: { shard: NO_SHARD, startAt: at, endAt: at } });
    await tx.outage.deleteMany({ where: { shard: NO_SHARD } });
    await tx.longControl.deleteMany({ where: { hash: id } });
    await tx.gameTable.deleteMany({ where: { id } });
  });
}

/**
 * Rehearses an order in some open games, and throws only if most fail: damage to one game leaves the others in play.
 */
async function rehearseOpenGames(db: Database): Promise<void> {
  const games = await db.gameTable.findMany({
    where: { openChannelId: { not: null } },
    orderBy: { openChannelId: 'desc' },
    select: { id: true },
    take: GAMES_TRIED,
  });
  let failed = 0;
  for (const { id } of games) {
    await db
      .$transaction((tx) => actOut(tx, id).then(() => Promise.reject(TAKE_BACK)))
      .catch((error: unknown) => {
        if (error !== TAKE_BACK && ++failed > games.length / 2) throw error;
      });
  }
}

/** Finds out whether orders can be read and saved just now, and throws what they would meet. It leaves no row changed. */
export async function rehearseOrders(db: Database, provider: Location['provider']): Promise<void> {
  // Otherwise SQLite answers from the pages that it has in memory, whatever has become of the file.
  if (provider === 'sqlite') await db.$executeRaw`PRAGMA shrink_memory`;
  await rehearseNewGame(db);
  await rehearseOpenGames(db);
}
