import { existsSync } from 'node:fs';
import type { Prisma } from '../generated/sqlite/client.js';
import { migrationIn, pagesIn, writeBackup } from './backup-file.js';
import { upgraded } from './backup-upgrade.js';
import { visit } from './database.js';
import { reasonOf, StoreError } from './error.js';
import { faultIn } from './faults.js';
import { type Location, nameOf } from './location.js';
import { migrationOf, migrationsAround } from './migrate.js';
import { modelsAfter } from './models.js';
import { allPages, type Page } from './snapshot.js';
import { openDatabase } from './store.js';
import { SILENCE } from './uptime.js';

const timeout = 24 * 3_600_000;
/**
 * Merely starting the bot writes rows of these models. They do not make a database "used", and a restore replaces them.
 */
const LEFT_BY_A_START = ['heartbeat', 'outage', 'longControl'];

/**
 * Writes all that the database held at one moment, while the bot plays on. Gives the number of games. An older
 * Shamble's database is written as it is, so that the older Shamble can still restore it.
 */
export async function backUp(location: Location, path: string, migrations?: URL): Promise<number> {
  if (existsSync(path)) throw new StoreError(`${path} exists already. Give the backup a new name.`);
  const migration = await migrationOf(location, migrations);
  if (!migration) throw new StoreError(`${nameOf(location)} holds nothing to back up. Check DATABASE_URL.`);
  const models = await modelsAfter(migrationsAround(migration, migrations).done);
  // On SQLite every transaction sees one moment, and no level can be asked for.
  const isolationLevel = location.provider === 'postgresql' ? ('RepeatableRead' as never) : undefined;
  return visit(location, (db) =>
    db.$transaction(
      async (tx) => {
        const games = await tx.gameTable.count();
        await writeBackup(path, migration, allPages(tx, models));
        return games;
      },
      { timeout, isolationLevel },
    ),
  );
}

/** Looks at the database as it is, since one that is refused must not have been upgraded. */
async function requireUnused(location: Location, migrations?: URL): Promise<void> {
  const migration = await migrationOf(location, migrations);
  if (!migration) return;
  const models = await modelsAfter(migrationsAround(migration, migrations).done);
  await visit(location, async (db) => {
    const kept = models.filter(({ name }) => !LEFT_BY_A_START.includes(name));
    if (!(await allPages(db, kept).next()).done) {
      throw new StoreError(`${nameOf(location)} holds games or players already. Set DATABASE_URL to a new database.`);
    }
    // A running bot would not notice the time since the backup, and would charge it to the players' clocks.
    const beating = { where: { aliveAt: { gt: new Date(Date.now() - SILENCE) } } };
    if (location.provider === 'postgresql' && (await db.heartbeat.count(beating)) > 0) {
      throw new StoreError(
        `A bot is using ${nameOf(location)}. Stop it, wait ${SILENCE / 1000} seconds and try again.`,
      );
    }
  });
}

interface Delegate {
  createMany(query: { data: Page['rows'] }): Promise<unknown>;
  deleteMany(): Promise<unknown>;
}

function delegateOf(tx: Prisma.TransactionClient, model: string): Delegate {
  const delegate = (tx as unknown as Partial<Record<string, Delegate>>)[model];
  if (!delegate) throw new Error(`No such model: ${JSON.stringify(model)}`);
  return delegate;
}

/** Through Prisma's client, which checks the type of each value where SQLite would not. */
async function fill(tx: Prisma.TransactionClient, pages: AsyncIterable<Page>): Promise<number> {
  for (const model of LEFT_BY_A_START) await delegateOf(tx, model).deleteMany();
  for await (const { model, rows } of pages) await delegateOf(tx, model).createMany({ data: rows });
  await tx.$executeRaw`
    UPDATE "GameTable" SET "restored" = true, "dueAt" = "createdAt" WHERE "phase" IN ('lobby', 'running', 'paused')`;
  return tx.gameTable.count();
}

/**
 * Reads a backup of this or any older Shamble into a database without games, whole or not at all. Each open table is
 * marked `restored` and made due. Gives the number of games.
 */
export async function restore(location: Location, path: string, migrations?: URL): Promise<number> {
  const migration = await migrationIn(path);
  const around = migrationsAround(migration, migrations);
  if (around.done.at(-1)?.name !== migration) throw new StoreError(`${path} is from a newer Shamble. Upgrade first.`);
  await requireUnused(location, migrations);
  const { db, close } = await openDatabase(location, migrations);
  try {
    const pages = around.toCome.length > 0 ? upgraded(pagesIn(path), around) : pagesIn(path);
    return await db.$transaction((tx) => fill(tx, pages), { timeout });
  } catch (error) {
    if (error instanceof StoreError) throw error;
    throw new StoreError(`Nothing was restored from ${path}: ${faultIn(error, nameOf(location)) ?? reasonOf(error)}`);
  } finally {
    await close();
  }
}
