import { stat } from 'node:fs/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { paced } from '../../src/tables/pacing.js';

test('a slow loop that begins in answer to a request lets a due timer run after its first step', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const happened: string[] = [];
  await stat('.');
  setTimeout(() => happened.push('timer'));
  for await (const step of paced(['first', 'second'])) {
    happened.push(step);
    now += 100;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  }
  expect(happened).toEqual(['first', 'timer', 'second']);
});
