import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { DUEL } from '../../support/duel.js';
import { startAgainstBot, startHost } from '../../support/process.js';
import { failNext, isPost, startDuel } from '../helpers.js';

const isAlert = ({ content }) => content.includes('is paused:');

/** A duel in a thread, with ways to see who has been told what. */
async function startThreadDuel(wishes = {}) {
  const duel = await startDuel({ thread: true, ...wishes });
  const { shamble, discord, channel, table } = duel;
  return {
    ...duel,
    alerts: (where = discord.channel) => shamble.posts(where.id).filter(isAlert),
    notifiedBy: ({ id }) =>
      discord.notifications.filter(({ messageId }) => messageId === id).map(({ userId }) => userId),
    lock: (locked = true) => discord.world.updateThread(channel, { locked }),
    /** Waits for a gateway event to have paused the game. */
    paused: async () => {
      await expect.poll(async () => (await table()).pause?.stranded, { timeout: 10_000 }).toBe(true);
      await shamble.settle();
      return (await table()).pause.why;
    },
  };
}

test('a lock stops the clock at once, and the parent channel hears once how to go on', async () => {
  const { shamble, discord, ada, bea, table, alerts, notifiedBy, lock, paused, announce, texts } =
    await startThreadDuel();
  await shamble.pass(HOUR);
  discord.faults.repeatEvent = () => true;
  lock();
  expect(await paused()).toBe('its thread was locked');
  await expect(ada.slash('turn')).rejects.toThrow('locked');
  const [alert] = alerts();
  expect(alert.content).toMatch(
    /unlock the thread, and use <\/game resume:\d+> in it\. Or use <\/game resume:\d+> in a channel/,
  );
  expect(notifiedBy(alert).sort()).toEqual([ada.id, bea.id]);

  // With the alert deleted, only the database can know that it was posted.
  discord.messages.delete(alert);
  await announce('Held');
  await shamble.pass(3 * DAY);
  await shamble.restart(HOUR);
  expect(alerts()).toEqual([]);

  lock(false);
  await shamble.slash(bea, 'game resume');
  expect(texts()).toContain('Held');
  expect((await table()).waits).toMatchObject([{ seat: 'survivor-1', clock: { left: 23 * HOUR } }]);
  lock();
  await paused();
  expect(alerts()).toHaveLength(1);
});

test('the alert names a host who does not play, and pings nobody who is asleep or wants no DM', async () => {
  const { shamble, discord, alerts, notifiedBy } = await startThreadDuel();
  const [, , host, sleeper] = shamble.users;
  host.channel = discord.channel;
  await shamble.slash(host, 'game new', { ...DUEL, seat: 'none', thread: true });
  host.channel = sleeper.channel = discord.threads[1];
  await shamble.slash(sleeper, 'my timezone', { zone: 'Auckland' });
  await shamble.slash(sleeper, 'my reminders', { dm: true });
  await shamble.slash(sleeper, 'game join', { seat: 'survivor-1' });
  await shamble.slash(host, 'game bot', { seat: 'zombies' });
  await shamble.slash(host, 'game start');
  discord.world.updateThread(host.channel, { locked: true, archived: true });
  const alert = await discord.waitFor(() => alerts()[0]);
  await shamble.settle();
  expect(alert.content).toContain(`<@${sleeper.id}> and <@${host.id}>, your game **Zombie Stomp 2**`);
  expect(notifiedBy(alert)).toEqual([host.id]);
  expect(alerts(sleeper.dm)).toEqual([]);
});

test('a lock that only a failed post reveals is told too, and the game can move', async () => {
  const { shamble, discord, ada, channel, alerts, announce, texts } = await startThreadDuel();
  channel.locked = true;
  await announce('Held');
  expect(alerts()).toHaveLength(1);
  ada.channel = discord.channel;
  expect((await shamble.click(ada, alerts()[0], 'Board')).attachments).toHaveLength(1);
  await shamble.slash(ada, 'game resume');
  expect(texts(discord.channel).slice(1)).toEqual(['Held', expect.stringContaining('has resumed')]);
});

test('a lock that was set while the bot was down is found when it starts', async () => {
  const { shamble, channel, alerts, paused } = await startThreadDuel();
  channel.locked = true;
  await shamble.restart(HOUR);
  await paused();
  expect(alerts()).toHaveLength(1);
});

test('the alert does not wait for a post that is being retried', async () => {
  const { shamble, alerts, announce, lock, paused } = await startThreadDuel();
  failNext(shamble, isPost, 130000);
  await announce('Delayed');
  lock();
  await paused();
  expect(alerts()).toHaveLength(1);
});

test.each(['500-before', '500-after', 130000])('after %s and a restart there is one alert', async (fault) => {
  const { shamble, alerts, lock, paused } = await startThreadDuel();
  failNext(shamble, isPost, ...Array(typeof fault === 'number' ? 1 : 4).fill(fault));
  lock();
  await paused();
  expect(await shamble.services.store.outbox.size()).toBe(1);
  await shamble.restart(10 * MINUTE);
  expect(alerts()).toHaveLength(1);
  expect(await shamble.services.store.outbox.size()).toBe(0);
});

test('an alert that is overtaken by /game resume is dropped', async () => {
  const { shamble, ada, alerts, lock, paused, texts } = await startThreadDuel();
  failNext(shamble, isPost, 130000);
  lock();
  await paused();
  lock(false);
  await shamble.slash(ada, 'game resume');
  expect(alerts()).toEqual([]);
  expect(texts()).toContainEqual(expect.stringContaining('has resumed'));
});

