import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../src/store/backup.js';
import { connect } from '../../src/store/database.js';
import { openStore } from '../../src/store/store.js';
import { range } from '../../src/util/lists.js';
import { contentsOf, newDatabase, onBothDatabases, postgresTest, sql, storeAt } from '../support/databases.js';
import { scratchFolder } from '../support/services.js';
import { at, commitOf } from './rows.js';

const newFile = () => join(scratchFolder(), 'backup.jsonl.gz');
const longAgo = (seconds: number) => new Date(Date.UTC(2020, 0, 1) + seconds * 1000);

/** A database in use, with rows of every model, and more than a page of some. */
async function filled(provider, games = 3) {
  const location = await newDatabase(provider);
  const store = await storeAt(location);
  const log = range(450).map((number) => ({ number, interactionId: null, userId: null, at: at(number), document: '' }));
  await store.tables.commit(commitOf('long', 0, { log, table: { dueAt: at(0.123), phase: 'finished' } }));
  for (const n of range(games - 1)) await store.tables.commit(commitOf(`game ${n}`, 0));
  await store.players.save('bea', 'Zoë 🧟\u2028\r\n"'.repeat(20_000), at(1));
  await store.players.saveLoadout({ userId: 'bea', gameId: 'apocalypse', name: 'Mine' }, '{}');
  await store.servers.addRemovals(['7'], at(3));
  await store.controls.keep(
    range(210).map((n) => ({ hash: `${n}`, text: 'kill' })),
    at(2),
  );
  for (const n of range(210)) await store.uptime.beat({ shard: 0, shardCount: 1, aliveAt: longAgo(n + 1) }, longAgo(n));
  const db = await connect(location);
  const [tableId, document, dueAt] = ['long', '{}', at(4)];
  const [ofTable, ofServer] = [
    { tableId, document },
    { guildId: '1', document, dueAt },
  ];
  await db.logPack.create({ data: { tableId, first: 900, userId: 'bea', rows: 'packed' } });
  await db.turnPack.create({ data: { tableId, first: 900, last: 901, rows: 'packed' } });
  await db.heldPing.create({ data: { ...ofTable, number: 1, userId: 'bea', nonce: 'held', dueAt } });
  await db.livePost.create({ data: { ...ofTable, messageId: '2', channelId: '3', drawn: '' } });
  await db.campaignFile.create({ data: ofTable });
  await db.inbox.create({ data: { userId: 'bea', lookedAt: at(5) } });
  await db.hall.create({ data: ofServer });
  await db.season.create({
    data: { ...ofServer, id: 's', revision: 1, channelId: '3', leasedUntil: dueAt, createdAt: dueAt },
  });
  await db.libraryEntry.create({
    data: { ...ofServer, id: 'l', key: 'k', gameId: 'zones', authorId: 'bea', upload: '{}', createdAt: dueAt },
  });
  await db.$disconnect();
  return { location, store };
}

async function expectSameAfterMoving(from, to) {
  const [{ location }, target, file] = [await filled(from), await newDatabase(to), newFile()];
  expect(await backUp(location, file)).toBe(3);
  expect(await restore(target, file)).toBe(3);
  const contents = await contentsOf(location);
  expect(Object.values(contents)).not.toContainEqual([]);
  const marked = (row) => (row.phase === 'running' ? { ...row, restored: true, dueAt: row.createdAt } : row);
  const gameTable = contents.gameTable.map((row) => JSON.stringify(marked(JSON.parse(row))));
  expect(await contentsOf(target)).toEqual({ ...contents, gameTable });
}

test('every row comes back', () => expectSameAfterMoving('sqlite', 'sqlite'));
postgresTest('every row moves to PostgreSQL', () => expectSameAfterMoving('sqlite', 'postgresql'));
postgresTest('every row moves to SQLite', () => expectSameAfterMoving('postgresql', 'sqlite'));

