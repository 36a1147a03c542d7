import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ControlIds } from '../../src/discord/interactions/control-ids.js';
import { range } from '../../src/util/lists.js';
import { HOUR, MINUTE } from '../../src/util/time.js';
import { FairQueue } from '../../src/workers/fair-queue.js';
import runJob from '../../src/workers/jobs.js';
import { OverLimit } from '../../src/workers/limits.js';
import { DUEL } from '../support/duel.js';
import { onThisThread } from '../support/services.js';
import { labelsOf, startShamble } from '../support/shamble.js';

const until = (check: () => unknown) => expect.poll(check, { timeout: MINUTE, interval: 10 });

/** The bot with its real queue. Jobs that are `stuck` keep their threads until they are released. */
async function startLoaded(isStuck: (job, lane: string) => boolean, channels = 0) {
  const { promise: released, release } = gate();
  const stuck: unknown[] = [];
  const queue = new FairQueue({
    run: (job) => (stuck.includes(job) ? released : Promise.resolve()).then(() => runJob(job)),
  });
  const run = (job, lane, server) => {
    if (isStuck(job, lane)) stuck.push(job);
    return queue.run(job, lane, server);
  };
  const shamble = await startShamble({
    services: { workers: { ...onThisThread, run } },
    channels: range(channels).map((n) => `table-${n}`),
  });
  onTestFinished(release);
  return { shamble, stuck, release };
}

function gate() {
  let release = () => {};
  return { promise: new Promise<void>((resolve) => (release = resolve)), release };
}

test('while more tables of bots think than are worked on at once, Suggest, a bot’s reply and a reminder all come', async () => {
  const { shamble, stuck } = await startLoaded((_, lane) => lane === 'unattended', 10);
  const [ada, host] = shamble.users;
  await shamble.slash(ada, 'game new', DUEL);
  await shamble.slash(ada, 'game bot', { seat: 'zombies' });
  await shamble.slash(ada, 'game start');
  for (const channel of shamble.channels) {
    host.channel = channel;
    await host.slash('game new', { ...DUEL, seat: 'none' });
    for (const seat of ['zombies', 'survivor-1']) await host.slash('game bot', { seat });
    await host.slash('game start');
  }
  await until(() => stuck.length).toBe(10);

  const { message: panel } = await ada.slash('turn');
  expect(labelsOf((await ada.click(panel!, /Suggest/)).message!)).toContain('Accept');

  await ada.slash('do', { orders: 'end' });
  await until(() => shamble.boards().length).toBe(2);

  const pings = shamble.pingsOf(ada).length;
  const now = shamble.clock.now + 13 * HOUR;
  await shamble.services.store.uptime.beat({ shard: 0, shardCount: 1, aliveAt: new Date(now) });
  shamble.clock.now = now;
  await until(() => shamble.pingsOf(ada).length).toBe(pings + 1);

  for (const channel of shamble.channels)
    await shamble.services.store.tables.closeDamaged((await shamble.table(channel.id)).table.id);
});

test('while more animations are made than commands are worked on at once, /games answers, and each wait says so', async () => {
  const { shamble, stuck, release } = await startLoaded(({ name }) => name === 'animate');
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'game new', DUEL);
  await shamble.slash(bea, 'game join');
  await shamble.slash(ada, 'game start');
  const notes: string[] = [];
  shamble.discord.faults.onRequest = ({ body }) => void (body?.content?.startsWith('⏳') && notes.push(body.content));

  const replays = range(9).map(() => ada.slash('replay', { animate: true }));
  await until(() => stuck.length).toBe(1);
  expect((await bea.slash('games')).message!.content).toMatch(/Zombie Stomp/);
  await until(() => notes).toEqual(range(9).map(() => '⏳ Making the animation. This is taking a while.'));
  // The others have not even been made ready, which takes the bot's own time and memory.
  expect(stuck).toHaveLength(1);

  release();
  for (const { message } of await Promise.all(replays))
    expect(message).toMatchObject({
      content: expect.stringMatching(/turn by turn/),
      attachments: [{ filename: 'replay.gif' }],
    });
});

test('files are read by a worker, and the builder takes the place of the note about the wait', async () => {
  const { shamble, stuck, release } = await startLoaded(({ name }) => name.startsWith('read'));
  const [ada, bea] = shamble.users;
  let notes = 0;
  shamble.discord.faults.onRequest = ({ body }) =>
    void (notes += Number(body?.content === '⏳ Reading the file. This is taking a while.'));
  const army = {
    name: 'army.yaml',
    bytes: strToU8('codex: militia\nunits: [{ name: boss, models: [{ model: captain }] }]'),
  };
  const answers = [ada.slash('army import', { file: army }), bea.slash('game new', DUEL)];
  await until(() => [stuck.length, notes]).toEqual([1, 2]);
  release();
  const [builder, lobby] = (await Promise.all(answers)).map(({ message }) => message!.content);
  expect(builder).toMatch(/40 of 500/);
  expect(lobby).toMatch(/lobby is open/);
});

