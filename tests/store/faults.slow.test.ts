import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync, statfsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { backUp } from '../../src/store/backup.js';
import { checkDatabase } from '../../src/store/check.js';
import { inSession } from '../../src/store/session.js';
import { openStore } from '../../src/store/store.js';
import { contentsOf, damage, newDatabase, postgresTest, setReadOnly } from '../support/databases.js';
import { startHost } from '../support/process.js';
import { scratchFolder } from '../support/services.js';
import { commitOf } from './rows.js';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

const unixTest = test.skipIf(process.platform === 'win32');
const FORMAT_1 = resolve('tests/fixtures/format-1.jsonl.gz');
const oneLine = (text: string) => ({ stdout: '', stderr: expect.stringMatching(new RegExp(`^${text}\n$`)) });

/** A database that no bot is using, with a game that does not compress. */
async function withGame(provider = 'sqlite') {
  const location = await newDatabase(provider);
  const store = await openStore(location);
  await store.tables.commit(commitOf('a', 0, { table: { document: randomBytes(1_000_000).toString('hex') } }));
  await store.close();
  return location;
}

test('backup, doctor and the start each say that the database is damaged', async () => {
  const [{ folder, run, discord }, location] = [await startHost(), await withGame()];
  await damage(location, 'Turn');
  const ended = (command: string) => run([command], { DATABASE_URL: location.url }).ended;
  const line = '.*shamble.db is damaged. Set DATABASE_URL to a new database, and restore your last backup.';
  expect(await ended('serve')).toMatchObject({ code: 1, ...oneLine(line) });
  expect(discord.gateway.connectedShards).toEqual([]);
  expect(await ended('backup')).toMatchObject({ code: 1, ...oneLine(line) });
  expect(readdirSync(folder)).toEqual([]);
  expect((await ended('doctor')).stdout).toMatch(new RegExp(`^MEND  Database: ${line}$`, 'm'));
});

unixTest('backup and restore say which disk has no room, and leave nothing half done', async () => {
  const [location, target, folder, temporary] = [
    await withGame(),
    await newDatabase(),
    scratchFolder(),
    scratchFolder(),
  ];
  /** No file may grow past so many blocks of 512 bytes. */
  const runWithin = (blocks: number, { url }, ...args: string[]) =>
    spawnSync(
      'sh',
      ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, resolve('dist/cli/main.js'), ...args],
      {
        cwd: folder,
        env: { PATH: process.env.PATH, DATABASE_URL: url, TMPDIR: temporary },
        encoding: 'utf8',
      },
    );
  expect(runWithin(800, location, 'backup', 'b.gz')).toMatchObject({
    status: 1,
    ...oneLine('No backup was made. b.gz is on a full disk. Make room on it.'),
  });
  expect(readdirSync(folder)).toEqual([]);

  await backUp(location, join(folder, 'b.gz'));
  expect(runWithin(2000, target, 'restore', 'b.gz')).toMatchObject({
    status: 1,
    ...oneLine('Nothing was restored from b.gz: .*shamble.db is on a disk that is full or failing. Make room.*'),
  });
  expect(runWithin(200, target, 'restore', FORMAT_1)).toMatchObject({
    status: 1,
    ...oneLine(`Nothing was restored: ${temporary} is on a disk that is full .* TMPDIR can name another folder.*`),
  });
  expect(readdirSync(temporary)).toEqual([]);
  expect(Object.values(await contentsOf(target)).flat()).toEqual([]);
  expect(runWithin(80_000, target, 'restore', 'b.gz').stdout).toMatch(/^Restored 1 game/);
});

test('doctor finds a disk that has no room for a turn', async () => {
  const location = await withGame();
  expect(await checkDatabase(location)).toMatch(/is up to date/);
  vi.mocked(statfsSync).mockReturnValueOnce({ bavail: 3, bsize: 4096 });
  await expect(checkDatabase(location)).rejects.toThrow('shamble.db is on a full disk. Make room on it.');
});

postgresTest('restore, doctor and the start say that PostgreSQL is read-only, and backup still works', async () => {
  const [{ run }, location, target] = [
    await startHost(),
    await withGame('postgresql'),
    await newDatabase('postgresql'),
  ];
  for (const each of [location, target]) await setReadOnly(each, true);
  const ended = ({ url }, ...args: string[]) => run(args, { DATABASE_URL: url }).ended;
  const line = 'PostgreSQL at [^@]* is read-only, or closed to this user. Let Shamble read and write there.';
  expect(await ended(location, 'serve')).toMatchObject({ code: 1, ...oneLine(line) });
  expect((await ended(location, 'doctor')).stdout).toMatch(new RegExp(`^MEND  Database: ${line}$`, 'm'));
  expect(await ended(location, 'backup', 'b.gz')).toMatchObject({ code: 0 });
  expect(await ended(target, 'restore', 'b.gz')).toMatchObject({ code: 1, ...oneLine(line) });
});

postgresTest('a backup that is interrupted leaves no file', async () => {
  const [{ run, folder }, location] = [await startHost(), await withGame('postgresql')];
  await inSession(location, async (session) => {
    await session.script('BEGIN; LOCK TABLE "Turn"');
    const backup = run(['backup'], { DATABASE_URL: location.url });
    await expect.poll(() => readdirSync(folder).join(), { timeout: 30_000 }).toMatch(/\.partial$/);
    await backup.end('SIGINT');
  });
  expect(readdirSync(folder)).toEqual([]);
});
