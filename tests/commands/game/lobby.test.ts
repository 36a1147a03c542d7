import { expect, test } from 'vitest';
import { commands, controls } from '../../../src/commands/list.js';
import { commandDefinitions } from '../../../src/discord/interactions/definitions.js';
import { DAY } from '../../../src/util/time.js';
import { playByButtons } from '../../support/by-buttons.js';
import { labelsOf, startShamble } from '../../support/shamble.js';
import { stompTable } from '../../support/stomp.js';

test('no verb takes the name of another command, and the picker says how many play and for how long', () => {
  expect(new Set(commands.map(({ name }) => name)).size).toBe(commands.length);
  expect(new Set(controls.map(({ name }) => name)).size).toBe(controls.length);
  expect(JSON.stringify(commandDefinitions())).toMatch(/Zombie Stomp · 2–4 players · about \d+ turns each/);
});

test('no command has the name of one of Discord’s own, which would post what follows it to the channel', () => {
  const builtIn = ['me', 'msg', 'nick', 'shrug', 'spoiler', 'tableflip', 'unflip', 'thread', 'tts', 'gif', 'sticker'];
  expect(commands.filter(({ name }) => builtIn.includes(name.split(' ')[0]!))).toEqual([]);
});

test('a lobby is one message that follows who sits where', async () => {
  const shamble = await startShamble();
  const [host, friend, stranger] = shamble.users;
  await shamble.slash(host, 'game new', { game: 'stomp', seat: 'none', pace: 'relaxed', options: 'bites=2' });
  const lobby = () => shamble.posts()[0]!;
  expect(lobby().content).toMatch(/relaxed, 72 hours a turn.*`bites: 2`/s);

  await friend.select(lobby(), 'survivor-1');
  expect((await shamble.slash(stranger, 'game join', { seat: 'Ann' })).content).toMatch(/is taken/);
  expect((await shamble.click(friend, lobby(), 'Start')).content).toMatch(/^Only the host/);
  expect((await shamble.click(host, lobby(), 'Start')).content).toMatch(/^Nobody plays Zombies yet/);
  const snapshot = lobby();
  await Promise.all([host.click(snapshot, 'Add bot'), host.click(snapshot, 'Add bot')]);
  await shamble.click(stranger, lobby(), 'Join');
  await shamble.click(stranger, lobby(), 'Leave');
  expect(lobby().content).toContain(`- **Zombies**: normal bot\n- **Ann**: <@${friend.id}>\n- **Ben**: empty`);
  expect(shamble.posts()).toHaveLength(1);

  await shamble.click(host, lobby(), 'Start');
  expect(labelsOf(lobby())).toEqual(['Rules']);
  expect(await shamble.awaited()).toBe(friend);
  expect(shamble.pingsOf(host)).toEqual([]);
});

test('a mistake in /game new opens no lobby and no thread', async () => {
  const shamble = await startShamble();
  const attempt = async (values: object) =>
    (await shamble.slash(shamble.users[0], 'game new', { game: 'stomp', thread: true, ...values })).content;
  const file = (text: string) => ({ scenario: { name: 'a.yaml', bytes: Buffer.from(text) } });
  expect(await attempt({ options: 'bites: many' })).toMatch(/^Option bites/);
  expect(await attempt({ preset: 'easy' })).toMatch(/has original and balanced/);
  expect(await attempt({ seat: 'king' })).toMatch(/is no seat here/);
  expect(await attempt(file('game: stomp\npieces:\n  - { kind: ghost }'))).toMatch(/^line 3, pieces.0.kind/m);
  expect(await attempt(file('#'.repeat(300_000)))).toMatch(/the limit is 256 KB/);
  expect([...shamble.posts(), ...shamble.discord.threads]).toEqual([]);
});

test('a second game opens in a thread, and a lobby that never starts expires', async () => {
  const { shamble, guest, say } = await stompTable(undefined, { pace: 'none' });
  const answer = await say(guest, 'game new', { game: 'stomp' });
  const [thread] = shamble.discord.threads;
  expect(answer).toContain(`<#${thread!.id}>`);
  await shamble.pass(7 * DAY);
  expect(shamble.posts(thread!.id).map(({ content }) => content)).toEqual([
    expect.stringMatching(/lobby is closed/),
    expect.stringMatching(/expired/),
  ]);
  expect((await shamble.table()).table.phase).toBe('running');
});

test('whoever resigns hands the seat to its bot, and bots in a row share one post', async () => {
  const { shamble, ann, zed, ben, say } = await stompTable();
  await say(zed, 'game resign');
  await say(ben, 'game leave');
  const before = shamble.boards().length;
  const ended = await shamble.slash(ann, 'end');
  expect((await shamble.click(ann, ended, 'Take turn')).content).toContain('**Ann**: your turn');
  const posts = shamble.boards().slice(before);
  expect(posts.map(({ content }) => content.match(/^\*\*\w+\*\* \(bot\)/gm)?.length)).toEqual([undefined, 2]);
  expect(posts[1]!.content).toContain(`<@${ann.id}>, your turn`);
});

test('abandoning asks first, needs the host or Manage Threads, and frees the channel', async () => {
  const { shamble, ann, zed, guest, say } = await stompTable();
  expect(await say(zed, 'game abandon')).toMatch(/^Only the host/);
  await shamble.click(ann, await shamble.slash(ann, 'game abandon'), 'Keep playing');
  expect((await shamble.table()).table.phase).toBe('running');
  guest.moderator = true;
  await shamble.click(guest, await shamble.slash(guest, 'game abandon'), 'Abandon it');
  expect(shamble.lastPost().content).toContain((await shamble.table()).table.secret);
  expect(await say(zed, 'game new', { game: 'stomp' })).toMatch(/^The lobby is open\./);
});

test('/help starts one lesson in a tap, and then a game, also in a DM', async () => {
  const shamble = await startShamble();
  const [learner, hermit] = shamble.users;
  const help = await shamble.slash(learner, 'help');
  const answers = await Promise.all([1, 2].map(() => learner.click(help, 'Learn Zombie Stomp')));
  expect(answers.map(({ message }) => message!.content.includes('Your lesson is in'))).toContain(true);
  expect(shamble.discord.threads).toHaveLength(1);
  await shamble.settle();
  expect(await shamble.awaited(shamble.discord.threads[0]!.id)).toBe(learner);

  hermit.channel = hermit.dm;
  let panel = await shamble.slash(hermit, 'help');
  for (const label of ['Learn Zombie Stomp', 'Leave lesson', 'Play the bots'])
    panel = await shamble.click(hermit, panel, label);
  await playByButtons(shamble, { channel: hermit.dm.id });
});
