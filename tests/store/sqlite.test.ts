import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { sqliteAt } from '../../src/store/location.js';
import { inSession } from '../../src/store/session.js';
import { openDatabase, openStore } from '../../src/store/store.js';
import { newDatabase, sql, storeAt } from '../support/databases.js';
import { scratchFolder } from '../support/services.js';
import { commitOf } from './rows.js';

const unixTest = test.skipIf(process.platform === 'win32');

async function database() {
  const { db, close } = await openDatabase(await newDatabase());
  onTestFinished(close);
  return db;
}

// The stock libsql adapter fails this: it opens a connection for each transaction.
test.skipIf(!existsSync('/dev/fd'))('transactions open no more files', async () => {
  const { tables } = await storeAt(await newDatabase());
  await tables.commit(commitOf('a', 0));
  const before = readdirSync('/dev/fd').length;
  for (let revision = 1; revision <= 40; revision++) await tables.commit(commitOf('a', revision));
  expect(readdirSync('/dev/fd').length).toBeLessThanOrEqual(before);
});

// One connection without the adapter's mutex fails this, as better-sqlite3's adapter does.
test('a query neither sees an open transaction nor is lost when that rolls back', async () => {
  const db = await database();
  let outside: Promise<unknown[]> | undefined;
  const doomed = db.$transaction(async (tx) => {
    await tx.player.create({ data: { id: 'inside', document: '' } });
    outside = Promise.all([
      db.player.findUnique({ where: { id: 'inside' } }),
      db.player.createMany({ data: { id: 'outside', document: '' } }),
      db.$executeRaw`INSERT INTO Player VALUES ('raw', '')`,
    ]);
    await sleep(300);
    throw new Error('roll back');
  });
  await expect(doomed).rejects.toThrow('roll back');
  expect((await outside)?.[0]).toBeNull();
  expect((await db.player.findMany({ orderBy: { id: 'asc' } })).map(({ id }) => id)).toEqual(['outside', 'raw']);
});

test('a commit is on the disk before it is confirmed, and foreign keys hold', async () => {
  const db = await database();
  const [settings] = await db.$queryRaw`SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`;
  expect(Object.values(settings).map(String)).toEqual(['wal', '2', '1']);
});

test.each(['alone', 'in a transaction'])(
  "after a write %s met another program's lock, writes are saved",
  async (how) => {
    const location = await newDatabase();
    const { db, close } = await openDatabase(location);
    onTestFinished(close);
    const add = (id: string, to = db) => to.player.createMany({ data: { id, document: '' } });
    await db.$queryRaw`PRAGMA busy_timeout = 0`;
    await inSession(location, async (session) => {
      await session.rows('BEGIN IMMEDIATE');
      await expect(how === 'alone' ? add('a') : db.$transaction((tx) => add('a', tx))).rejects.toThrow();
      await session.rows('ROLLBACK');
    });
    await add('b');
    expect(await sql(location, 'SELECT id FROM Player')).toEqual([{ id: 'b' }]);
    await db.$transaction((tx) => add('c', tx));
    expect(await sql(location, 'SELECT id FROM Player')).toEqual([{ id: 'b' }, { id: 'c' }]);
  },
);

unixTest('a second user of the file is refused, under any name, until the first lets go', async () => {
  const path = join(scratchFolder(), 'my games #1 (100%).db');
  const first = await openStore(sqliteAt(path));
  symlinkSync(path, `${path}.link`);
  await expect(openStore(sqliteAt(path))).rejects.toThrow(`Another Shamble is using ${path}.`);
  await expect(openStore(sqliteAt(`${path}.link`))).rejects.toThrow('Another Shamble is using');
  await first.close();
  expect(await (await storeAt(sqliteAt(path))).outbox.size()).toBe(0);
});

unixTest('only its owner can read the file and its journal', async () => {
  const location = await newDatabase();
  await (await storeAt(location)).tables.commit(commitOf('a', 0));
  expect(['', '-wal'].map((suffix) => statSync(location.path + suffix).mode & 0o777)).toEqual([0o600, 0o600]);
});

test('a file that is no database is named, and left as it is', async () => {
  const location = await newDatabase();
  const text = 'My shopping list\n'.repeat(50);
  writeFileSync(location.path, text);
  await expect(openStore(location)).rejects.toThrow(/shamble\.db is .*not a database\. Check DATABASE_URL/);
  expect(readFileSync(location.path, 'utf8')).toBe(text);
});
