import { expect, onTestFinished, test, vi } from 'vitest';
import { paced } from '../../src/tables/pacing.js';

test('other work gets a turn after a slow stretch of a loop, and not after quick steps', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const done: unknown[] = [];
  setImmediate(() => done.push('other'));
  for await (const time of paced([1, 2, 30, 3])) {
    now += time;
    done.push(time);
  }
  expect(done).toEqual([1, 2, 30, 'other', 3]);
});
