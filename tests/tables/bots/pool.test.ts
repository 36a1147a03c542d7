import { expect, onTestFinished, test } from 'vitest';
import { BotPool } from '../../../src/tables/bots/pool.js';

function startPool(patience) {
  const botPool = new BotPool(new URL('./fake-worker.js', import.meta.url), patience);
  onTestFinished(() => botPool.close());
  return async (gameId: string) => (await botPool.think({ gameId }))[0];
}

test('one thread answers question after question, and is replaced when it fails', async () => {
  const threadFor = startPool({ overtakeAfter: 60_000, giveUpAfter: 60_000 });
  const [first, second] = await Promise.all([threadFor('calm'), threadFor('calm')]);
  expect(second).toBe(first);
  await expect(threadFor('throwing')).rejects.toThrow('A fault');
  expect(await threadFor('calm')).toBeGreaterThan(first);
});

test('a bot that never answers holds up no other', async () => {
  const threadFor = startPool({ overtakeAfter: 50, giveUpAfter: 60_000 });
  const stuck = threadFor('silent').catch(() => 'given up');
  expect(await Promise.race([stuck, threadFor('calm')])).toBeTypeOf('number');
});

test('a bot that never answers is given up', async () => {
  await expect(startPool({ overtakeAfter: 50, giveUpAfter: 50 })('silent')).rejects.toThrow('aborted');
});
