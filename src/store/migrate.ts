import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { MINUTE } from '../util/time.js';
import { reasonOf, StoreError } from './error.js';
import { faultIn } from './faults.js';
import { type Location, nameOf } from './location.js';
import { inSession, type Row } from './session.js';

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

const MIGRATIONS = new URL('../../prisma/migrations/', import.meta.url);
const APPLIED = 'SELECT migration_name, checksum FROM "_prisma_migrations" WHERE finished_at IS NOT NULL';

const LOCK_TIMEOUT = MINUTE;
/** Any number but Prisma's 72707369, which a connection pooler may still hold on behalf of Shamble 0.2.0. */
const LOCK = 72707370;

const DIALECTS = {
  sqlite: {
    // Only one process has the file, so it needs no lock.
    beforeLedger: () => 'PRAGMA journal_mode=WAL',
    // With foreign keys on, Prisma's way of rebuilding a table would delete its children.
    beforeMigration: 'PRAGMA foreign_keys=OFF; BEGIN IMMEDIATE',
    atEnd: '',
    timestamp: 'DATETIME',
    findLedger: "SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'",
  },
  postgresql: {
    // Processes that start together migrate one at a time. The lock is the transaction's: behind a connection pooler,
    // a session's lock would outlive us.
    beforeLedger: (timeout: number) =>
      `BEGIN; SET LOCAL lock_timeout = ${timeout}; SELECT pg_advisory_xact_lock(${LOCK})`,
    beforeMigration: '',
    atEnd: 'COMMIT',
    timestamp: 'TIMESTAMPTZ',
    findLedger: "SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL",
  },
};

/** Prisma's own ledger, so that its tools recognise the database. */
function ledger(timestamp: string): string {
  return `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    id VARCHAR(36) PRIMARY KEY NOT NULL, checksum VARCHAR(64) NOT NULL, finished_at ${timestamp},
    migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at ${timestamp},
    started_at ${timestamp} NOT NULL DEFAULT CURRENT_TIMESTAMP, applied_steps_count INTEGER NOT NULL DEFAULT 0)`;
}

function ledgerEntry({ name, checksum }: Migration): string {
  return `INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count)
    VALUES ('${randomUUID()}', '${checksum}', '${name}', CURRENT_TIMESTAMP, 1)`;
}

/** Oldest first. Both providers have the same names. */
export function migrationsFor(provider: Location['provider'], root = MIGRATIONS): Migration[] {
  const folder = new URL(`${provider}/`, root);
  const names = readdirSync(folder).filter((name) => /^\d+_\w+$/.test(name));
  return names.sort().map((name) => {
    const sql = readFileSync(new URL(`${name}/migration.sql`, folder), 'utf8');
    return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
  });
}

/** SQLite's migrations up to and with the one named, and those after it. */
export function migrationsAround(name: string, root = MIGRATIONS): { done: Migration[]; toCome: Migration[] } {
  const all = migrationsFor('sqlite', root);
  return { done: all.filter((each) => each.name <= name), toCome: all.filter((each) => each.name > name) };
}

function pending(known: readonly Migration[], applied: readonly Row[]): Migration[] {
  for (const row of applied) {
    const migration = known.find(({ name }) => name === row.migration_name);
    if (!migration) {
      throw new StoreError(
        'This database was made by a newer Shamble, or by another program. Upgrade, or use another.',
      );
    }
    if (migration.checksum !== row.checksum) {
      throw new StoreError(`The migration ${migration.name} was edited after it was applied. Put the original back.`);
    }
  }
  return known.filter(({ name }) => !applied.some((row) => row.migration_name === name));
}

/** Each migration is one transaction, so a failed one leaves the database as it was. */
export function migrate(location: Location, root = MIGRATIONS, lockTimeout = LOCK_TIMEOUT): Promise<void> {
  const { beforeLedger, beforeMigration, atEnd, timestamp } = DIALECTS[location.provider];
  const known = migrationsFor(location.provider, root);
  return inSession(location, async (session) => {
    for (;;) {
      await session.script(`${beforeLedger(lockTimeout)}; ${ledger(timestamp)}`);
      const [next] = pending(known, await session.rows(APPLIED));
      if (!next) break;
      await session
        .script(`${beforeMigration}; ${next.sql}\n; ${ledgerEntry(next)}; COMMIT`)
        .catch((error: unknown) => {
          const why = faultIn(error, nameOf(location)) ?? reasonOf(error);
          throw new StoreError(`The migration ${next.name} failed, and was taken back: ${why}`);
        });
    }
    await session.script(atEnd);
  });
}

/** The name of the last migration that a database has had, unless it is empty. Changes nothing. */
export async function migrationOf(location: Location, root = MIGRATIONS): Promise<string | undefined> {
  if (location.provider === 'sqlite' && !existsSync(location.path)) return undefined;
  return inSession(location, async (session) => {
    const hasLedger = (await session.rows(DIALECTS[location.provider].findLedger)).length > 0;
    const known = migrationsFor(location.provider, root);
    const toCome = pending(known, hasLedger ? await session.rows(APPLIED) : []);
    return known.findLast((migration) => !toCome.includes(migration))?.name;
  });
}

/** Changes nothing. */
export async function schemaOf(location: Location): Promise<'empty' | 'older' | 'current'> {
  const migration = await migrationOf(location);
  if (!migration) return 'empty';
  return migration === migrationsFor(location.provider).at(-1)?.name ? 'current' : 'older';
}
