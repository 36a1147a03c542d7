import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { schemaFor, sqlBetween } from '../../scripts/schema-engine.mjs';
import { backUp, restore } from '../../src/store/backup.js';
import { pagesIn } from '../../src/store/backup-file.js';
import { upgraded } from '../../src/store/backup-upgrade.js';
import { connect } from '../../src/store/database.js';
import { migrate, migrationsAround, migrationsFor, schemaOf } from '../../src/store/migrate.js';
import { modelsAfter } from '../../src/store/models.js';
import { addPage } from '../../src/store/snapshot.js';
import { contentsOf, migrationsWith, newDatabase, onBothDatabases, sql, storeAt } from '../support/databases.js';
import { scratchFolder } from '../support/services.js';

const FORMAT_1 = 'tests/fixtures/format-1.jsonl.gz';
const first = migrationsFor('sqlite')[0]!;
const newFile = () => join(scratchFolder(), 'backup.jsonl.gz');
const textOf = (file: string) => gunzipSync(readFileSync(file)).toString();

/** A backup's migration, and its rows by model as sorted JSON. */
function read(file: string) {
  const [head, ...pages] = textOf(file)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const contents = {};
  for (const { model, rows } of pages.slice(0, -1))
    contents[model] = [...(contents[model] ?? []), ...rows.map((row) => JSON.stringify(row))].sort();
  return { migration: head.migration, contents };
}

onBothDatabases((provider) => {
  /** What the format 1 backup was made of. */
  async function format1Database() {
    const location = await newDatabase(provider);
    await migrate(location, migrationsWith({}, 1));
    const [db, models] = [await connect(location), await modelsAfter([first])];
    for await (const page of pagesIn(FORMAT_1)) await addPage(db, models, page);
    await db.$disconnect();
    return location;
  }

  test('every row of the format 1 backup comes back', async () => {
    const target = await newDatabase(provider);
    expect(await restore(target, FORMAT_1)).toBe(6);
    const { contents } = read(FORMAT_1);
    const tables = contents.gameTable.map((row) => JSON.parse(row));
    const gameTable = tables.map((row) =>
      JSON.stringify({ ...row, dueAt: row.createdAt, endedAt: null, restored: true, packed: false }),
    );
    const people = contents.seating.map((row) => JSON.parse(row)).filter(({ userId }) => userId !== '');
    const seating = people.map(({ tableId, seat, userId }) =>
      JSON.stringify({ tableId, seat, userId, hasLeft: false }),
    );
    expect(await contentsOf(target)).toMatchObject({ ...contents, gameTable, seating });
  });

  test('an upgrade makes each open or finished table due, but does not call it restored', async () => {
    const location = await format1Database();
    await sql(location, `UPDATE "GameTable" SET phase = 'finished', "dueAt" = NULL WHERE "gameId" = 'rivals'`);
    await sql(location, `UPDATE "GameTable" SET phase = 'paused', "dueAt" = NULL WHERE "gameId" = 'axe'`);
    await storeAt(location);
    const tables = (await contentsOf(location)).gameTable.map((row) => JSON.parse(row));
    expect(new Set(tables.map(({ phase }) => phase))).toEqual(new Set(['lobby', 'running', 'paused', 'finished']));
    for (const table of tables) expect(table).toMatchObject({ restored: false, dueAt: table.createdAt });
  });

  test("an older Shamble's database is backed up as that one would, and is not upgraded", async () => {
    const [location, file] = [await format1Database(), newFile()];
    expect(await backUp(location, file)).toBe(6);
    expect(read(file)).toEqual(read(FORMAT_1));
    await expect(restore(location, file)).rejects.toThrow('holds games or players already');
    expect(await schemaOf(location)).toBe('older');
  });

  test("a backup goes through the migrations that came after it, whatever its tables' names", async () => {
    const away = `ALTER TABLE "Player" RENAME TO "Person"; ALTER TABLE "Person" RENAME "document" TO "settings";
      ALTER TABLE "Seating" ADD "bonus" INTEGER NOT NULL DEFAULT 1000;`;
    const back = `ALTER TABLE "Person" RENAME TO "Player"; ALTER TABLE "Player" RENAME "settings" TO "document";
      UPDATE "Seating" SET "hasLeft" = ("bonus" = 1000); ALTER TABLE "Seating" DROP "bonus";
      INSERT INTO "SavedKit" SELECT "id", 'stomp', 'Made', "document" FROM "Player";`;
    const before = migrationsWith({ '9998_away': away });
    const after = migrationsWith({ '9998_away': away, '9999_back': back });
    const [location, target, file] = [await format1Database(), await newDatabase(provider), newFile()];
    await migrate(location, before);
    await backUp(location, file, before);
    expect(read(file).contents.person[0]).toContain('"settings"');
    await expect(restore(target, file)).rejects.toThrow(`${file} is from a newer Shamble`);

    await restore(target, file, after);
    await migrate(location, after);
    await sql(location, 'UPDATE "GameTable" SET restored = true');
    const contents = await contentsOf(target);
    expect(contents).toEqual(await contentsOf(location));
    expect(contents.savedKit.join()).toContain('"Made"');
    for (const row of contents.seating) expect(JSON.parse(row).hasLeft).toBe(true);
  });

  test('an older backup that is cut short or damaged restores nothing', async () => {
    const [target, file] = [await newDatabase(provider), newFile()];
    const edited = (from: RegExp, to: string) => gzipSync(textOf(FORMAT_1).replace(from, to));
    for (const bytes of [
      readFileSync(FORMAT_1).subarray(0, -200),
      edited(/"shardCount":1/, '"shardCount":"one"'),
      edited(/"dueAt":"\d+/, '"dueAt":"soon'),
      edited(/"guildId":"\d+",/, ''),
      edited(/"tableId":"\w+"/, '"tableId":"absent"'),
      edited(/"model":"player"/, '"model":"ghost"'),
    ]) {
      writeFileSync(file, bytes);
      await expect(restore(target, file)).rejects.toThrow(/nothing was restored/i);
    }
    expect(Object.values(await contentsOf(target)).flat()).toEqual([]);
  });
});

test('a table that a later migration rebuilds keeps the rows that belong to it', async () => {
  const schema = readFileSync('prisma/schema.prisma', 'utf8');
  const changed = schema.replace('model GameTable {', '$&\n  stars Int @default(3)');
  const rebuild = await sqlBetween('sqlite', schemaFor('sqlite', schema), schemaFor('sqlite', changed));
  const target = await newDatabase();
  await restore(
    target,
    FORMAT_1,
    migrationsWith({ '9998_rebuild': rebuild, '9999_drop': 'ALTER TABLE GameTable DROP stars' }),
  );
  expect((await contentsOf(target)).logEntry).toEqual(read(FORMAT_1).contents.logEntry);
});

test('no file holds the secrets, even while an older backup is being upgraded', async () => {
  const temporary = scratchFolder();
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  const pages = upgraded(pagesIn(FORMAT_1), migrationsAround(first.name));
  expect((await pages.next()).value).toMatchObject({ model: 'gameTable' });
  expect(readdirSync(temporary)).toEqual([]);
  await pages.return();
});
