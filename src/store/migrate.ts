import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createClient } from '@libsql/client';
import { StoreError } from './error.js';
import type { Location } from './location.js';

type Row = Readonly<Record<string, unknown>>;

const MIGRATIONS = new URL('../../prisma/migrations/', import.meta.url);
const ADVISORY_LOCK = 72_707_369;
const APPLIED = 'SELECT migration_name, checksum FROM "_prisma_migrations" WHERE finished_at IS NOT NULL';

/** Prisma's own ledger, so that its tools recognise the database. */
function ledger(timestamp: string): string {
  return `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    id VARCHAR(36) PRIMARY KEY NOT NULL, checksum VARCHAR(64) NOT NULL, finished_at ${timestamp},
    migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at ${timestamp},
    started_at ${timestamp} NOT NULL DEFAULT CURRENT_TIMESTAMP, applied_steps_count INTEGER NOT NULL DEFAULT 0)`;
}

/** The SQL of each migration that is not in the ledger, with the statement that enters it there. */
function pending(provider: Location['provider'], applied: readonly Row[], root: URL): string[] {
  const folder = new URL(`${provider}/`, root);
  const names = readdirSync(folder).filter((name) => /^\d+_\w+$/.test(name));
  if (applied.some((row) => !names.includes(String(row.migration_name)))) {
    throw new StoreError('This database was made by a newer Shamble. Upgrade, or restore an older backup.');
  }
  return names.sort().flatMap((name) => {
    const sql = readFileSync(new URL(`${name}/migration.sql`, folder), 'utf8');
    const checksum = createHash('sha256').update(sql).digest('hex');
    const row = applied.find((each) => each.migration_name === name);
    if (row && row.checksum !== checksum)
      throw new StoreError(`The migration ${name} was edited after it was applied.`);
    if (row) return [];
    return `${sql}\n;INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count)
      VALUES ('${randomUUID()}', '${checksum}', '${name}', CURRENT_TIMESTAMP, 1);`;
  });
}

async function migrateSqlite(url: string, root: URL): Promise<void> {
  const client = createClient({ url, timeout: 5000 });
  try {
    await client.executeMultiple(`PRAGMA journal_mode=WAL; ${ledger('DATETIME')}`);
    for (const sql of pending('sqlite', (await client.execute(APPLIED)).rows, root)) {
      // With foreign keys on, Prisma's way of rebuilding a table would delete its children.
      await client.executeMultiple(`PRAGMA foreign_keys=OFF; BEGIN IMMEDIATE; ${sql} COMMIT;`);
    }
  } finally {
    client.close();
  }
}

async function migratePostgres(url: string, root: URL): Promise<void> {
  const { Client } = await import('pg');
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  await client.connect();
  try {
    await client.query(`SELECT pg_advisory_lock(${ADVISORY_LOCK})`);
    await client.query(ledger('TIMESTAMPTZ'));
    for (const sql of pending('postgresql', (await client.query<Row>(APPLIED)).rows, root)) {
      await client.query(`BEGIN; ${sql} COMMIT;`);
    }
  } finally {
    await client.end();
  }
}

/** Each migration is one transaction, so a failed one leaves the database as it was. */
export function migrate({ provider, url }: Location, root = MIGRATIONS): Promise<void> {
  return provider === 'sqlite' ? migrateSqlite(url, root) : migratePostgres(url, root);
}
