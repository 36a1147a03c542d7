import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { controlsOf } from '../../src/practice/stand-in/user.js';
import { connect } from '../../src/store/database.js';
import { sqliteAt } from '../../src/store/location.js';
import { startDuel } from '../discord/helpers.js';
import { spawnShamble } from '../support/process.js';
import { scratchFolder } from '../support/services.js';
import { isBoardPost, labelsOf, startShamble } from '../support/shamble.js';

const PATIENCE = { timeout: 60_000, interval: 100 };
const STOMP = { game: 'stomp' };

/** The built practice table, driven as its page drives it. Players are numbered from 0. */
async function practise(folder: string, env = {}) {
  const running = spawnShamble(['practice'], { PRACTICE_PORT: '0', ...env }, folder);
  const [url] = await running.printed(/http:\/\/127\.0\.0\.1:\d+\//);
  const { players, channelId: main } = await (await fetch(`${url}view`)).json();
  const view = async (channel = main, player = 0) =>
    (await fetch(`${url}view?player=${players[player].id}&channel=${channel}`)).json();
  const act = async (body, player) => {
    const response = await fetch(`${url}act?player=${players[player].id}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    return (await response.json()).message;
  };
  const channels = async (kind) => (await view()).channels.filter((it) => it.kind === kind).map(({ id }) => id);
  return {
    ...running,
    main,
    view,
    channels,
    slash: (channel, name, values = {}, player = 0) => act({ kind: 'slash', channel, name, values }, player),
    click(message, label, player = 0) {
      const customId = controlsOf(message).find((it) => it.label === label).custom_id;
      return act({ kind: 'click', channel: message.channel_id, message: message.id, customId }, player);
    },
    texts: async (channel, player = 3) => (await view(channel, player)).messages.map(({ content }) => content),
    /** Waits for a public post with this button, and gives the newest. */
    async postWith(channel, label) {
      const look = async () => (await view(channel, 3)).messages.findLast((it) => labelsOf(it).includes(label));
      await expect.poll(look, PATIENCE).toBeDefined();
      return look();
    },
  };
}

/** Copies what a bot on the stand-in has stored to where the practice table looks. Its people have the players' ids. */
async function folderWith({ location }) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'data'));
  const db = await connect(location);
  await db.$executeRaw`VACUUM INTO ${join(folder, 'data/practice.db')}`;
  await db.$disconnect();
  return folder;
}

test.each(['SIGINT', 'SIGKILL'] as const)('after %s a lesson can be opened and ended', async (signal) => {
  const folder = scratchFolder();
  const before = await practise(folder);
  await before.click(await before.slash(before.main, 'help'), 'Learn Zombie Stomp');
  const [thread] = await before.channels('thread');
  const { content } = await before.postWith(thread, 'Nudge');
  await before.slash(thread, 'turn');
  const { channels } = await before.view();
  await before.end(signal);

  const after = await practise(folder);
  expect(await after.channels('thread')).toEqual([thread]);
  expect((await after.view()).channels.map(({ name }) => name)).toEqual(channels.map(({ name }) => name));
  const board = await after.postWith(thread, 'Take turn');
  expect(board.content).toContain(/^.*your turn.*$/m.exec(content)[0]);
  expect((await after.view(thread)).messages.every(isBoardPost)).toBe(true);
  expect(await (await fetch(board.attachments[0].url)).text()).toMatch(/JFIF/);
  expect(labelsOf(await after.click(board, 'Take turn'))).toContain('Suggest');

  await after.slash(after.main, 'game new', { ...STOMP, thread: true });
  expect(await after.channels('thread')).toEqual([thread, expect.not.stringContaining(thread)]);
  await after.click(await after.slash(thread, 'game abandon'), 'Abandon it');
  expect(labelsOf(await after.click(board, 'Take turn'))).toContain('Carry on');
});

test('a lobby comes back as one message that is kept up to date, and a game in a DM stays its player’s', async () => {
  const folder = scratchFolder();
  const before = await practise(folder);
  const [dm] = await before.channels('dm');
  await before.slash(before.main, 'game new', { ...STOMP, thread: true });
  await before.click(await before.slash(dm, 'help'), 'Learn Zombie Stomp');
  const [thread] = await before.channels('thread');
  await before.postWith(thread, 'Join');
  await before.end('SIGKILL');

  const after = await practise(folder);
  await after.click(await after.postWith(thread, 'Join'), 'Join', 1);
  const { players } = await after.view();
  await expect.poll(() => after.texts(thread), PATIENCE).toEqual([expect.stringContaining(players[1].id)]);
  await expect.poll(async () => (await after.view(dm)).messages.some(isBoardPost), PATIENCE).toBe(true);
  expect(await after.channels('thread')).toEqual([thread]);
  expect(await after.texts(dm, 1)).toEqual([]);
});

test('another database, or a deleted one, brings back nothing', async () => {
  const folder = scratchFolder();
  const first = await practise(folder);
  await first.slash(first.main, 'game new', { ...STOMP, thread: true });
  await first.end('SIGINT');
  const threadsWith = async (env = {}) => {
    const table = await practise(folder, env);
    const threads = await table.channels('thread');
    await table.end('SIGINT');
    return threads.length;
  };
  expect(await threadsWith({ PRACTICE_DATABASE_URL: 'file:data/other.db' })).toBe(0);
  expect(await threadsWith()).toBe(1);
  rmSync(join(folder, 'data/practice.db'));
  expect(await threadsWith()).toBe(0);
});

test('a game that paused because its thread was not kept has it back, with its open question', async () => {
  const { shamble, discord, ada, channel, announce } = await startDuel({ thread: true, start: Date.now() });
  await shamble.slash(ada, 'game share', { player: shamble.users[2].id });
  discord.world.deleteChannel(channel);
  await announce('Held back');

  const table = await practise(await folderWith(shamble));
  await table.click(await table.postWith(channel.id, 'Resume'), 'Resume');
  await table.click(await table.postWith(channel.id, 'Accept'), 'Accept', 2);
  expect(await table.texts(channel.id)).toContain('Held back');
  expect(labelsOf(await table.slash(channel.id, 'turn', {}, 2))).toContain('Suggest');
});

test('the board that comes back tells what the first one told, and no secret', async () => {
  const shamble = await startShamble({ start: Date.now() });
  const [ada, bea] = shamble.users;
  await shamble.startGame('rivals', { 'team-1': ada, 'team-2': bea }, { pace: 'none' });
  const [turn] = await shamble.services.store.history.turnsBetween((await shamble.table()).table.id, 1, 1);
  expect(turn.document).toContain('seenBy');

  const table = await practise(await folderWith(shamble));
  expect((await table.postWith(table.main, 'Take turn')).content).toBe(shamble.lastPost().content);
});

test('a game that cannot be read keeps its thread, and does not stop the others', async () => {
  const { shamble, ada, channel, id } = await startDuel({ thread: true, start: Date.now() });
  await shamble.slash(ada, 'game new', STOMP);
  const folder = await folderWith(shamble);
  const db = await connect(sqliteAt(join(folder, 'data/practice.db')));
  await db.gameTable.update({ where: { id }, data: { document: '{"format":1,"val' } });
  await db.$disconnect();

  const table = await practise(folder);
  const threads = await table.channels('thread');
  expect(threads).toHaveLength(2);
  await table.postWith(
    threads.find((thread) => thread !== channel.id),
    'Join',
  );
  expect(table.output.stdout + table.output.stderr).toContain('a table failed');
});
