import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { codeOf, setUp } from './small-bot.js';

const hello = { content: 'hello' };
const files = [{ name: 'board.png', data: Buffer.from('picture') }];

test('a nonce holds for a few minutes, and history never shows it', async () => {
  const { discord, client, clock, post } = await setUp();
  const once = { ...hello, nonce: 'row-1', enforce_nonce: true };
  const first = await post(once);
  clock.now += 60_000;
  expect((await post(once)).id).toBe(first.id);
  clock.now += 5 * 60_000;
  expect((await post(once)).id).not.toBe(first.id);
  const history = await client.rest.get(Routes.channelMessages(discord.channel.id));
  expect(history.map((it) => it.nonce)).toEqual([undefined, undefined]);
});

test('history pages both ways, newest first, and is empty without its permission', async () => {
  const { discord, client, post } = await setUp();
  const ids = [];
  for (const content of 'abcde') ids.push((await post({ content })).id);
  const read = async (query) => {
    const page = await client.rest.get(Routes.channelMessages(discord.channel.id), {
      query: new URLSearchParams(query),
    });
    return page.map((it) => it.content).join('');
  };
  expect(await read({ limit: 2 })).toBe('ed');
  expect(await read({ limit: 2, before: ids[3] })).toBe('cb');
  expect(await read({ limit: 2, after: ids[0] })).toBe('cb');
  discord.deny(discord.channel, ['ReadMessageHistory']);
  expect(await read({})).toBe('');
});

test('only an allowed mention in a new, loud message notifies, and so does a DM', async () => {
  const { discord, client, clock, post, ann, bob } = await setUp();
  const content = `<@${ann.id}> <@${bob.id}>`;
  const notified = () => discord.notifications.splice(0).map((it) => it.userId);

  const { id } = await post({ content, allowed_mentions: { users: [bob.id] } });
  expect(discord.notifications.splice(0)).toEqual([
    { userId: bob.id, channelId: discord.channel.id, messageId: id, at: clock.now },
  ]);
  await post({ content });
  expect(notified()).toEqual([ann.id, bob.id]);
  await post({ content, flags: 4096 });
  await post({ content, allowed_mentions: { parse: [] } });
  await post({ embeds: [{ description: content }] });
  await client.rest.patch(Routes.channelMessage(discord.channel.id, id), { body: { content } });
  expect(notified()).toEqual([]);

  const channel = await client.rest.post(Routes.userChannels(), { body: { recipient_id: ann.id } });
  await post(hello, { channel });
  ann.refusesDms = true;
  expect(await codeOf(post(hello, { channel }))).toBe(50007);
  expect(notified()).toEqual([ann.id]);
});

test.each([
  ['ViewChannel', 50001],
  ['SendMessages', 50013],
  ['AttachFiles', 50013],
  ['EmbedLinks', 50013],
  ['SendMessagesInThreads', 'accepted'],
])('without %s, a post ends in %s', async (permission, code) => {
  const { discord, post } = await setUp();
  discord.deny(discord.channel, [permission]);
  expect(await codeOf(post({ embeds: [{ image: { url: 'attachment://board.png' } }] }, { files }))).toBe(code);
  expect(discord.violations).toEqual([]);
});

test('a thread archives, reopens, locks, takes its parent’s permissions and goes with it', async () => {
  const { discord, client, post } = await setUp();
  await client.rest.post(Routes.threads(discord.channel.id), { body: { name: 'Game', type: 11 } });
  const [channel] = discord.threads;
  const { id } = await post(hello, { channel });
  const edit = () => codeOf(client.rest.patch(Routes.channelMessage(channel.id, id), { body: hello }));
  const reopen = () => codeOf(client.rest.patch(Routes.channel(channel.id), { body: { archived: false } }));
  const send = () => codeOf(post(hello, { channel }));

  for (const wake of [reopen, send]) {
    discord.world.updateThread(channel, { archived: true });
    expect([await edit(), await wake(), await edit()]).toEqual([50083, 'accepted', 'accepted']);
  }
  discord.world.updateThread(channel, { locked: true });
  expect([await send(), await edit(), await reopen()]).toEqual([160005, 160005, 160005]);
  discord.world.updateThread(channel, { locked: false });
  discord.deny(discord.channel, ['SendMessagesInThreads']);
  expect(await send()).toBe(50013);
  discord.world.deleteChannel(discord.channel);
  expect(await send()).toBe(10003);
  expect(discord.violations).toEqual([]);
});

test('removal from a guild is announced and ends access', async () => {
  const { discord, client, post } = await setUp();
  expect(await client.rest.get(Routes.userGuilds())).toMatchObject([{ id: discord.guild.id }]);
  discord.removeBotFrom(discord.guild);
  await expect.poll(() => client.guilds.cache.size).toBe(0);
  expect(await codeOf(post(hello))).toBe(50001);
  expect(await client.rest.get(Routes.userGuilds())).toEqual([]);
});

test('keepFiles lets the oldest files go', async () => {
  const { post } = await setUp(undefined, { keepFiles: 2 });
  const messages = [await post({}, { files }), await post({}, { files }), await post({}, { files })];
  const downloads = await Promise.all(messages.map((it) => fetch(it.attachments[0].url)));
  expect(downloads.map((it) => it.status)).toEqual([404, 200, 200]);
});

test('users and places keep their ids from run to run, and messages never do', async () => {
  const [first, second] = [await setUp(), await setUp()];
  const lasting = ({ discord, ann, bob }) => [discord.guild.id, discord.channel.id, ann.id, bob.id];
  expect(lasting(second)).toEqual(lasting(first));
  expect((await second.post(hello)).id).not.toBe((await first.post(hello)).id);
});