test('a process that is killed between the pause and the alert posts it at its next start', async () => {
  const { discord, serve } = await startHost();
  const ada = discord.addUser('Ada');
  ada.channel = discord.world.addThread(discord.channel, 'Game');
  const first = serve();
  await first.online();
  await startAgainstBot(discord, ada);
  const killed = new Promise((resolve) => {
    discord.faults.onRequest = ({ path }) => {
      if (path !== `/channels/${discord.channel.id}/messages`) return undefined;
      resolve(first.end('SIGKILL'));
      return 'reset-before';
    };
  });
  discord.world.updateThread(ada.channel, { locked: true, archived: true });
  await killed;
  discord.faults.onRequest = () => undefined;
  expect(discord.messagesIn()).toEqual([]);
  const second = serve();
  await second.online();
  await second.end('SIGINT');
  expect(discord.messagesIn().filter(isAlert)).toHaveLength(1);
});

test('a deleted thread is told in its parent, even one that was archived when the bot started', async () => {
  const { shamble, discord, channel, alerts, paused } = await startThreadDuel();
  discord.world.updateThread(channel, { archived: true });
  await shamble.restart();
  discord.world.deleteChannel(channel);
  expect(await paused()).toBe('its thread was deleted');
  expect(alerts()).toMatchObject([
    { content: expect.stringMatching(/To go on, use <\/game resume:\d+> in a channel/) },
  ]);
});

const NOWHERE_TO_TELL = {
  'its channel is deleted': ({ discord }) => discord.world.deleteChannel(discord.channel),
  'its archived thread’s channel is deleted': async ({ shamble, discord, channel }) => {
    discord.world.updateThread(channel, { archived: true });
    await shamble.restart();
    discord.world.deleteChannel(discord.channel);
  },
  'the bot cannot see its channel': ({ discord, announce }) => {
    discord.deny(discord.channel, ['ViewChannel']);
    return announce('Held');
  },
  'its thread is locked and the parent is closed to the bot': ({ discord, lock }) => {
    discord.deny(discord.channel, ['SendMessages']);
    lock();
  },
  'its private thread is locked': ({ channel, lock }) => {
    channel.isPrivate = true;
    lock();
  },
  'its private thread is deleted': ({ discord, channel }) => {
    channel.isPrivate = true;
    discord.world.deleteChannel(channel);
  },
  'the bot is removed': ({ discord }) => {
    discord.addGuild('Another that they share');
    discord.removeBotFrom(discord.guild);
  },
};

test.each(Object.keys(NOWHERE_TO_TELL))('where %s, only those who asked for DMs get one', async (mishap) => {
  const duel = await startThreadDuel();
  const { shamble, ada, bea, alerts, notifiedBy, paused } = duel;
  await shamble.slash(bea, 'my reminders', { dm: true });
  await NOWHERE_TO_TELL[mishap](duel);
  await paused();
  expect(alerts(bea.dm).map(notifiedBy)).toEqual([[bea.id]]);
  expect([...alerts(), ...shamble.posts(ada.dm.id)]).toEqual([]);
});

test('each DM goes once though another fails for a while, and silently to someone asleep', async () => {
  const { shamble, discord, ada, bea, channel, alerts, notifiedBy, paused } = await startThreadDuel({ thread: false });
  for (const user of [ada, bea]) await shamble.slash(user, 'my reminders', { dm: true });
  await shamble.slash(bea, 'my timezone', { zone: 'Auckland' });
  failNext(shamble, isPost, undefined, 40003);
  discord.world.deleteChannel(channel);
  await paused();
  expect([ada, bea].flatMap(({ dm }) => alerts(dm))).toHaveLength(1);
  await shamble.pass(10 * MINUTE);
  expect([ada, bea].map(({ dm }) => alerts(dm).map(notifiedBy))).toEqual([[[ada.id]], [[]]]);
});

test('an alert that can reach nobody is given up', async () => {
  const { shamble, discord, ada, paused } = await startThreadDuel();
  await shamble.slash(ada, 'my reminders', { dm: true });
  discord.removeBotFrom(discord.guild);
  await paused();
  expect(shamble.posts(ada.dm.id)).toEqual([]);
  expect(await shamble.services.store.outbox.size()).toBe(0);
});

test('archiving a game’s thread, or locking and deleting other places, leaves it running', async () => {
  const { shamble, discord, ada, channel, table } = await startThreadDuel();
  discord.world.updateThread(channel, { archived: true });
  await shamble.restart();
  discord.world.updateThread(discord.world.addThread(discord.channel, 'Chat'), { locked: true });
  discord.world.deleteChannel(discord.addChannel('other'));
  ada.channel = discord.channel;
  await shamble.slash(ada, 'games');
  expect((await table()).phase).toBe('running');
});

test('a player who slept through the alert is pinged on waking', async () => {
  const { shamble, bea, alerts, notifiedBy, lock, paused } = await startThreadDuel();
  await shamble.slash(bea, 'my timezone', { zone: 'Tokyo' });
  await shamble.pass(2 * HOUR);
  lock();
  await paused();
  expect(alerts().flatMap(notifiedBy)).not.toContain(bea.id);
  await shamble.pass(9 * HOUR);
  expect(alerts().slice(1).map(notifiedBy)).toEqual([[bea.id]]);
});
