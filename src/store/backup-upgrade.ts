import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Client } from '@libsql/client';
import { PrismaClient } from '../generated/sqlite/client.js';
import { StoreError } from './error.js';
import { faultIn } from './faults.js';
import { openSqlite } from './libsql.js';
import type { Migration } from './migrate.js';
import { modelsAfter } from './models.js';
import { addPage, allPages, type Page } from './snapshot.js';

/**
 * A SQLite database whose file is removed while it is still empty, so that no secret is left behind however the
 * process ends. Windows cannot remove an open file, so there it is kept in memory.
 */
async function openScratch(): Promise<Client> {
  const path = join(tmpdir(), `shamble-${randomUUID()}.db`);
  writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  try {
    const client = openSqlite({ url: process.platform === 'win32' ? ':memory:' : pathToFileURL(path).href });
    await client.executeMultiple('PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF');
    return client;
  } finally {
    rmSync(path);
  }
}

/**
 * Reports a fault of the scratch database as one of its folder, so that it is not blamed on the database being
 * restored.
 */
function blameFolder(error: unknown): never {
  const { syscall, message } = error as NodeJS.ErrnoException;
  const fault = faultIn(error, tmpdir()) ?? (syscall && `${message}.`);
  throw fault ? new StoreError(`Nothing was restored: ${fault} TMPDIR can name another folder for the work.`) : error;
}

/** With foreign keys on, Prisma's way of rebuilding a table would delete its children. */
async function run(client: Client, migrations: readonly Migration[]): Promise<void> {
  for (const { sql } of migrations) await client.executeMultiple(`PRAGMA foreign_keys=OFF; BEGIN; ${sql}\n; COMMIT`);
}

/** Turns the pages of a database that had only the migrations `done` into those that it has after the others. */
export async function* upgraded(
  pages: AsyncIterable<Page>,
  { done, toCome }: { done: readonly Migration[]; toCome: readonly Migration[] },
): AsyncGenerator<Page, void> {
  const client = await openScratch().catch(blameFolder);
  const { PrismaLibSql } = await import('@prisma/adapter-libsql');
  const adapter = Object.assign(new PrismaLibSql({ url: '' }), { createClient: () => client });
  const db = new PrismaClient({ adapter });
  try {
    await run(client, done);
    const models = await modelsAfter(done);
    for await (const page of pages) await addPage(db, models, page);
    await run(client, toCome);
    yield* allPages(db, await modelsAfter([...done, ...toCome]));
  } catch (error) {
    blameFolder(error);
  } finally {
    await db.$disconnect();
    client.close();
  }
}
