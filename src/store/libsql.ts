import type { Client, Config } from '@libsql/client';
import { reasonOf, StoreError } from './error.js';

/** libsql is a native library that some machines cannot load, so it is loaded only when SQLite is used. */
export async function openSqlite(config: Config): Promise<Client> {
  const { createClient } = await import('@libsql/client').catch((error: unknown) => {
    throw new StoreError(
      `SQLite's library does not load on this machine (${process.platform} ${process.arch}): ${reasonOf(error)}. ` +
        'Run Shamble in Docker or WSL. With PostgreSQL, only backup and restore need that library.',
    );
  });
  return createClient(config);
}
