import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { InteractionQueue } from '../../../src/discord/interactions/queue.js';
import { range } from '../../../src/util/lists.js';

afterEach(() => vi.useRealTimers());

/** A queue whose answers last until they are finished. */
function startQueue() {
  const stopping = new AbortController();
  const queue = new InteractionQueue(stopping.signal);
  const [running, said] = [new Map<string, () => void>(), [] as string[]];
  const placeFor = (person: string, server: string) =>
    queue.placeFor({ person, server, say: (doing) => void said.push(`${person}: ${doing}`) });
  const lasting = (name: string) => () =>
    new Promise<void>((resolve) => running.set(name, resolve)).then(() => void running.delete(name));
  const ask = (name: string, person: string, server: string) => placeFor(person, server).take(lasting(name));
  const slowly = (name: string, person: string, server: string, doing = 'Drawing') => {
    const place = placeFor(person, server);
    return place.take(() => place.slowly(doing, lasting(name)));
  };
  const runningNow = () => setImmediate().then(() => [...running.keys()].sort());
  return { placeFor, ask, slowly, running, runningNow, said, stopping };
}

test('a flood from one person, or from a whole server, leaves room for the others', async () => {
  const { ask, running, runningNow } = startQueue();
  for (const n of range(60)) void ask(`ada ${n}`, 'ada', 'loud');
  for (const n of range(60)) void ask(`fan ${n}`, `fan ${n}`, 'crowded');
  void ask('bea', 'bea', 'loud');
  void ask('cy', 'cy', 'quiet');
  expect(await runningNow()).toEqual(['ada 0', 'bea', 'cy', 'fan 0', 'fan 1']);
  running.get('ada 0')!();
  expect(await runningNow()).toEqual(['ada 1', 'bea', 'cy', 'fan 0', 'fan 1']);
});

test('an answer that fails gives up its place', async () => {
  const { placeFor } = startQueue();
  await expect(placeFor('ada', 'here').take(() => Promise.reject(new Error('No')))).rejects.toThrow('No');
  expect(await placeFor('ada', 'here').take(() => Promise.resolve('Yes'))).toBe('Yes');
});

test('a server’s long jobs of a kind go one by one, and hold up no command', async () => {
  const { ask, slowly, runningNow } = startQueue();
  for (const person of ['ada', 'bea']) void slowly(`${person}’s gif`, person, 'here');
  void slowly('suggestion', 'ada', 'here', 'Thinking');
  void slowly('other gif', 'cy', 'there');
  void ask('tap', 'ada', 'here');
  expect(await runningNow()).toEqual(['ada’s gif', 'other gif', 'suggestion', 'tap']);
});

test('a person’s 26th long job is refused, and someone else’s first goes ahead of their second', async () => {
  const { slowly, running, runningNow } = startQueue();
  for (const n of range(25)) void slowly(`gif ${n}`, 'ada', 'here');
  await expect(slowly('one more', 'ada', 'here')).rejects.toThrow('25 such requests of yours');
  void slowly('bea’s gif', 'bea', 'here');
  expect(await runningNow()).toEqual(['gif 0']);
  running.get('gif 0')!();
  expect(await runningNow()).toEqual(['bea’s gif']);
});

test('a stop lets the long job that has begun finish, and refuses those that wait', async () => {
  const { slowly, running, runningNow, stopping } = startQueue();
  const jobs = Promise.allSettled(['first', 'second'].map((name) => slowly(name, 'ada', 'here')));
  await runningNow();
  stopping.abort();
  running.get('first')!();
  expect(await jobs).toMatchObject([
    { status: 'fulfilled' },
    { reason: { message: expect.stringMatching(/stopped/) } },
  ]);
});

test('only someone who has waited for their turn is told so', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { ask, runningNow, said } = startQueue();
  for (const person of ['ada', 'bea', 'cy']) void ask(person, person, 'here');
  await runningNow();
  vi.advanceTimersByTime(1500);
  expect(said).toEqual(['cy: Waiting for the requests ahead of this one']);
});