onBothDatabases((provider) => {
  test('a backup shows one moment, while play goes on', async () => {
    const [{ location, store }, target, file] = [await filled(provider, 20), await newDatabase(), newFile()];
    let revision = 0;
    let done = false;
    const backup = backUp(location, file).finally(() => (done = true));
    while (!done) {
      expect(await store.tables.commit(commitOf('game 9', ++revision))).toBe('saved');
      await setImmediate();
    }
    await backup;
    await restore(target, file);
    const { tables, history } = await storeAt(target);
    const saved = (await tables.byId('game 9'))!.revision;
    expect(saved).toBeLessThan(revision);
    expect(await history.log('game 9')).toHaveLength(saved);
  });

  test('a restored table that is open is due, and marked until its next commit', async () => {
    const [location, target, file] = [await newDatabase(), await newDatabase(provider), newFile()];
    const source = await storeAt(location);
    for (const phase of ['lobby', 'running', 'paused', 'finished', 'abandoned'])
      await source.tables.commit(commitOf(phase, 0, { table: { phase } }));
    await backUp(location, file);
    await restore(target, file);
    const { tables } = await storeAt(target);
    const marked = async () => (await sql(target, 'SELECT id FROM "GameTable" WHERE restored')).map(({ id }) => id);
    expect((await tables.due(at(0), 9)).map(({ id }) => id).sort()).toEqual(['lobby', 'paused', 'running']);
    await tables.lease('paused', 1, at(0), at(20));
    expect((await marked()).sort()).toEqual(['lobby', 'paused', 'running']);
    await tables.commit(commitOf('running', 1));
    expect((await marked()).sort()).toEqual(['lobby', 'paused']);
  });

  test('a file that is cut short, damaged or foreign restores nothing', async () => {
    const [{ location }, target, file] = [await filled('sqlite'), await newDatabase(provider), newFile()];
    await backUp(location, file);
    const whole = readFileSync(file);
    const lines = gunzipSync(whole).toString().split('\n');
    const edited = (from: RegExp, to: string) => gzipSync(lines.join('\n').replace(from, to));
    for (const [bytes, message] of [
      [whole.subarray(0, -200), 'is cut short or damaged'],
      [whole.subarray(0, -2), 'is cut short or damaged'],
      [gzipSync(lines.toSpliced(-2, 1).join('\n')), 'is cut short or damaged'],
      [gzipSync(lines.toSpliced(3, 1).join('\n')), 'is cut short or damaged'],
      [edited(/"shardCount":1/, '"shardCount":"one"'), 'Nothing was restored'],
      [edited(/"migration":"\d+/, '"migration":"9999'), 'is from a newer Shamble'],
      [gzipSync('{"format":1,"game":"stomp"}\n'), 'is no file from shamble backup'],
      [readFileSync(location.path), 'is no file from shamble backup'],
      ['', 'is no file from shamble backup'],
    ]) {
      writeFileSync(file, bytes);
      await expect(restore(target, file)).rejects.toThrow(message);
    }
    await expect(restore(target, `${file}.absent`)).rejects.toThrow(/Could not read .*no such file/);
    expect(Object.values(await contentsOf(target)).flat()).toEqual([]);
  });

  test('a restore takes a database that was only started, but never one with games', async () => {
    const [{ location }, target, file] = [await filled('sqlite'), await newDatabase(provider), newFile()];
    await backUp(location, file);
    const started = await openStore(target);
    await started.uptime.beat({ shard: 0, shardCount: 1, aliveAt: new Date() });
    await expect(restore(target, file)).rejects.toThrow(/is using/);
    await started.uptime.beat({ shard: 0, shardCount: 1, aliveAt: longAgo(99) });
    await started.close();
    await restore(target, file);

    await sql(target, `UPDATE "GameTable" SET document = 'played on'`);
    const before = await contentsOf(target);
    await expect(restore(target, file)).rejects.toThrow('holds games or players already');
    expect(await contentsOf(target)).toEqual(before);
  });
});

test('a backup is private, replaces no file, and is not made of a database that is not there', async () => {
  const [{ location }, absent, file] = [await filled('sqlite'), await newDatabase(), newFile()];
  await expect(backUp(absent, file)).rejects.toThrow('holds nothing to back up');
  expect(existsSync(absent.path)).toBe(false);
  await expect(backUp(location, location.path)).rejects.toThrow('exists already');
  await backUp(location, file);
  expect(readdirSync(dirname(file))).toEqual(['backup.jsonl.gz']);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
});
