import { createRequire } from 'node:module';
import type { Client, Config } from '@libsql/client';
import { StoreError } from './error.js';

type Libsql = typeof import('@libsql/client');

function loadLibsql(): Libsql {
  try {
    // Not import(): on Node.js 20 its failure ends the process, even when it is caught.
    return createRequire(import.meta.url)('@libsql/client') as Libsql;
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    throw new StoreError(
      `SQLite's library does not load on this machine (${process.platform} ${process.arch}): ${reason}. ` +
        'Run Shamble in Docker or WSL. With PostgreSQL, only backup, restore and doctor --live need that library.',
    );
  }
}

/** libsql is a native library that some machines cannot load, so it is loaded only when SQLite is used. */
export function openSqlite(config: Config): Client {
  return loadLibsql().createClient(config);
}
