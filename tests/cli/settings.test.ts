import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { settingsFrom, settingsInFile, shardsOf } from '../../src/cli/settings.js';

const read = (text: string, encoding: BufferEncoding = 'utf8') =>
  settingsFrom(settingsInFile(Buffer.from(text, encoding)));

test.each([
  'DISCORD_TOKEN=abc.def\nGAMES_PER_SERVER=7',
  '\ufeffDISCORD_TOKEN=abc.def\r\nGAMES_PER_SERVER=7\r\n',
  'DISCORD_TOKEN=abc.def\rGAMES_PER_SERVER=7\r',
  '# Mine\n\n  DISCORD_TOKEN = "abc.def"  \nexport GAMES_PER_SERVER=\'7\' # a few\nLOG_LEVEL=\nPOSTGRES_PASSWORD=x',
  'DISCORD_TOKEN=Bot abc.def\u00a0\nGAMES_PER_SERVER: 7',
])('%j reads like a clean file', (text) => {
  expect(read(text)).toEqual({ ...settingsFrom({}), DISCORD_TOKEN: 'abc.def', GAMES_PER_SERVER: 7 });
});

test.each([
  ['abc.secret', '.env, line 1: expected NAME=value'],
  ['\nDISCORD_TOKEN secret', '.env, line 2: expected NAME=value'],
  ['discord_token=secret', 'there is no setting discord_token. Did you mean DISCORD_TOKEN?'],
  ['DATABSE_URL=file:secret', 'Did you mean DATABASE_URL?'],
  ['DISCORD_TOKEN=“secret”', 'DISCORD_TOKEN must be the token alone'],
  ['GAMES_PER_SERVER=1.000', 'GAMES_PER_SERVER must be a whole number'],
  ['COMMANDS_PER_MINUTE=0', 'COMMANDS_PER_MINUTE must be a whole number, 1 or more'],
  ['MONITOR_PORT=70000', 'MONITOR_PORT must be a port number'],
  ['PUBLIC_URL=secret.example.org', 'PUBLIC_URL must be an address such as'],
  ['PUBLIC_URL=http://secret.example.org', 'PUBLIC_URL must begin with https://'],
  ['PUBLIC_URL=http://127.0.0.1.secret.example.org', 'PUBLIC_URL must begin with https://'],
  ['PUBLIC_URL=https://me:secret@example.org', 'PUBLIC_URL must have no name, password'],
  ['PUBLIC_URL=https://example.org/?secret', 'PUBLIC_URL must have no name, password'],
  ['SHARDS=0-3', 'SHARDS must be shard numbers, such as 0,1'],
  ['LOG_LEVEL=loud', 'LOG_LEVEL must be debug, info'],
])('%j is refused, without its value', (text, message) => {
  expect(() => read(text)).toThrow(message);
  expect(() => read(text)).not.toThrow('secret');
});

test.each([
  ['HTTPS://Example.org', 'https://example.org/'],
  ['https://example.org/shamble', 'https://example.org/shamble/'],
  ['http://localhost:4748/', 'http://localhost:4748/'],
  ['http://[::1]:4748', 'http://[::1]:4748/'],
])('the touch board at %s is served on loopback', (given, PUBLIC_URL) => {
  expect(read(`PUBLIC_URL=${given}`)).toMatchObject({ PUBLIC_URL, WEB_HOST: '127.0.0.1' });
});

test('a file that PowerShell saved as UTF-16 is named as such', () => {
  expect(() => read('\ufeffDISCORD_TOKEN=abc', 'utf16le')).toThrow('.env is not UTF-8 text');
});

test('the example gives the defaults, and every setting in it exists', () => {
  const example = readFileSync('.env.example', 'utf8');
  expect(read(example)).toEqual(settingsFrom({}));
  const given = settingsInFile(Buffer.from(example.replace(/^# (?=[A-Z_]+=)/gm, '')));
  expect(Object.keys(settingsFrom(given))).toEqual(expect.arrayContaining(Object.keys(given)));
});

test('a process serves every shard, or those that it is given', () => {
  expect(shardsOf(read('SHARD_COUNT=3'))).toEqual({ ids: [0, 1, 2], count: 3 });
  for (const list of ['2, 3', '[2,3]']) expect(shardsOf(read(`SHARD_COUNT=4\nSHARDS=${list}`)).ids).toEqual([2, 3]);
  expect(() => shardsOf(read('SHARDS=1'))).toThrow('must be below SHARD_COUNT (1)');
});
