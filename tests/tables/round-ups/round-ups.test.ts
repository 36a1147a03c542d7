import { expect, test } from 'vitest';
import { leaseDueRoundUps } from '../../../src/tables/round-ups/sending.js';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { rigStomp } from '../../support/club.js';
import { contentsOf } from '../../support/databases.js';
import { regularPlayer } from '../../support/regular.js';
import { labelsOf, type Shamble } from '../../support/shamble.js';
import { STANDOFF } from '../../support/stomp.js';

const namesIn = (message: object) => [...new Set(JSON.stringify(message).match(/Game \d/g))].sort();
const isRoundUp = ({ method, body }: { method: string; body?: unknown }) =>
  method === 'POST' && /wait for you/.test(JSON.stringify(body ?? ''));
const onTwoServers = ({ discord }: Shamble, index: number) =>
  discord.addChannel(`channel ${index}`, index === 0 ? discord.guild : discord.addGuild(`Server ${index}`));

test('two games share a message on waking and for each reminder, and still ping at once by day', async () => {
  const { shamble, ann, zed, at, overnight, hours, lastBuzz } = await regularPlayer(2);
  await overnight();
  await shamble.pass(HOUR);
  expect(lastBuzz().content).toMatch(/^<@\d+>, 2 turns wait for you:\n- \[Game 1\].* as \*\*Ann\*\*, due <t:\d+:R>/);
  expect(labelsOf(lastBuzz())).toEqual(['Game 1', 'Game 2', 'My games']);
  await shamble.pass(12 * HOUR);
  expect(hours()).toEqual([20, 32]);

  const roundUp = lastBuzz;
  expect((await shamble.click(ann, roundUp(), 'Game 2')).content).toContain('your turn to');
  await at(1, ann, 'end');
  expect(roundUp().content).toMatch(/1 turn waits.*\n.*due.*\n-# Game 2 no longer waits/);
  await at(0, ann, 'end');
  expect(roundUp().content).not.toContain('<t:');
  expect(labelsOf(roundUp())).toEqual([]);
  for (const index of [0, 1]) await at(index, zed, 'end');
  expect(hours()).toEqual([20, 32, 32, 32]);
});

test('a reminder is dropped if a round-up has just named its turn', async () => {
  const { shamble, ann, zed, at, hours } = await regularPlayer(2);
  await at(0, ann, 'my quiet', { hours: 'off' });
  await at(0, zed, 'end');
  await shamble.pass(30 * MINUTE);
  await at(1, zed, 'end');
  await shamble.pass(23 * HOUR);
  expect(hours()).toEqual([0, 0.5, 12, 20]);
});

test('with three games, pings are a third of the waking day apart, unless each is wanted', async () => {
  const { shamble, ann, zed, at, hours, lastBuzz } = await regularPlayer(3);
  await at(0, zed, 'end');
  await shamble.pass(HOUR);
  await at(1, zed, 'end');
  await shamble.pass(4 * HOUR);
  expect([hours(), namesIn(lastBuzz())]).toEqual([
    [0, 4.67],
    ['Game 1', 'Game 2'],
  ]);
  await at(2, zed, 'end');
  expect(hours()).toHaveLength(2);
  await at(2, ann, 'my reminders', { pings: 'each' });
  expect(hours()).toEqual([0, 4.67, 5]);
});

test('the form sets a digest, which comes on waking, by direct message only if that is asked for', async () => {
  const { shamble, ann, zed, channels, at, hours, buzzes } = await regularPlayer(1, { pace: 'relaxed' });
  const choose = async (reminders: string) =>
    (await ann.submit((await ann.slash('my settings')).modal!, { reminders })).message!.content;
  expect(await choose('channel digest')).toMatch(/a daily digest.*in the game’s channel/s);
  await at(0, zed, 'end');
  await shamble.pass(DAY);
  await choose('dm digest');
  await shamble.pass(3 * DAY);
  expect(hours()).toEqual([20, 68]);
  expect(buzzes().map(({ channelId }) => channelId)).toEqual([channels[0]!.id, ann.dm.id]);
});

test('a turn that cannot wait for the digest is called with a third of its time left', async () => {
  const { shamble, ann, zed, at, hours } = await regularPlayer(1);
  await at(0, ann, 'my quiet', { hours: 'off' });
  await at(0, ann, 'my reminders', { pings: 'digest' });
  await at(0, zed, 'end');
  await shamble.pass(17 * HOUR);
  expect(hours()).toEqual([16]);
});

test('without reminders a turn has its one ping, even if its post was held up until the night', async () => {
  const { shamble, ann, zed, at, hours } = await regularPlayer(1);
  await at(0, ann, 'my reminders', { pings: 'no-reminders' });
  await shamble.pass(10 * HOUR - MINUTE);
  shamble.discord.faults.onRequest = ({ method, path }) =>
    method === 'POST' && path.endsWith('/messages') ? '429-long' : undefined;
  await at(0, zed, 'end');
  shamble.discord.faults.onRequest = () => undefined;
  await shamble.restart(HOUR);
  await shamble.pass(40 * HOUR);
  expect(hours()).toEqual([20]);
});

test('a silent seat has its day to answer from the latest that a held ping can come', async () => {
  const { shamble, zed, channels, at } = await regularPlayer(3, { pace: 'none' });
  await at(0, zed, 'end');
  await shamble.pass(4 * DAY);
  await at(0, zed, 'game rewind');
  const questions = async () => (await shamble.table(channels[0]!.id)).table.proposals;
  await shamble.pass(2 * DAY - HOUR);
  expect(await questions()).toHaveLength(1);
  await shamble.pass(2 * HOUR);
  expect(await questions()).toEqual([]);
});

test('a held ping outlasts a brief pause', async () => {
  const { shamble, zed, at, lastBuzz } = await regularPlayer(3);
  for (const index of [0, 1]) await at(index, zed, 'end');
  await at(1, zed, 'game pause');
  await shamble.pass(10 * MINUTE);
  await at(1, zed, 'game resume');
  await shamble.pass(5 * HOUR);
  expect(namesIn(lastBuzz())).toEqual(['Game 1', 'Game 2']);
});

test('a brief pause over the moment of waking does not swallow the ping', async () => {
  const { shamble, zed, at, overnight, hours } = await regularPlayer(1);
  await overnight();
  await shamble.pass(45 * MINUTE);
  for (const wait of [30 * MINUTE, MINUTE]) {
    await at(0, zed, 'game pause');
    await shamble.pass(wait);
    await at(0, zed, 'game resume');
  }
  expect(hours()).toEqual([20.25]);
});

test('results do not pile up while they wait for a round-up', async () => {
  const { shamble, ann, zed, channels, at } = await regularPlayer(12);
  await at(0, ann, 'my reminders', { pings: 'digest' });
  for (const [index, { id }] of channels.entries()) {
    await shamble.pass(MINUTE);
    await at(index, zed, 'end');
    await rigStomp(shamble, id, 'zombies');
    await at(index, ann, 'do', { orders: 'end' });
    if (await shamble.awaited(id)) await at(index, zed, 'end');
  }
  const tables = await Promise.all(channels.map(async ({ id }) => (await shamble.table(id)).table));
  expect(tables.map(({ phase }) => phase)).not.toContain('running');
  const held = (await shamble.services.store.inboxes.heldFor(ann.id)).map(({ tableId }) => tableId);
  expect(tables.map(({ id }) => held.includes(id))).toEqual([false, false, ...Array(10).fill(true)]);
});

test('someone who sleeps through the end of a game is told once when they wake, also after a restart', async () => {
  const { shamble, ann, zed, channels, at, hours } = await regularPlayer(1, { scenario: STANDOFF });
  await at(0, zed, 'my timezone', { zone: 'London' });
  await shamble.pass(11 * HOUR);
  await rigStomp(shamble, channels[0]!.id, 'zombies');
  const [before, morning] = [shamble.pingsOf(zed).length, shamble.clock.now + 9 * HOUR];
  await at(0, ann, 'do', { orders: 'end' });
  await shamble.restart();
  await shamble.pass(2 * DAY);
  expect(shamble.pingsOf(zed).slice(before)).toMatchObject([{ at: expect.closeTo(morning, -2) }]);
  expect(shamble.lastPost(channels[0]!.id).content).toBe(`<@${zed.id}>: Game 1 is over. The helicopter left empty.`);
  // Ann ended it herself, in her own night.
  expect(hours()).toEqual([]);
});

test('a round-up does not go to a channel that its person can no longer see', async () => {
  const { shamble, ann, zed, channels, at } = await regularPlayer(3, {}, ({ discord }, index) =>
    discord.addChannel(`channel ${index}`),
  );
  for (const user of [zed, ann]) for (const index of channels.keys()) await at(index, user, 'end');
  shamble.discord.restrict(channels[0]!, []);
  await shamble.pass(9 * HOUR);
  const { channelId, messageId } = shamble.pingsOf(zed).at(-1)!;
  expect(channelId).toBe(channels[1]!.id);
  expect(namesIn(shamble.discord.messages.get(channelId, messageId))).toEqual(['Game 2', 'Game 3']);
});

test('a round-up names no game of another server, a private thread or a hidden channel, and each gets its turn', async () => {
  const { shamble, overnight, buzzes, channels } = await regularPlayer(5, { pace: 'relaxed' }, ({ discord }, index) => {
    if (index === 2) return discord.world.addThread(discord.channel, 'secret', { isPrivate: true });
    if (index === 3) return discord.addChannel('staff', discord.guild, { onlyFor: [] });
    return discord.addChannel(`channel ${index}`, index === 4 ? discord.addGuild('Far') : discord.guild);
  });
  await overnight();
  await shamble.pass(DAY + 2 * HOUR);
  const told = buzzes().map(({ channelId, messageId }) => {
    const message = shamble.discord.messages.get(channelId, messageId);
    const linked = channels.flatMap(({ id }, index) =>
      JSON.stringify(message).includes(id) ? `Game ${index + 1}` : [],
    );
    expect(namesIn(message)).toEqual(linked);
    return `${channels.findIndex(({ id }) => id === channelId) + 1}: ${linked.map((name) => name.at(-1)).join('')}`;
  });
  expect(told).toEqual(['1: 12', '3: 123', '4: 124', '5: 5']);
});

test('My games shows the rest privately, and then they need no message of their own', async () => {
  const { shamble, ann, zed, overnight, hours, lastBuzz } = await regularPlayer(2, {}, onTwoServers);
  await overnight();
  await shamble.pass(HOUR);
  expect(namesIn(lastBuzz())).toEqual(['Game 1']);
  expect(namesIn(await shamble.click(shamble.users[2], lastBuzz(), 'My games'))).toEqual([]);
  expect(namesIn(await shamble.click(ann, lastBuzz(), 'My games'))).toEqual(['Game 1', 'Game 2']);
  await shamble.pass(11 * HOUR);
  expect([hours(), shamble.posts(ann.dm.id), shamble.posts(zed.dm.id)]).toEqual([[20], [], []]);
});

test('a direct message names every game, and one that is refused goes to a server that the person is still on', async () => {
  const { shamble, ann, at, channels, overnight, lastBuzz } = await regularPlayer(2, {}, onTwoServers);
  await at(0, ann, 'my reminders', { dm: true });
  await overnight();
  await shamble.pass(HOUR);
  expect([lastBuzz().channel_id, namesIn(lastBuzz())]).toEqual([ann.dm.id, ['Game 1', 'Game 2']]);
  ann.refusesDms = true;
  shamble.discord.guild.departed = new Set([ann.id]);
  await shamble.pass(12 * HOUR);
  expect([lastBuzz().channel_id, namesIn(lastBuzz())]).toEqual([channels[1]!.id, ['Game 2']]);
});

test('a channel that refuses the round-up strands its own game, and the others are still called', async () => {
  const { shamble, channels, overnight, lastBuzz } = await regularPlayer(3, {}, ({ discord }, index) =>
    discord.addChannel(`channel ${index}`),
  );
  await overnight();
  shamble.discord.deny(channels[0]!, ['SendMessages']);
  await shamble.pass(HOUR);
  expect((await shamble.table(channels[0]!.id)).table.pause?.stranded).toBe(true);
  expect(namesIn(lastBuzz())).toEqual(['Game 2', 'Game 3']);
});

test.each(['500-before', '500-after'] as const)(
  'a round-up that meets %s is posted once after a restart',
  async (fault) => {
    const { shamble, overnight, buzzes, lastBuzz } = await regularPlayer(2);
    await overnight();
    shamble.discord.faults.onRequest = (request) => (isRoundUp(request) ? fault : undefined);
    await shamble.pass(HOUR);
    shamble.discord.faults.onRequest = () => undefined;
    // Discord has forgotten the nonce by then.
    await shamble.restart(HOUR);
    await shamble.pass(HOUR);
    expect([buzzes().length, namesIn(lastBuzz())]).toEqual([1, ['Game 1', 'Game 2']]);
  },
);

test('if round-ups do not get through, the tables call for themselves', async () => {
  const { shamble, overnight, buzzes, channels } = await regularPlayer(2);
  await overnight();
  shamble.discord.faults.onRequest = (request) => (isRoundUp(request) ? '500-before' : undefined);
  await shamble.pass(HOUR);
  await shamble.pass(16 * MINUTE);
  expect(
    buzzes()
      .map(({ channelId }) => channelId)
      .sort(),
  ).toEqual(channels.map(({ id }) => id).sort());
});

test('of two processes that find a round-up due, one sends it', async () => {
  const { shamble, zed, at } = await regularPlayer(3);
  for (const index of [0, 1]) await at(index, zed, 'end');
  const later = { ...shamble.services, now: () => shamble.clock.now + 5 * HOUR };
  const sent: string[] = [];
  const messenger = {
    reaches: () => Promise.resolve(true),
    visibleFrom: (_, tables) => Promise.resolve(tables),
    post: ({ nonce, channelId }) => (sent.push(nonce), Promise.resolve({ channelId, messageId: '1', drawn: '' })),
  };
  const twice = async () => {
    const found = await Promise.all([1, 2].map(() => leaseDueRoundUps(later, messenger, 8)));
    await Promise.all(found.flat().map((work) => work()));
  };
  await twice();
  await twice();
  expect(sent).toHaveLength(1);
});

test('forgetting a person leaves no held ping, inbox or kept post that names them', async () => {
  const { shamble, ann, zed, at } = await regularPlayer(3);
  for (const index of [0, 1]) await at(index, zed, 'end');
  const { inboxes } = shamble.services.store;
  expect(await inboxes.heldFor(ann.id)).toHaveLength(1);
  await shamble.click(ann, await at(0, ann, 'my forget'), 'Forget me');
  expect([await inboxes.heldFor(ann.id), await inboxes.of(ann.id)]).toEqual([[], null]);
  expect(JSON.stringify((await contentsOf(shamble.location)).livePost)).not.toContain(ann.id);
});
