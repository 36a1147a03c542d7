import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startBot } from '../../src/discord/bot.js';
import { JobRunner } from '../../src/discord/job-runner.js';
import { StandIn } from '../../src/practice/stand-in/stand-in.js';
import { leaseDueTables } from '../../src/tables/clocks/scheduler.js';
import { range } from '../../src/util/lists.js';
import { HOUR, MINUTE, SECOND } from '../../src/util/time.js';
import runJob from '../../src/workers/jobs.js';
import { commitOf } from '../store/rows.js';
import { newDatabase, storeAt } from '../support/databases.js';
import { DUEL } from '../support/duel.js';
import { onThisThread, testServices } from '../support/services.js';
import { startShamble } from '../support/shamble.js';
import { startDuel } from './helpers.js';

const longAgo = new Date(0);

test('games that cannot be read hold up neither the turns nor the posts of another', async () => {
  const { shamble, discord, ada, table } = await startDuel();
  const broken = { dueAt: longAgo, guildId: discord.guild.id };
  for (const n of range(40)) await shamble.services.store.tables.commit(commitOf(`broken ${n}`, 0, { table: broken }));
  await shamble.slash(ada, 'do', { orders: 'end' });
  expect(shamble.boards()).toHaveLength(2);
  // Bea runs out of time, and the bot plays for her.
  for (const hours of [12, 8, 4]) {
    shamble.clock.now += hours * HOUR;
    await shamble.services.store.uptime.beat({ shard: 0, shardCount: 1, aliveAt: new Date(shamble.clock.now) });
    await shamble.settle();
  }
  expect(shamble.boards()).toHaveLength(3);

  discord.removeBotFrom(discord.guild);
  await expect.poll(async () => (await table()).phase, { timeout: MINUTE }).toBe('paused');
  await shamble.settle();
  const logged = shamble.errors.splice(0).map((line) => JSON.parse(line));
  expect(new Set(logged.map(({ table }) => table))).toEqual(new Set(range(40).map((n) => `broken ${n}`)));
});

test('the games of a silent shard wait, and however many they are, others do not', async () => {
  const { clock, servicesOn } = testServices();
  const store = await storeAt(await newDatabase());
  await store.uptime.beat({ shard: 1, shardCount: 2, aliveAt: new Date(clock.now - MINUTE) });
  const onShard = (shard: number, dueAt: Date) => ({ table: { guildId: `${shard << 22}`, dueAt } });
  for (const n of range(20)) await store.tables.commit(commitOf(`far ${n}`, 0, onShard(1, longAgo)));
  await store.tables.commit(commitOf('near', 0, onShard(0, new Date(clock.now))));
  expect(await leaseDueTables(servicesOn(store), 4)).toHaveLength(1);
});

test('a bot that thinks for longer than a lease keeps its table', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  let finish = () => {};
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const think = vi.fn((job) => finished.then(() => runJob(job)));
  const shamble = await startShamble({
    services: { workers: { ...onThisThread, run: (job) => (job.name === 'think' ? think(job) : runJob(job)) } },
  });
  const [ada] = shamble.users;
  await shamble.slash(ada, 'game new', DUEL);
  await shamble.slash(ada, 'game bot', { seat: 'zombies' });
  await shamble.slash(ada, 'game start');
  await ada.slash('do', { orders: 'end' });
  while (think.mock.calls.length === 0) await sleep(10);

  shamble.clock.now += 15 * SECOND;
  await vi.advanceTimersByTimeAsync(15 * SECOND);
  const due = await shamble.services.store.tables.due(new Date(shamble.clock.now + 10 * SECOND), 1);
  finish();
  expect(due).toEqual([]);
});

test('a job that fails at once is not tried again until the next look', async () => {
  const [job, onError] = [vi.fn(() => Promise.reject(new Error('The disk is full'))), vi.fn()];
  const runner = new JobRunner(1, () => Promise.resolve([job]), onError);
  runner.start();
  await runner.drain();
  await runner.stop();
  expect(onError).toHaveBeenCalledOnce();
});

test('time without the gateway is charged to nobody, from the first command after it', async () => {
  const { shamble, discord, ada, table } = await startDuel();
  const { left } = (await table()).waits[0]!.clock;
  discord.gateway.drop();
  await expect.poll(() => shamble.bot.isConnected(), { interval: 5, timeout: MINUTE }).toBe(false);
  shamble.clock.now += 5 * HOUR;
  await discord.ready();
  await shamble.slash(ada, 'do', { orders: 'move a1 a2' });
  expect((await table()).waits[0]!.clock.left).toBe(left);
});

/** The bot behind a proxy, for faults that the stand-in does not have. `intercept` says whether it has answered. */
async function startBehindProxy(intercept) {
  const { clock, servicesOn } = testServices();
  const discord = await StandIn.start();
  const { origin, host } = new URL(discord.apiUrl);
  const proxy = createServer((request, response) => {
    if (intercept(request, response)) return;
    const options = { method: request.method, headers: { ...request.headers, host } };
    request.pipe(
      forward(origin + request.url, options, (up) => up.pipe(response.writeHead(up.statusCode!, up.headers))),
    );
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const services = servicesOn(await storeAt(await newDatabase()));
  const bot = await startBot(services, {
    token: discord.token,
    apiUrl: `http://127.0.0.1:${proxy.address().port}/api`,
  });
  onTestFinished(async () => {
    await bot.stop();
    proxy.close().closeAllConnections();
    await discord.close();
  });
  return { discord, bot, services, clock, ada: discord.addUser('Ada') };
}

test('a long rate limit puts a post off, and keeps no delivery waiting for it', async () => {
  const { bot, services, clock, ada } = await startBehindProxy(
    ({ url }, response) => url.includes('/channels/') && response.writeHead(429, { 'Retry-After': 600 }).end(),
  );
  await ada.slash('game new', { game: 'stomp' });
  await bot.settled();
  const dueAfter = (seconds: number) => services.store.outbox.tablesDue(new Date(clock.now + seconds * SECOND), 9);
  expect(await dueAfter(599)).toEqual([]);
  expect(await dueAfter(601)).toHaveLength(1);
});

test('an answer survives a connection that is closed just as it is used', async () => {
  const closed = new Set<string>();
  const { ada } = await startBehindProxy(({ url, socket }) => {
    if (!/callback|original/.test(url) || closed.has(url)) return false;
    closed.add(url);
    return socket.end();
  });
  expect((await ada.slash('game new', { game: 'stomp' })).message!.content).toMatch(/lobby is open/);
  expect(closed.size).toBe(2);
});
