import { expect, onTestFinished, test, vi } from 'vitest';
import { reviewServers } from '../../src/tables/players/servers.js';
import { DAY, HOUR, MINUTE } from '../../src/util/time.js';
import { commitOf } from '../store/rows.js';
import { contentsOf, newDatabase, onBothDatabases, storeAt } from '../support/databases.js';
import { testServices } from '../support/services.js';
import { startDuel } from './helpers.js';

/** A game on the first server, a lobby on a second, and one by direct message. */
async function startThreeGames() {
  const duel = await startDuel();
  const { shamble, discord, id } = duel;
  const cy = shamble.users[2];
  for (const channel of [discord.addChannel('games', discord.addGuild('Second')), cy.dm]) {
    cy.channel = channel;
    await shamble.slash(cy, 'game new', { game: 'stomp' });
  }
  /** Events come in order, so once a command is answered the bot has heard all that came before it. */
  const heard = () => shamble.slash(cy, 'games');
  return { ...duel, heard, isKept: async () => (await shamble.services.store.tables.byId(id)) !== null };
}

test('90 days after its removal, a running bot deletes that server’s games and nothing else', async () => {
  const timers = vi.spyOn(globalThis, 'setInterval');
  onTestFinished(() => timers.mockRestore());
  const { shamble, discord, ada, id, heard, isKept } = await startThreeGames();
  const hourly = timers.mock.calls.filter(([, every]) => every === HOUR);
  const after = async (time: number) => {
    await shamble.pass(time);
    for (const [tick] of hourly) tick();
    await shamble.settle();
  };
  await shamble.slash(ada, 'my reminders', { dm: true });
  discord.removeBotFrom(discord.guild);
  await heard();
  await after(90 * DAY - MINUTE);
  expect(await isKept()).toBe(true);
  await after(MINUTE);
  const left = await contentsOf(shamble.location);
  expect([id, discord.guild.id].filter((each) => JSON.stringify(left).includes(each))).toEqual([]);
  expect(left.gameTable).toHaveLength(2);
  expect(left.player).toContainEqual(expect.stringContaining(ada.id));
});

test('if the bot is invited back its games are kept, and a second removal starts the 90 days again', async () => {
  const { shamble, discord, heard, isKept } = await startThreeGames();
  discord.removeBotFrom(discord.guild);
  await heard();
  await shamble.pass(80 * DAY);
  discord.inviteBotTo(discord.guild);
  await heard();
  discord.removeBotFrom(discord.guild);
  await heard();
  await shamble.restart(89 * DAY);
  expect(await isKept()).toBe(true);
  await shamble.restart(DAY);
  expect(await isKept()).toBe(false);
});

test('a removal while the bot was down counts from its next start, and a return while it was down counts too', async () => {
  const { shamble, discord, isKept } = await startThreeGames();
  discord.guild.hasBot = false;
  await shamble.restart(100 * DAY);
  discord.guild.hasBot = true;
  await shamble.restart(100 * DAY);
  expect(await isKept()).toBe(true);
  discord.guild.hasBot = false;
  await shamble.restart();
  await shamble.restart(90 * DAY);
  expect(await isKept()).toBe(false);
});

test('a server that is only down has not removed the bot', async () => {
  const { shamble, discord, heard } = await startThreeGames();
  discord.world.emit('dispatch', 'GUILD_DELETE', { id: discord.guild.id, unavailable: true }, discord.guild.id);
  await heard();
  expect(await shamble.services.store.servers.removals()).toEqual([]);
});

onBothDatabases((provider) => {
  test('a process leaves alone the servers of shards that it does not hear', async () => {
    const location = await newDatabase(provider);
    const { clock, servicesOn } = testServices();
    const services = servicesOn(await storeAt(location));
    const commit = commitOf('a', 0);
    await services.store.tables.commit({ ...commit, table: { ...commit.table, guildId: '7' } });
    await reviewServers(services, () => false);
    clock.now += 90 * DAY;
    await reviewServers(services, () => undefined);
    expect(await services.store.tables.byId('a')).not.toBeNull();
    await reviewServers(services, () => false);
    expect(Object.values(await contentsOf(location)).flat()).toEqual([]);
  });
});
