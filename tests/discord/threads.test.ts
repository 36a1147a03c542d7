import { expect, test } from 'vitest';
import { HOUR } from '../../src/util/time.js';
import { DUEL } from '../support/duel.js';
import { startShamble } from '../support/shamble.js';
import { failNext, startDuel } from './helpers.js';

const isWelcome = ({ path }) => path.includes('/thread-members/');
const membersOf = (thread) => [...(thread.members ?? [])];

/** Ada's lobby in a thread, at noon in London. It is one in the morning for Bea. */
async function openThreadLobby() {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.slash(bea, 'my timezone', { zone: 'Pacific/Auckland' });
  await shamble.slash(ada, 'game new', { ...DUEL, thread: true });
  const [thread] = shamble.discord.threads;
  for (const user of shamble.users) user.channel = thread;
  return { shamble, thread, ada, bea };
}

test('people are added to the thread once each, as they sit down or come in later', async () => {
  const { shamble, channel, ada, bea } = await startDuel({ thread: true });
  expect(membersOf(channel)).toEqual([ada.id, bea.id]);
  const [cy, welcomes] = [shamble.users[2], failNext(shamble, isWelcome)];
  await shamble.slash(bea, 'game share', { player: cy });
  expect(welcomes).toEqual([]);
  shamble.discord.world.updateThread(channel, { archived: true });
  await shamble.click(cy, shamble.lastPost(channel.id), 'Accept');
  await shamble.slash(ada, 'do', { orders: 'end' });
  expect(welcomes).toHaveLength(1);
  expect(membersOf(channel)).toEqual([ada.id, bea.id, cy.id]);
});

test('someone who sits down at night is added in the morning, across a restart and into an archived thread', async () => {
  const { shamble, thread, ada, bea } = await openThreadLobby();
  await shamble.slash(bea, 'game join', { seat: 'zombies' });
  await shamble.restart(HOUR);
  await shamble.pass(4 * HOUR);
  expect([membersOf(thread), shamble.pingsOf(bea)]).toEqual([[ada.id], []]);
  shamble.discord.world.updateThread(thread, { archived: true });
  await shamble.pass(5 * HOUR);
  expect(membersOf(thread)).toEqual([ada.id, bea.id]);
  expect(shamble.pingsOf(bea)).toHaveLength(1);
});

test('someone who has left by morning is not added', async () => {
  const { shamble, thread, ada, bea } = await openThreadLobby();
  await shamble.slash(bea, 'game join', { seat: 'zombies' });
  await shamble.slash(bea, 'game leave');
  await shamble.pass(12 * HOUR);
  expect(membersOf(thread)).toEqual([ada.id]);
});

test('a welcome that is held up until the night waits for the next morning', async () => {
  const { shamble, thread, bea } = await openThreadLobby();
  await shamble.pass(12 * HOUR);
  failNext(shamble, isWelcome, 130000);
  await shamble.slash(bea, 'game join', { seat: 'zombies' });
  await shamble.restart(12 * HOUR);
  expect(membersOf(thread)).not.toContain(bea.id);
  await shamble.pass(12 * HOUR);
  expect(membersOf(thread)).toContain(bea.id);
});

test.each([30033, 10007, 50001])('a welcome that Discord refuses (%i) holds nothing up', async (code) => {
  const { shamble, thread, ada } = await openThreadLobby();
  failNext(shamble, isWelcome, code);
  await shamble.slash(shamble.users[2], 'game join', { seat: 'zombies' });
  await shamble.slash(ada, 'game start');
  expect(shamble.boards(thread.id)).toHaveLength(1);
  expect((await shamble.table(thread.id)).table.phase).toBe('running');
});

test('a game that moves to another thread brings its players along', async () => {
  const { shamble, discord, channel, ada, bea, announce } = await startDuel({ thread: true });
  channel.locked = true;
  await announce('Held');
  ada.channel = discord.world.addThread(discord.channel, 'Elsewhere');
  await shamble.slash(ada, 'game resume');
  expect(membersOf(ada.channel)).toEqual([ada.id, bea.id]);
});

