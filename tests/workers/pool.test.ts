import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/util/time.js';
import { OverLimit } from '../../src/workers/limits.js';
import { Pool } from '../../src/workers/pool.js';

function newPool(script = './unruly-jobs.js') {
  const limits = { time: { patient: MINUTE, hasty: 200, draw: MINUTE, animate: 200 }, memory: 32 };
  const pool = new Pool({ threads: 1, script: new URL(script, import.meta.url), limits });
  onTestFinished(() => pool.close());
  return pool;
}

function startPool(script?: string) {
  const pool = newPool(script);
  return (input: string, name = 'patient') => pool.run({ name, input });
}

test('a thread does job after job, and a fault comes back as it was thrown', async () => {
  const run = startPool();
  const thread = await run('calm');
  await expect(run('throw')).rejects.toThrow('A fault');
  expect(await run('calm')).toBe(thread);
});

test.each([
  ['spin', 'hasty', 'That took more than 0.2 seconds, so I stopped it.'],
  ['hoard', 'patient', 'That needed more than 32 MB of memory, so I stopped it.'],
])('a job that would %s for ever is stopped, and the next gets a new thread', async (input, name, message) => {
  const run = startPool();
  const thread = await run('calm');
  await expect(run(input, name)).rejects.toEqual(new OverLimit(message));
  expect(await run('calm')).toBeGreaterThan(thread);
});

test('a script that cannot be loaded fails each job with the reason', async () => {
  const run = startPool('./missing.js');
  await expect(run('calm')).rejects.toThrow(/missing\.js/);
  await expect(run('calm')).rejects.toThrow(/missing\.js/);
});

test('a board that shared the thread of an animation that was stopped is drawn on the next', async () => {
  const pool = newPool();
  const thread = await pool.draw('calm');
  const [animation, board] = await Promise.allSettled([
    pool.run({ name: 'animate', input: 'endless' }),
    pool.draw('calm'),
  ]);
  expect(animation.reason).toEqual(new OverLimit('That took more than 0.2 seconds, so I stopped it.'));
  expect(board).toEqual({ status: 'fulfilled', value: await pool.draw('calm') });
  expect(board.value).toBeGreaterThan(thread);
});
