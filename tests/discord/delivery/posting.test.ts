import { createCanvas } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/util/time.js';
import { startShamble } from '../../support/shamble.js';
import { failNext, isPost, startDuel } from '../helpers.js';

test('a deleted channel (10003) pauses the game without retries, and /game resume moves it', async () => {
  const { shamble, discord, ada, channel, table, announce, texts } = await startDuel();
  const other = discord.addChannel('other');
  discord.world.channels.delete(channel.id);
  const tries = failNext(shamble, isPost);
  await announce('Kept');
  await shamble.pass(3 * DAY);
  expect(await table()).toMatchObject({ phase: 'paused', pause: { why: 'its channel was deleted' } });
  expect(tries).toHaveLength(1);

  ada.channel = other;
  await shamble.slash(ada, 'game resume');
  expect(texts(other)).toEqual(['Kept', expect.stringContaining('has resumed the game')]);
  expect(shamble.boards(other.id)).toHaveLength(1);
});

test('a lost server (10004) or removal from it pauses the game, and an outage there does not', async () => {
  const { shamble, discord, ada, table, announce } = await startDuel();
  failNext(shamble, isPost, 10004);
  await announce('News');
  expect((await table()).pause?.why).toBe('its server is gone');

  await shamble.slash(ada, 'game resume');
  discord.world.emit('dispatch', 'GUILD_DELETE', { id: discord.guild.id, unavailable: true }, discord.guild.id);
  await shamble.slash(ada, 'games');
  expect((await table()).phase).toBe('running');
  discord.removeBotFrom(discord.guild);
  await expect.poll(async () => (await table()).pause?.why, { timeout: MINUTE }).toMatch(/removed from the server/);
});

test('a lost permission (50001, 50013) pauses the game, and is named at the next command', async () => {
  const { shamble, discord, ada, channel, table, announce, texts } = await startDuel();
  for (const [permission, name, why] of [
    ['ViewChannel', 'View Channel', 'the bot can no longer see its channel'],
    ['SendMessages', 'Send Messages', 'the bot lost its permission to post'],
  ] as const) {
    discord.deny(channel, [permission]);
    await announce(name);
    expect((await table()).pause?.why).toBe(why);
    expect((await shamble.slash(ada, 'game resume')).content).toContain(`I need the ${name} permission`);
    discord.deny(channel, []);
    await shamble.slash(ada, 'game resume');
    expect(texts().filter((text) => text === name)).toHaveLength(1);
    expect((await table()).phase).toBe('running');
  }
});

test('an archived thread (50083) is reopened, and a locked one (160005) pauses the game', async () => {
  const { shamble, discord, channel, table, announce, texts } = await startDuel({ thread: true });
  discord.world.updateThread(channel, { archived: true });
  failNext(shamble, isPost, 50083);
  await announce('Reopened');
  expect(texts().at(-1)).toBe('Reopened');

  channel.locked = true;
  await announce('Locked');
  expect((await table()).pause?.why).toBe('its thread was locked');
});

test('a reminder that cannot go by direct message (50007, 50278, 40003) pings in the channel', async () => {
  const { shamble, ada, bea, channel, table } = await startDuel();
  for (const user of [ada, bea]) await shamble.slash(user, 'my reminders', { dm: true });
  const isDirect = (request) => isPost(request) && !request.path.includes(channel.id);
  for (const [code, slow, waiting] of [
    [50007, ada, bea],
    [50278, bea, ada],
    [40003, ada, bea],
  ] as const) {
    const tries = failNext(shamble, isDirect, code);
    await shamble.pass(DAY * 0.6);
    expect(tries).toHaveLength(1);
    expect(shamble.pingsOf(slow).at(-1)).toMatchObject({ channelId: channel.id, messageId: shamble.lastPost().id });
    expect(shamble.lastPost().content).not.toContain(waiting.id);
    await shamble.slash(slow, 'do', { orders: 'end' });
  }
  expect((await table()).phase).toBe('running');
});

test.each([10007, 10013])('a player whom Discord no longer knows (%i) hands the seat to the bot', async (code) => {
  const { shamble, ada, table, texts } = await startDuel();
  await shamble.slash(ada, 'my reminders', { dm: true });
  failNext(shamble, ({ path }) => path === '/users/@me/channels', code);
  await shamble.pass(DAY * 0.6);
  await shamble.settle();
  expect((await table()).seats).toContainEqual(expect.objectContaining({ seat: 'survivor-1', bot: 'normal' }));
  expect(texts()).toContainEqual(expect.stringContaining('A player has left'));
});

