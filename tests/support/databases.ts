import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { describe, onTestFinished, test } from 'vitest';
import { type Location, locationOf, sqliteAt } from '../../src/store/location.js';
import { inSession } from '../../src/store/session.js';
import { openStore } from '../../src/store/store.js';
import { scratchFolder } from './club.js';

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
