import { DiscordAPIError } from 'discord.js';
import { expect, test } from 'vitest';
import { openLog } from '../../src/cli/log.js';
import { commitOf } from '../store/rows.js';
import { newDatabase, storeAt } from '../support/databases.js';

function lineFor(err: unknown) {
  const lines: string[] = [];
  openLog('info', { write: (line) => lines.push(line) }).error({ err, table: 'a1' }, 'it failed');
  expect(lines).toHaveLength(1);
  return lines[0]!;
}

test('an error from Discord keeps its code, and loses its token and its request', () => {
  const url = 'https://discord.com/api/v10/webhooks/123/SECRET/messages/@original';
  const body = { body: { content: 'Your hand: SECRET' } };
  const line = lineFor(
    new DiscordAPIError({ code: 10015, message: 'Unknown Webhook' }, 10015, 404, 'PATCH', url, body),
  );
  expect(JSON.parse(line)).toMatchObject({
    level: 'error',
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    msg: 'it failed',
    table: 'a1',
    err: { code: 10015, status: 404, message: 'Unknown Webhook', stack: expect.stringContaining('log.test.ts') },
  });
  expect(line).not.toContain('SECRET');
});

test('an error from Prisma loses the data of its query', async () => {
  const { tables } = await storeAt(await newDatabase());
  const hand = ['hidden', 'hand'].join(' ');
  const error = await tables.commit(commitOf('a', 0, { table: { document: hand, phase: 7 } })).catch((err) => err);
  expect(error.message).toContain(hand);
  expect(lineFor(error)).not.toContain(hand);
});

test.each([
  ['Bot %s is wrong', ['a'.repeat(26), 'b'.repeat(6), 'c'.repeat(38)].join('.')],
  ['POST /interactions/123/%s/callback failed', 'aW50ZXJhY3Rpb24'],
  ['Bad secret %s', 'ab'.repeat(32)],
  ['No postgresql://shamble:%s@localhost/shamble', 'p@ss'],
])('the secret in "%s" is taken out of the message and the stack', (text, secret) => {
  const line = lineFor(new Error(text.replace('%s', secret)));
  expect(JSON.parse(line).err.message).toBe(text.replace('%s', '…'));
  expect(line).not.toContain(secret);
});