test('threads are named for their game, its number on the server and who opened it', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  for (const [user, game] of [
    [ada, 'stomp'],
    [ada, 'stomp'],
    [bea, 'stomp'],
    [bea, 'zones'],
  ] as const) {
    await shamble.slash(user, 'game new', { game, thread: true });
  }
  expect(shamble.discord.threads.map(({ name }) => name)).toEqual([
    'Zombie Stomp 1 · Ada',
    'Zombie Stomp 2 · Ada',
    'Zombie Stomp 3 · Bea',
    'Dead Zones 1 · Bea',
  ]);
});

test('in a private thread that the bot is not in, it asks to be added, and opens no lobby until it is', async () => {
  const shamble = await startShamble();
  const { discord, users } = shamble;
  const thread = discord.world.addThread(discord.channel, 'Secret', { isPrivate: true, excludesBot: true });
  users[0].channel = thread;
  expect((await shamble.slash(users[0], 'game new', DUEL)).content).toMatch(/cannot see this thread.*Mention <@\d+>/);
  expect(await shamble.services.store.tables.openIn(thread.id)).toBeNull();

  thread.excludesBot = false;
  await shamble.slash(users[0], 'game new', DUEL);
  expect(shamble.posts(thread.id)).toHaveLength(1);

  thread.excludesBot = true;
  expect((await shamble.slash(users[0], 'game bot', { seat: 'zombies' })).content).toMatch(/cannot see this thread/);
});

test('a second game in a private thread does not open a public one', async () => {
  const shamble = await startShamble();
  const { discord, users } = shamble;
  users[0].channel = discord.world.addThread(discord.channel, 'Secret', { isPrivate: true });
  await shamble.slash(users[0], 'game new', DUEL);
  expect((await shamble.slash(users[0], 'game new', DUEL)).content).toContain('no thread can be opened');
  expect(discord.threads).toHaveLength(1);
});

test('where the commands were installed without the bot, the answer is the invite link', async () => {
  const shamble = await startShamble();
  const { discord, users } = shamble;
  Object.assign(discord.guild, { hasBot: false, hasCommands: true });
  await shamble.restart();
  const { content } = await shamble.slash(users[0], 'game new', DUEL);
  expect(content).toContain(`<${shamble.bot.inviteUrl}>`);
  expect(content).not.toContain('View Channel');
});

test('an announcement channel gets its own kind of thread, or the game itself when it can have no more (160007)', async () => {
  const shamble = await startShamble();
  const { discord, users } = shamble;
  users[0].channel = discord.addChannel('news', discord.guild, { kind: 'announcement' });
  await shamble.slash(users[0], 'game new', { ...DUEL, thread: true });
  expect(shamble.posts(discord.threads[0].id)).toHaveLength(1);
  failNext(shamble, ({ path }) => path.endsWith('/threads'), 160007);
  await shamble.slash(users[0], 'game new', { ...DUEL, thread: true });
  expect(shamble.posts(users[0].channel.id)).toHaveLength(1);
});

test('a second game in a forum’s post gets a post of its own, with the same tags', async () => {
  const shamble = await startShamble();
  const { discord, users } = shamble;
  const forum = discord.addChannel('forum', discord.guild, { kind: 'forum', tags: ['11', '12'] });
  discord.deny(forum, ['CreatePublicThreads']);
  users[0].channel = discord.world.addThread(forum, 'Friday', { tags: ['12'] });
  await shamble.slash(users[0], 'game new', DUEL);
  await shamble.slash(users[0], 'game new', DUEL);
  expect(discord.threads[1]).toMatchObject({ parent: forum, tags: ['12'] });
  expect(shamble.lastPost(discord.threads[1].id).content).toContain(users[0].id);
});
