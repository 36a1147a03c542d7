import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { StoreError } from './error.js';
import { openSqlite } from './libsql.js';

/** The database holds the dice secrets and hidden hands. SQLite gives its journal the same mode. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
}

/**
 * Keeps a second bot off a SQLite file, and gives the function that lets go. The lock is SQLite's own, on a file
 * beside the database, so the system frees it however the process ends.
 */
export async function lockSqlite(path: string): Promise<() => Promise<void>> {
  createPrivately(path);
  const client = openSqlite({ url: pathToFileURL(`${realpathSync(path)}.lock`).href });
  try {
    await client.executeMultiple('PRAGMA journal_mode=MEMORY');
    await client.execute('BEGIN EXCLUSIVE');
  } catch (error) {
    client.close();
    if ((error as { code?: unknown }).code !== 'SQLITE_BUSY') throw error;
    throw new StoreError(`Another Shamble is using ${path}. Stop it first; several processes need PostgreSQL.`);
  }
  return async () => {
    await client.execute('ROLLBACK');
    client.close();
  };
}
