import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { commitmentTo, committedValue } from '../../src/engine/chance/committed-dice.js';
import { spawnShamble } from '../support/process.js';
import { scratchFolder } from '../support/services.js';

const SHOVE = `game: stomp
turn: survivor-1
pieces: [{ kind: survivor, at: d4, seat: survivor-1 }, { kind: zombie, at: d5 }]
orders: shove d4 d5; move a1 a2`;

/** Runs a command line in a folder that holds these files. */
async function run(line: string, files: Record<string, string | Uint8Array> = {}) {
  const folder = scratchFolder();
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return { folder, ...(await spawnShamble(line.split(' '), {}, folder).ended) };
}

test('army --json has the units, with their models and weapons', async () => {
  const list = 'warlord: men\nunits: [{ name: men, models: [{ model: volunteer, count: 5, take: [shotgun] }] }]';
  expect(JSON.parse((await run('army list --json', { list })).stdout)).toEqual({
    ...{ points: 40, limit: 500, legal: true, problems: [], notUnderstood: [] },
    units: [{ name: 'men', points: 40, models: [{ name: 'volunteer', count: 5, weapons: ['rifle', 'shotgun'] }] }],
  });
});

test('referee --json gives a line a file, goes on past those in error, and then fails', async () => {
  const files = { typo: SHOVE.replace('zombie,', 'zombi,'), big: '#'.repeat(300_000), good: SHOVE };
  const { code, stdout } = await run('referee --json typo absent big good', files);
  expect(code).toBe(1);
  expect(stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []))).toMatchObject([
    { error: expect.stringMatching(/^line 3, pieces\.1\.kind/) },
    { error: expect.stringContaining('no such file') },
    { error: 'The file is too large: the limit is 256 KB.' },
    { refused: { index: 1 }, turn: 'survivor-1', pieces: [{ at: 'd4' }, { at: 'd7' }] },
  ]);
});

test('referee tells what happened and draws it, and a refused order is no error', async () => {
  const { code, stdout, folder } = await run('referee good --picture out.png', { good: SHOVE });
  expect(code).toBe(0);
  expect(stdout).toMatch(/d7[\s\S]*Order 2 was refused\.[\s\S]*Awaited: survivor-1\.\n$/);
  expect(readFileSync(join(folder, 'out.png')).toString('latin1', 1, 4)).toBe('PNG');
});

test('verify passes honest dice, zipped or not, and names a changed one', async () => {
  const secret = 'ab'.repeat(32);
  const value = committedValue(secret, 0, 6);
  const record = (value: number) =>
    JSON.stringify({
      ...{ format: 1, secret, commitment: commitmentTo(secret), rollCount: 1 },
      log: [{ number: 4, rolls: [{ counter: 0, sides: 6, value }] }],
    });
  expect(await run('verify game.gz', { 'game.gz': gzipSync(record(value)) })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(new RegExp(`^Verified: 1 roll.*\n.*${commitmentTo(secret)}\n$`)),
  });
  expect(await run('verify game', { game: record((value % 6) + 1) })).toMatchObject({
    code: 1,
    stderr: `Roll 0, in entry 4, shows ${(value % 6) + 1}, but the secret gives ${value}.\n`,
  });
});

test.each([
  ['bakcup', "Unknown command 'bakcup'. Did you mean backup? See shamble --help."],
  ['doctor now', "Too many arguments for 'doctor'."],
  ['verify good', 'This is no file from /game export'],
])('shamble %s is refused in one line', async (line, message) => {
  const { code, stdout, stderr } = await run(line, { good: SHOVE });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr.split('\n')).toEqual([expect.stringContaining(message), '']);
});

test('--help lists every command, those of the games too', async () => {
  const { code, stdout } = await run('--help');
  const names = ['serve', 'practice', 'referee', 'simulate', 'verify', 'odds', 'army', 'doctor', 'backup', 'restore'];
  expect(code).toBe(0);
  expect(stdout.match(/(?<=^ {2})\w+/gm)).toEqual(expect.arrayContaining(names));
});
