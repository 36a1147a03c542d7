import { appendFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { schemaFor, sqlBetween } from '../../scripts/schema-engine.mjs';
import { migrate, migrationsFor, schemaOf } from '../../src/store/migrate.js';
import { inSession } from '../../src/store/session.js';
import { openStore } from '../../src/store/store.js';
import { range } from '../../src/util/lists.js';
import { migrationsWith, newDatabase, onBothDatabases, postgresTest, sql } from '../support/databases.js';
import { commitOf } from './rows.js';

const schema = readFileSync('prisma/schema.prisma', 'utf8');

/** Queries for every column, index and foreign key. */
const SHAPE = {
  sqlite: [
    `SELECT t.name AS owner, c.name, c.type, c."notnull", c.dflt_value, c.pk FROM sqlite_master t, pragma_table_info(t.name) c`,
    `SELECT tbl_name AS owner, name, sql FROM sqlite_master WHERE type = 'index'`,
    `SELECT t.name AS owner, k."table", k."from", k."to", k.on_update, k.on_delete FROM sqlite_master t, pragma_foreign_key_list(t.name) k`,
  ],
  postgresql: [
    `SELECT table_name AS owner, column_name, data_type, datetime_precision, is_nullable, column_default FROM information_schema.columns WHERE table_schema = 'public'`,
    `SELECT tablename AS owner, indexdef FROM pg_indexes WHERE schemaname = 'public'`,
    `SELECT conrelid::regclass::text AS owner, pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'`,
  ],
};

async function shapeOf(location) {
  const rows = (await Promise.all(SHAPE[location.provider].map((query) => sql(location, query)))).flat();
  return rows.flatMap((row) => (row.owner === '_prisma_migrations' ? [] : JSON.stringify(row))).sort();
}

test('both providers have the same migrations', () => {
  const names = (provider) => migrationsFor(provider).map(({ name }) => name);
  expect(names('postgresql')).toEqual(names('sqlite'));
});

onBothDatabases((provider) => {
  /** The real migrations, and then one more. */
  function migrationsAnd(next: string) {
    const root = migrationsWith({ '99990101000000_next': next });
    return { root, file: new URL(`${provider}/99990101000000_next/migration.sql`, root) };
  }

  async function withGame() {
    const location = await newDatabase(provider);
    const store = await openStore(location);
    await store.tables.commit(commitOf('a', 0));
    await store.close();
    return location;
  }

  test('the SQL files give just what the schema says', async () => {
    const [migrated, direct] = [await newDatabase(provider), await newDatabase(provider)];
    expect(await schemaOf(migrated)).toBe('empty');
    await migrate(migrated);
    await migrate(migrated);
    const fromSchema = await sqlBetween(provider, '', schemaFor(provider, schema));
    await inSession(direct, (session) => session.script(fromSchema));
    expect(await schemaOf(migrated)).toBe('current');
    expect((await shapeOf(direct)).length).toBeGreaterThan(60);
    expect(await shapeOf(migrated)).toEqual(await shapeOf(direct));
  });

  test('a migration that Prisma writes for a changed table keeps the rows that belong to it', async () => {
    const location = await withGame();
    const changed = schema.replace('model GameTable {', '$&\n  stars Int @default(3)');
    const next = await sqlBetween(provider, schemaFor(provider, schema), schemaFor(provider, changed));
    await migrate(location, migrationsAnd(next).root);
    const joined = 'SELECT stars, number FROM "GameTable" JOIN "LogEntry" ON "tableId" = id';
    expect(await sql(location, joined)).toMatchObject([{ stars: 3, number: 1 }]);
  });

  test('a migration that fails is taken back, and can be tried again', async () => {
    const location = await withGame();
    const before = await shapeOf(location);
    const half = 'CREATE TABLE "Half" (id INTEGER); DELETE FROM "LogEntry";';
    await expect(migrate(location, migrationsAnd(`${half} SELECT * FROM "Absent";`).root)).rejects.toThrow(
      /^The migration 99990101000000_next failed, and was taken back: .*Absent/,
    );
    expect(await shapeOf(location)).toEqual(before);
    expect(await sql(location, 'SELECT number FROM "LogEntry"')).toHaveLength(1);
    await migrate(location, migrationsAnd(half).root);
    expect(await sql(location, 'SELECT * FROM "Half"')).toEqual([]);
  });

  test('an edited migration is refused, and so is a database from a newer Shamble', async () => {
    const location = await newDatabase(provider);
    const { root, file } = migrationsAnd('CREATE TABLE "Next" (id INTEGER);');
    await migrate(location, root);
    appendFileSync(file, '-- an afterthought');
    await expect(migrate(location, root)).rejects.toThrow('99990101000000_next was edited after it was applied');
    await expect(openStore(location)).rejects.toThrow('made by a newer Shamble');
    // Again, and not "Another Shamble is using it".
    await expect(openStore(location)).rejects.toThrow('made by a newer Shamble');
  });
});

postgresTest('processes that start together migrate once', async () => {
  const location = await newDatabase('postgresql');
  await Promise.all(range(4).map(() => migrate(location)));
  expect(await sql(location, 'SELECT id FROM "_prisma_migrations"')).toHaveLength(migrationsFor('postgresql').length);
});
