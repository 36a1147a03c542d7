import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { range } from '../../src/util/lists.js';
import { FairQueue } from '../../src/workers/fair-queue.js';
import { OverLimit } from '../../src/workers/limits.js';

/** Jobs are labels, and run until they are ended. */
function startQueue() {
  const running = new Map<string, { resolve; reject }>();
  const queue = new FairQueue({
    run: (label) => new Promise((resolve, reject) => running.set(label, { resolve, reject })),
  });
  return {
    ask: (lane, server: string, label = `${server} ${lane}`) => queue.run(label, lane, server),
    running: async () => (await tick(), [...running.keys()]),
    end: async (label: string, how = 'resolve') => {
      await tick();
      running.get(label)![how](label);
      running.delete(label);
    },
  };
}

test('a person finds a thread at once, whatever bots and animations are waiting', async () => {
  const { ask, running } = startQueue();
  for (const n of range(24)) for (const lane of ['unattended', 'reply', 'animation']) void ask(lane, `busy${n}`);
  void ask('answer', 'quiet');
  expect(await running()).toEqual(['busy0 unattended', 'busy0 reply', 'busy0 animation', 'quiet answer']);
});

test('tables of bots hold one thread, so a bot that answers a person does not wait for them', async () => {
  const { ask, running } = startQueue();
  for (const n of range(24)) void ask('unattended', `busy${n}`);
  void ask('reply', 'quiet');
  expect(await running()).toEqual(['busy0 unattended', 'quiet reply']);
});

test('a freed thread goes to the most urgent job, though it came last', async () => {
  const { ask, running, end } = startQueue();
  for (const server of 'abcd') void ask('answer', server);
  for (const lane of ['unattended', 'animation', 'reply', 'answer']) void ask(lane, 'e');
  const started = [];
  for (const server of 'abcd') started.push((await end(`${server} answer`).then(running)).at(-1));
  expect(started).toEqual(['e answer', 'e reply', 'e animation', 'e unattended']);
});

test('servers take turns, however many jobs one of them has sent', async () => {
  const { ask, running, end } = startQueue();
  for (const label of ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1']) void ask('animation', label[0]!, label);
  const order = [];
  for (let [label] = await running(); label; [label] = await running()) order.push(await end(label).then(() => label));
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3', 'a4']);
});

test('a job that hangs holds up no other server, and one that fails frees its thread', async () => {
  const { ask, running, end } = startQueue();
  const failed = expect(ask('reply', 'a', 'hangs')).rejects.toBe('hangs');
  void ask('reply', 'a');
  void ask('reply', 'b');
  expect(await running()).toEqual(['hangs', 'b reply']);
  await end('hangs', 'reject');
  await failed;
  expect(await running()).toEqual(['b reply', 'a reply']);
});

test('a server may have only so many answers waiting', async () => {
  const { ask } = startQueue();
  for (const n of range(26)) void ask('answer', 'a', `${n}`);
  await expect(ask('answer', 'a')).rejects.toThrow(OverLimit);
});
