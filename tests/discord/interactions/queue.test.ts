import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { InteractionQueue } from '../../../src/discord/interactions/queue.js';
import { range } from '../../../src/util/lists.js';

afterEach(() => vi.useRealTimers());

/** A queue whose answers last until they are finished. */
function startQueue() {
  const queue = new InteractionQueue();
  const [running, said] = [new Map<string, () => void>(), [] as string[]];
  const placeFor = (person: string, server: string) =>
    queue.placeFor({ person, server, say: (doing) => Promise.resolve(void said.push(`${person}: ${doing}`)) });
  const lasting = (name: string) => () =>
    new Promise<void>((resolve) => running.set(name, resolve)).then(() => void running.delete(name));
  const ask = (name: string, person: string, server: string) => placeFor(person, server).take(lasting(name));
  const runningNow = () => setImmediate().then(() => [...running.keys()].sort());
  return { placeFor, lasting, ask, running, runningNow, said };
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

test('a server’s long jobs of a kind go one by one, hold up no command, and are refused past 25', async () => {
  const { placeFor, lasting, ask, runningNow } = startQueue();
  const slowly = (name: string, server: string, doing: string) => {
    const place = placeFor('ada', server);
    return place.take(() => place.slowly(doing, lasting(name)));
  };
  for (const n of range(25)) void slowly(`gif ${n}`, 'here', 'Drawing');
  await expect(slowly('one more', 'here', 'Drawing')).rejects.toThrow('25 such requests');
  void slowly('suggestion', 'here', 'Thinking');
  void slowly('other gif', 'there', 'Drawing');
  void ask('tap', 'ada', 'here');
  expect(await runningNow()).toEqual(['gif 0', 'other gif', 'suggestion', 'tap']);
});

test('only someone who has waited for their turn is told so', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { ask, runningNow, said } = startQueue();
  for (const person of ['ada', 'bea', 'cy']) void ask(person, person, 'here');
  await runningNow();
  vi.advanceTimersByTime(1500);
  expect(said).toEqual(['cy: Waiting for the requests ahead of this one']);
});
