import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededSource } from '../../src/engine/chance/dice.js';
import { games } from '../../src/games/list.js';
import type { Fault } from '../../src/practice/stand-in/faults.js';
import { visit } from '../../src/store/database.js';
import { DAY, MINUTE } from '../../src/util/time.js';
import { gatherCrowd } from '../support/crowd.js';
import { newDatabase, postgresTest } from '../support/databases.js';
import { boardCalling, boardsIn, playRound, startAgainstBot, startHost } from '../support/process.js';

const KILLS = Number(process.env.KILLS ?? 5);
const SEED = Number(process.env.SEED ?? 1);
/** A short run goes on killing until every game has come this far, so that each has something to lose. */
const LEAST = { confirmed: 8, turns: 2 };
const isBehind = ({ confirmed, turns }) => confirmed < LEAST.confirmed || turns < LEAST.turns;
const FAULTS: Fault[] = ['429', '500-before', '500-after', 'reset-before', 'reset-after'];
const isPost = ({ method, path }) => method === 'POST' && /^\/channels\/\d+\/messages$/.test(path);

/** The seed fixes the choices. Which request meets which still depends on the machine's timing. */
test(`over ${KILLS} kills or more, no confirmed order is lost or doubled, and each turn is posted once and in order`, {
  timeout: (3 + KILLS / 2) * MINUTE,
}, async () => {
  const source = seededSource(SEED);
  const roll = (sides: number) => source(sides, 'pick');
  let skipped = 0;
  const { discord, serve } = await startHost({ now: () => Date.now() + skipped, patienceMs: 20_000 });
  const gameIn = new Map(games.map(({ id }) => [discord.addChannel(id), id]));
  const channels = [...gameIn.keys()];
  const location = await newDatabase();
  const env = { DATABASE_URL: location.url, LOG_LEVEL: 'error', COMMANDS_PER_MINUTE: '100000' };
  const first = serve(env);
  await first.online();
  await first.end('SIGKILL');
  const crowd = await gatherCrowd(discord, location, gameIn);

  const met = { faults: 0, repeats: 0, drops: 0, killsInMidPost: 0 };
  discord.faults.repeatEvent = (type) => type === 'INTERACTION_CREATE' && roll(8) === 1 && ++met.repeats > 0;
  let kills = 0;
  for (; kills < KILLS || met.killsInMidPost === 0 || (await crowd.progress()).some(isBehind); kills++) {
    const bot = serve(env);
    // Counted in requests, so that a slow machine plays as much as a fast one. The first few are the login's.
    let requestsLeft = roll(70);
    const inMidPost = roll(3) === 1;
    discord.faults.onRequest = (request) => {
      if (--requestsLeft <= 0 && inMidPost && isPost(request)) {
        met.killsInMidPost++;
        void bot.end('SIGKILL');
        return 'reset-after';
      }
      if (requestsLeft === (inMidPost ? -40 : 0)) void sleep(roll(60)).then(() => bot.end('SIGKILL'));
      if (roll(120) === 1 && ++met.drops) discord.gateway.drop();
      return roll(10) === 1 && ++met.faults ? FAULTS[roll(FAULTS.length) - 1] : undefined;
    };
    const online = await bot.online().catch(() => false);
    if (online) await Promise.all(channels.map((channel) => crowd.play(channel, bot.ended)));
    expect(await bot.ended).toMatchObject({ signal: 'SIGKILL', stderr: '' });
    // Discord forgets its nonces, so that only the channel's history can prevent a second post.
    if (roll(2) === 1) skipped += 4 * MINUTE;
  }

  discord.faults.onRequest = () => undefined;
  await serve(env).online();
  const counts = await crowd.expectNothingLostOrDoubled();
  const byGame = await crowd.progress();
  console.log(JSON.stringify({ kills, ...counts, ...met, byGame }));
  expect(byGame.filter((each) => !isBehind(each)).map(({ game }) => game)).toEqual(games.map(({ id }) => id));
  expect(counts.confirmed).toBeGreaterThan(KILLS);
  expect(counts.turns).toBeGreaterThan(counts.games);
});

test('after a kill in mid-post, a restart on SQLite waits for no lease', async () => {
  const { discord, serve } = await startHost();
  const ada = discord.addUser('Ada');
  const location = await newDatabase();
  const env = { DATABASE_URL: location.url };
  const killed = serve(env);
  await killed.online();
  await startAgainstBot(discord, ada);
  const seen = boardsIn(discord).length;
  discord.faults.onRequest = (request) => (isPost(request) ? (void killed.end('SIGKILL'), 'reset-before') : undefined);
  ada.slash('do', { orders: 'end' }).catch(() => {});
  await killed.ended;

  // The post's lease is stretched to a day, so that a restart that waited for it would never post the board.
  const stretched = await visit(location, (db) =>
    db.outboxMessage.updateMany({ where: { attempts: { gt: 0 } }, data: { dueAt: new Date(Date.now() + DAY) } }),
  );
  expect(stretched.count).toBe(1);

  discord.faults.onRequest = () => undefined;
  const began = performance.now();
  await serve(env).online();
  await boardCalling(discord, ada, seen);
  console.log(`From the start of the process to the next board: ${Math.round(performance.now() - began)} ms`);
  await playRound(discord, ada);
});

postgresTest('two processes share PostgreSQL, and one is killed in mid-game', { timeout: 6 * MINUTE }, async () => {
  const { discord, serve } = await startHost({ patienceMs: 20_000 });
  const channels = [discord.channel, discord.addChannel('far', discord.addGuild('On shard 1'))];
  const location = await newDatabase('postgresql');
  const start = (SHARDS: string) => serve({ DATABASE_URL: location.url, SHARDS, SHARD_COUNT: '2', LOG_LEVEL: 'error' });
  const [near, far] = [start('0'), start('1')];
  await Promise.all([near.online(), far.online()]);
  expect(discord.gateway.connectedShards.sort()).toEqual([0, 1]);
  const crowd = await gatherCrowd(discord, location, new Map(channels.map((channel) => [channel, 'stomp'])));
  const boards = () => channels.map((channel) => boardsIn(discord, channel).length);
  /** Until each of these channels has two more boards. */
  const playOn = (...which: number[]) => {
    const before = boards();
    const until = discord.waitFor(() => which.every((index) => boards()[index]! >= before[index]! + 2), 2 * MINUTE);
    return Promise.all(which.map((index) => crowd.play(channels[index]!, until)));
  };
  await playOn(0, 1);
  await crowd.expectNothingLostOrDoubled();

  // The far process dies with a board saved and not posted, which only the other can now deliver.
  let held: number | undefined;
  discord.faults.onRequest = (request) => {
    if (!isPost(request) || !request.path.includes(channels[1]!.id)) return undefined;
    held ??= boards()[1];
    void far.end('SIGKILL');
    return '500-before';
  };
  await crowd.play(channels[1]!, far.ended);
  discord.faults.onRequest = () => undefined;
  await playOn(0);
  await discord.waitFor(() => boards()[1]! > held!, MINUTE);

  const farAgain = start('1');
  await farAgain.online();
  await playOn(0, 1);
  await crowd.expectNothingLostOrDoubled();
  for (const bot of [near, farAgain]) expect(await bot.end('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
});
