import { createClient } from '@libsql/client';
import { StoreError } from './error.js';

/**
 * Keeps a second bot off a SQLite file, and gives the function that lets go. The lock is SQLite's own, on a file
 * beside the database, so the system frees it however the process ends.
 */
export async function lockSqlite({ url, path }: { url: string; path: string }): Promise<() => Promise<void>> {
  const client = createClient({ url: `${url}.lock` });
  try {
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
