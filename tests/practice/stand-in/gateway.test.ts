import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { codeOf, connect, setUp, startStandIn } from './small-bot.js';

test('a wrong token gets 401 from the API and 4004 from the gateway', async () => {
  const discord = await startStandIn();
  const response = await fetch(`${discord.apiUrl}/v10/gateway/bot`, { headers: { Authorization: 'Bot wrong' } });
  expect(response.status).toBe(401);
  const socket = new WebSocket(discord.gateway.url);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong' } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
});

test('each guild goes to its shard, and DMs to shard 0', async () => {
  const discord = await startStandIn();
  const elsewhere = discord.addChannel('games', discord.addGuild('Second'));
  const ann = discord.addUser('Ann');
  for (const shard of [0, 1]) {
    await connect(discord, (it) => it.reply(`shard ${shard}`), { shards: [shard], shardCount: 2 });
  }
  await discord.ready(2);
  const answers = await Promise.all(
    [discord.channel, elsewhere, ann.dm].map((channel) => ann.slash('help', {}, { channel })),
  );
  expect(answers.map((it) => it.message.content)).toEqual(['shard 0', 'shard 1', 'shard 0']);
});

test('after a dropped gateway the bot resumes, and is sent what it missed', async () => {
  const { discord, client } = await setUp();
  const resumed = once(client, 'shardResume');
  discord.gateway.drop();
  const missed = discord.addChannel('missed');
  expect(discord.gateway.connectedShards).toEqual([]);
  await resumed;
  await expect.poll(() => client.channels.cache.has(missed.id)).toBe(true);
});

test('an event can be repeated', async () => {
  const { discord, client } = await setUp();
  const seen = [];
  client.on('raw', ({ t }) => seen.push(t));
  discord.faults.repeatEvent = () => true;
  discord.addChannel('twice');
  await expect.poll(() => seen).toEqual(['CHANNEL_CREATE', 'CHANNEL_CREATE']);
});

test.each([
  ['429', 'accepted', 1],
  ['500-before', 'accepted', 1],
  ['500-after', 'accepted', 2],
  ['reset-before', 'accepted', 1],
  ['reset-after', 'accepted', 2],
  [200000, 200000, 0],
])('with the fault %s, a post without a nonce ends in %s and leaves %i', async (fault, code, count) => {
  const { discord, post } = await setUp();
  const faults = [fault];
  discord.faults.onRequest = () => faults.pop();
  expect(await codeOf(post({ content: 'hello' }))).toBe(code);
  expect(discord.messagesIn()).toHaveLength(count);
  expect(discord.violations).toEqual([]);
});
