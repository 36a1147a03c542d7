import { join } from 'node:path';
import { expect } from 'vitest';
import { backUp, restore } from '../../src/store/backup.js';
import { checkDatabase } from '../../src/store/check.js';
import { locationOf } from '../../src/store/location.js';
import { migrate, migrationsFor, schemaOf } from '../../src/store/migrate.js';
import { inSession } from '../../src/store/session.js';
import { openStore } from '../../src/store/store.js';
import { range } from '../../src/util/lists.js';
import { newDatabase, postgresTest, sql, storeAt } from '../support/databases.js';
import { pooled, poolerTest } from '../support/pgbouncer.js';
import { scratchFolder } from '../support/services.js';
import { commitOf } from './rows.js';

const LOCKS = `SELECT objid FROM pg_locks JOIN pg_database ON database = oid
  WHERE locktype = 'advisory' AND datname = current_database()`;

poolerTest('behind PgBouncer no start leaves a lock, so every restart comes up and saves', async () => {
  const direct = await newDatabase('postgresql');
  const { location } = await pooled(direct);
  for (const start of range(5)) {
    const store = await openStore(location);
    await store.rehearse();
    expect(await store.tables.commit(commitOf('a', start))).toBe('saved');
    await store.close();
    expect(await sql(direct, LOCKS)).toEqual([]);
  }
});

poolerTest('processes that start together behind it migrate once, past the lock that 0.2.0 left there', async () => {
  const { location } = await pooled(await newDatabase('postgresql'));
  await sql(location, 'SELECT pg_advisory_lock(72707369)');
  await Promise.all(range(4).map(() => migrate(location)));
  expect(await sql(location, 'SELECT id FROM "_prisma_migrations"')).toHaveLength(migrationsFor('postgresql').length);
});

poolerTest('doctor, backup and restore work through it', async () => {
  const [from, to] = [await pooled(await newDatabase('postgresql')), await pooled(await newDatabase('postgresql'))];
  await (await storeAt(from.location)).tables.commit(commitOf('a', 0));
  expect(await checkDatabase(from.location)).toMatch(/is up to date/);
  const file = join(scratchFolder(), 'backup.jsonl.gz');
  expect([await backUp(from.location, file), await restore(to.location, file)]).toEqual([1, 1]);
});

poolerTest('a self-signed certificate is refused with the cure, and both documented cures work', async () => {
  const { location, certificate } = await pooled(await newDatabase('postgresql'));
  const at = (query: string) => locationOf(`${location.url}?${query}`);
  await expect(schemaOf(at('sslmode=verify-full'))).rejects.toThrow(/is not trusted\. Add sslrootcert=FILE/);
  for (const cure of [`sslmode=verify-full&sslrootcert=${certificate}`, 'sslmode=require&uselibpqcompat=true']) {
    await (await storeAt(at(cure))).rehearse();
    expect(await schemaOf(at(cure))).toBe('current');
  }
});

postgresTest('a start that cannot get its lock says so, and does not hang', async () => {
  const location = await newDatabase('postgresql');
  await migrate(location);
  await inSession(location, async (other) => {
    await other.script('BEGIN; LOCK TABLE "_prisma_migrations"');
    await expect(migrate(location, undefined, 100)).rejects.toThrow('has been kept locked by another process');
  });
});
