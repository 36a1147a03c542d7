import { randomBytes } from 'node:crypto';
import { closeSync, cpSync, mkdirSync, openSync, readSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, onTestFinished, test } from 'vitest';
import { Prisma } from '../../src/generated/sqlite/client.js';
import { connect } from '../../src/store/database.js';
import { type Location, locationOf, sqliteAt } from '../../src/store/location.js';
import { migrationsFor } from '../../src/store/migrate.js';
import { inSession } from '../../src/store/session.js';
import { openStore } from '../../src/store/store.js';
import { scratchFolder } from './services.js';

type Provider = Location['provider'];

const server = process.env.TEST_POSTGRES_URL;
/** Without a server these tests are skipped, except in CI, where that is a failure. */
const skipPostgres = !server && process.env.CI !== 'true';

export const postgresTest = test.skipIf(skipPostgres);

export function onBothDatabases(tests: (provider: Provider) => void) {
  describe('on SQLite', () => tests('sqlite'));
  describe.skipIf(skipPostgres)('on PostgreSQL', () => tests('postgresql'));
}

export const sql = (location: Location, query: string) => inSession(location, (session) => session.rows(query));

/** An empty database that lasts for one test. */
export async function newDatabase(provider: Provider = 'sqlite') {
  if (provider === 'sqlite') return sqliteAt(join(scratchFolder(), 'shamble.db'));
  if (!server) throw new Error('Set TEST_POSTGRES_URL to a PostgreSQL on which the tests may create databases.');
  const name = `shamble_test_${randomBytes(6).toString('hex')}`;
  await sql(locationOf(server), `CREATE DATABASE ${name}`);
  onTestFinished(async () => void (await sql(locationOf(server), `DROP DATABASE ${name} WITH (FORCE)`)));
  return locationOf(Object.assign(new URL(server), { pathname: name }).href);
}

export async function storeAt(location: Location) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

/** A copy of the real migrations, or of the `first` of them, and then made-up ones: SQL by name. */
export function migrationsWith(more: Record<string, string>, first = Infinity) {
  const folder = scratchFolder();
  cpSync('prisma/migrations', folder, { recursive: true });
  for (const provider of ['sqlite', 'postgresql'] as const) {
    for (const { name } of migrationsFor(provider).slice(first))
      rmSync(join(folder, provider, name), { recursive: true });
    for (const [name, text] of Object.entries(more)) {
      mkdirSync(join(folder, provider, name));
      writeFileSync(join(folder, provider, name, 'migration.sql'), text);
    }
  }
  return pathToFileURL(`${folder}/`);
}

/** Every row, by model, as sorted JSON. */
export async function contentsOf(location: Location) {
  const db = await connect(location);
  const contents = {};
  for (const name of Object.values(Prisma.ModelName)) {
    const model = name[0]!.toLowerCase() + name.slice(1);
    contents[model] = (await db[model].findMany()).map((row) => JSON.stringify(row)).sort();
  }
  await db.$disconnect();
  return contents;
}

/** Overwrites the first page of a SQLite table or index in the file. Gives the function that puts it back. */
export async function damage(location, name: string) {
  await sql(location, 'PRAGMA wal_checkpoint(TRUNCATE)');
  const [{ rootpage }] = await sql(location, `SELECT rootpage FROM sqlite_master WHERE name = '${name}'`);
  return damagePage(location, rootpage);
}

export function damagePage({ path }, page: number) {
  const [size, file] = [4096, openSync(path, 'r+')];
  onTestFinished(() => closeSync(file));
  const good = Buffer.alloc(size);
  readSync(file, good, 0, size, (page - 1) * size);
  const write = (bytes: Buffer) => void writeSync(file, bytes, 0, size, (page - 1) * size);
  write(Buffer.alloc(size, 'Z'));
  return () => write(good);
}

/** As a provider does when a plan's room is used up. Only new connections heed it, so the others are ended. */
export async function setReadOnly(location: Location, on: boolean) {
  const name = new URL(location.url).pathname.slice(1);
  await sql(locationOf(server!), `ALTER DATABASE ${name} SET default_transaction_read_only = ${on}`);
  await sql(locationOf(server!), `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`);
}