test('a lobby that is gone (10008) or can be edited no more (30046) is posted anew', async () => {
  const shamble = await startShamble();
  const [ada, bea, cy] = shamble.users;
  await shamble.slash(ada, 'game new', { game: 'stomp' });
  shamble.discord.messages.delete(shamble.lastPost());
  await shamble.slash(bea, 'game join');
  expect(shamble.posts()).toMatchObject([{ content: expect.stringContaining(bea.id) }]);

  failNext(shamble, ({ method, path }) => method === 'PATCH' && path.startsWith('/channels/'), 30046);
  await shamble.slash(cy, 'game join');
  await shamble.slash(bea, 'game leave');
  expect(shamble.posts()).toHaveLength(2);
  expect(shamble.lastPost().content).toContain(cy.id);
  expect(shamble.lastPost().content).not.toContain(bea.id);
});

test('where no thread can be opened (160004, 160006), the game is played in the channel', async () => {
  const shamble = await startShamble();
  for (const code of [160004, 160006]) {
    const [ada] = shamble.users;
    ada.channel = shamble.discord.addChannel('full');
    failNext(shamble, ({ path }) => path.endsWith('/threads'), code);
    await shamble.slash(ada, 'game new', { game: 'stomp', thread: true });
    expect(shamble.posts(ada.channel.id)).toHaveLength(1);
  }
});

test('a picture that is too large (40005, 50045) goes as text; no post replies or is pinned (160002, 30003)', async () => {
  const { shamble, discord, ada, bea } = await startDuel();
  for (const [code, user, next] of [
    [40005, ada, bea],
    [50045, bea, ada],
  ] as const) {
    const requests = failNext(shamble, ({ method, path }) => method !== 'PATCH' && path.startsWith('/channels/'), code);
    await shamble.slash(user, 'do', { orders: 'end' });
    expect(shamble.lastPost()).toMatchObject({ attachments: [], embeds: [{ title: 'The board' }] });
    expect(discord.notifications.at(-1)).toMatchObject({ userId: next.id, messageId: shamble.lastPost().id });
    expect(requests.map((each) => isPost(each) && !('message_reference' in each.body))).toEqual([true, true]);
  }
  expect(shamble.errors.splice(0)).toHaveLength(2);
});

test('a board that cannot be drawn goes as text', async () => {
  const { shamble, ada } = await startDuel();
  vi.spyOn(Object.getPrototypeOf(createCanvas(1, 1)), 'encodeSync').mockImplementationOnce(() => {
    throw new Error('Out of memory');
  });
  await shamble.slash(ada, 'do', { orders: 'end' });
  expect(shamble.lastPost()).toMatchObject({ attachments: [], embeds: [{ title: 'The board' }] });
  expect(shamble.errors.splice(0)).toEqual([expect.stringContaining('could not be made with its picture')]);
});

test('text that a filter blocks (200000, 200001, 240000) or Discord rejects (50035, 50006) goes bare, once', async () => {
  const { shamble, announce, texts } = await startDuel();
  for (const code of [200000, 200001, 240000, 50035, 50006]) {
    const tries = failNext(shamble, isPost, code);
    await announce('Rude');
    expect(tries).toHaveLength(2);
    expect(texts().at(-1)).toMatch(/^The game has news that I could not post here/);
  }
  failNext(shamble, isPost, 50035, 50035);
  await announce('Dropped');
  await announce('Next');
  expect(texts().slice(2)).toEqual([...Array(5).fill(expect.stringMatching(/^The game has news/)), 'Next']);
  expect(shamble.errors.splice(0)).toHaveLength(7);
});

test('overload (20028, 20029, 40062, 130000) is met with longer and longer waits, and the order is kept', async () => {
  const { shamble, announce, texts } = await startDuel();
  const tries = failNext(shamble, isPost, 20028, 20029, 40062, 130000);
  await announce('First');
  await announce('Second');
  const triedAt = [];
  for (let time = 250; time <= 4 * SECOND; time += 250) {
    const before = tries.length;
    shamble.clock.now += 250;
    await shamble.settle();
    if (tries.length > before) triedAt.push(time);
  }
  expect(triedAt).toEqual([250, 750, 1750, 3750]);
  expect(texts().slice(2)).toEqual(['First', 'Second']);
});

test('a post whose fate is unknown is found in the history after the nonce is forgotten, or else repeated', async () => {
  const { shamble, discord, channel, announce, texts } = await startDuel();
  const unconfirmed = async (text: string) => {
    failNext(shamble, isPost, '500-after', 'reset-after', '500-after', '500-after');
    await announce(text);
    for (let chat = 0; chat < 150; chat++) discord.messages.post(channel, { content: 'Chat', uploads: new Map() });
    await shamble.restart(10 * MINUTE);
    expect(await shamble.services.store.outbox.size()).toBe(0);
    return texts().filter((each) => each === text).length;
  };
  expect(await unconfirmed('With history')).toBe(1);
  discord.deny(channel, ['ReadMessageHistory']);
  expect(await unconfirmed('Without')).toBe(2);
});
