import { existsSync } from 'node:fs';
import type { Prisma } from '../generated/sqlite/client.js';
import { readBackup, writeBackup } from './backup-file.js';
import { connect } from './database.js';
import { reasonOf, StoreError } from './error.js';
import { type Location, nameOf } from './location.js';
import { schemaOf } from './migrate.js';
import { addPage, allPages } from './snapshot.js';
import { openDatabase } from './store.js';
import { SILENCE } from './uptime.js';

const timeout = 24 * 3_600_000;

/** Writes all that the database held at one moment, while the bot plays on. Gives the number of games. */
export async function backUp(location: Location, path: string): Promise<number> {
  if (existsSync(path)) throw new StoreError(`${path} exists already. Give the backup a new name.`);
  const schema = await schemaOf(location);
  if (schema === 'empty') throw new StoreError(`${nameOf(location)} holds nothing to back up. Check DATABASE_URL.`);
  if (schema === 'older') throw new StoreError('An older Shamble made this database. Back it up with that one.');
  // On SQLite every transaction sees one moment, and no level can be asked for.
  const isolationLevel = location.provider === 'postgresql' ? ('RepeatableRead' as never) : undefined;
  const db = await connect(location);
  try {
    return await db.$transaction(
      async (tx) => {
        await writeBackup(path, allPages(tx));
        return tx.gameTable.count();
      },
      { timeout, isolationLevel },
    );
  } finally {
    await db.$disconnect();
  }
}

/** A bot that has only been started leaves some rows, which the backup's own replace. */
async function clearForRestore(tx: Prisma.TransactionClient, location: Location): Promise<void> {
  if ((await tx.gameTable.count()) + (await tx.player.count()) + (await tx.savedKit.count()) > 0) {
    throw new StoreError(`${nameOf(location)} holds games or players already. Set DATABASE_URL to a new database.`);
  }
  // A running bot would not notice the time since the backup, and would charge it to the players' clocks.
  const beating = { where: { aliveAt: { gt: new Date(Date.now() - SILENCE) } } };
  if (location.provider === 'postgresql' && (await tx.heartbeat.count(beating)) > 0) {
    throw new StoreError(`A bot is using ${nameOf(location)}. Stop it, wait ${SILENCE / 1000} seconds and try again.`);
  }
  await tx.heartbeat.deleteMany();
  await tx.outage.deleteMany();
  await tx.longControl.deleteMany();
}

/** Reads a backup into a database without games, whole or not at all. Gives the number of games. */
export async function restore(location: Location, path: string): Promise<number> {
  const { db, close } = await openDatabase(location);
  try {
    return await db.$transaction(
      async (tx) => {
        await clearForRestore(tx, location);
        for await (const page of readBackup(path)) await addPage(tx, page);
        return tx.gameTable.count();
      },
      { timeout },
    );
  } catch (error) {
    throw error instanceof StoreError ? error : new StoreError(`Nothing was restored from ${path}: ${reasonOf(error)}`);
  } finally {
    await close();
  }
}