test('a job that passes a limit is answered with that limit, and changes nothing', async () => {
  const run = () => Promise.reject(new OverLimit('That needed more than 256 MB of memory, so I stopped it.'));
  const shamble = await startShamble({ services: { workers: { ...onThisThread, run } } });
  const [ada] = shamble.users;
  const file = { name: 'list.rosz', bytes: zipSync({ 'list.json': strToU8('{}') }) };
  for (const answer of [await shamble.slash(ada, 'army import', { file }), await shamble.slash(ada, 'game new', DUEL)])
    expect(answer.content).toBe('That needed more than 256 MB of memory, so I stopped it. Nothing was changed.');
  expect(shamble.posts()).toEqual([]);
  expect(await shamble.services.store.players.loadoutsOf(ada.id)).toEqual([]);
});

test('a board that a person asks for is drawn ahead of a backlog of posts', async () => {
  const { promise: released, release } = gate();
  const asked: unknown[] = [];
  const draw = async (board) => {
    asked.push(board.framing);
    await released;
    return onThisThread.draw(board);
  };
  const shamble = await startShamble({
    services: { workers: { ...onThisThread, draw } },
    channels: range(6).map((n) => `table-${n}`),
  });
  onTestFinished(release);
  const [ada] = shamble.users;
  for (const channel of shamble.channels) {
    ada.channel = channel;
    await ada.slash('game new', { ...DUEL, seat: 'zombies' });
    await ada.slash('game bot', { seat: 'survivor-1' });
    await ada.slash('game start');
  }
  await until(() => asked.length).toBe(2);
  const answer = ada.slash('board');
  await until(() => asked.length).toBe(3);
  release();
  await answer;
  await until(() => asked.length).toBe(7);
  expect(asked.map(Boolean)).toEqual([false, false, true, false, false, false, false]);
});

test('a picture that is slow to come says so, and then takes the place of that note', async () => {
  const { promise: released, release } = gate();
  let isSlow = false;
  const draw = (board) => (isSlow ? released : Promise.resolve()).then(() => onThisThread.draw(board));
  const shamble = await startShamble({ services: { workers: { ...onThisThread, draw } } });
  onTestFinished(release);
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'game new', DUEL);
  await shamble.slash(bea, 'game join');
  await shamble.slash(ada, 'game start');
  isSlow = true;
  const answer = ada.slash('board');
  const shown = () => shamble.discord.messagesIn(shamble.discord.channel, ada).at(-1)!.content;
  await until(shown).toBe('⏳ Drawing the board. This is taking a while.');
  release();
  expect((await answer).message).toMatchObject({ content: expect.not.stringContaining('⏳'), attachments: [{}] });
});

test('a fault of the database is not passed off as one of the picture', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'game new', DUEL);
  await shamble.slash(bea, 'game join');
  await shamble.slash(ada, 'game start');
  const keep = vi.spyOn(ControlIds.prototype, 'keep').mockRejectedValueOnce(new Error('Disk full'));
  onTestFinished(() => keep.mockRestore());
  expect((await shamble.slash(ada, 'board')).content).toMatch(/^Something went wrong/);
  expect(shamble.errors.splice(0)).toEqual([expect.stringContaining('a command failed')]);
});

test('a panel whose picture cannot be drawn still has its buttons, and they play', async () => {
  let isBroken = false;
  const draw = (board) => (isBroken ? Promise.reject(new Error('No ink')) : onThisThread.draw(board));
  const shamble = await startShamble({ services: { workers: { ...onThisThread, draw } } });
  const [ada] = shamble.users;
  await shamble.slash(ada, 'game new', DUEL);
  await shamble.slash(ada, 'game bot', { seat: 'zombies' });
  await shamble.slash(ada, 'game start');
  const drawn = await shamble.slash(ada, 'turn');
  isBroken = true;
  const panel = await shamble.click(ada, drawn, /Suggest/);
  expect(panel).toMatchObject({ content: expect.stringContaining('I could not draw the picture'), attachments: [] });
  expect(shamble.errors.splice(0)).toEqual([expect.stringContaining('No ink')]);
  isBroken = false;
  const { table } = await shamble.table();
  await shamble.click(ada, panel, 'Accept');
  expect((await shamble.table()).table.counts.entries).toBeGreaterThan(table.counts.entries);
});
