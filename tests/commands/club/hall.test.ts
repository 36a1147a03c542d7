import { expect, test } from 'vitest';
import { channelUrl } from '../../../src/commands/format/markup.js';
import { packFinishedGames } from '../../../src/tables/index.js';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { withNames } from '../../support/club.js';
import { labelsOf, startShamble } from '../../support/shamble.js';

/** Ada owns the server, and so sees every channel. Only Flo has the role. */
async function server() {
  const shamble = await startShamble({ channels: ['games', 'staff'] });
  const { discord } = shamble;
  const [ada, bea, cy, dee, eli, flo] = shamble.users;
  const [games, staff] = shamble.channels;
  ada.managesServer = true;
  const role = discord.addRole('Players', [flo]);
  const named = (text: string) => withNames(text, shamble.users);
  const say = async (...args: Parameters<typeof shamble.slash>) => named((await shamble.slash(...args)).content);
  const lists = (channel?: string) => shamble.posts(channel).filter(({ content }) => content.startsWith('## Tables'));
  const live = () => named(lists()[0].content);
  const open = async (user: typeof ada, name: string, channel = discord.channel, more = {}) => {
    await user.slash('game new', { game: 'stomp', name, ...more }, { channel });
    await shamble.settle();
  };
  return { shamble, discord, ada, bea, cy, dee, eli, flo, games, staff, role, named, say, lists, live, open };
}

test('the hall keeps one live list, from which a newcomer joins and another watches', async () => {
  const { shamble, discord, ada, bea, cy, dee, say, lists, live } = await server();
  await say(ada, 'hall open');
  expect(live()).toContain('No table is open.');
  const { modal } = await bea.click(lists()[0], 'New game');
  await bea.submit(modal!, { game: 'stomp', name: 'Friday' });
  await shamble.settle();
  const [thread] = discord.threads;
  expect(live()).toContain(
    `Lobbies\n[Friday](${channelUrl({ guildId: discord.guild.id, channelId: thread.id })})\n-# Bea · Zombie Stomp · 3 seats free, 24 hours a turn`,
  );

  await shamble.restart();
  const [before] = lists();
  expect((await cy.select(before, 'Friday')).message!.content).toContain(`You play **Ann** in <#${thread.id}>`);
  await say(bea, 'game start');
  expect(live()).toContain(
    `In play\n[Friday](${channelUrl({ guildId: discord.guild.id, channelId: thread.id })})\n-# Bea and Cy`,
  );
  expect((await dee.select(before, 'Friday')).message!.content).toContain('That game has started.');
  const watched = (await ada.select(lists()[0], 'Friday')).message!;
  expect([watched.attachments.length, labelsOf(watched)]).toEqual([1, ['Go to the game', 'Replay']]);

  const [unedited] = lists();
  await say((await shamble.awaited(thread.id))!, 'do', { orders: 'end' });
  expect(lists()[0]).toBe(unedited);
  await shamble.click(bea, await shamble.slash(bea, 'game abandon'), 'Abandon it');
  expect(live()).toContain('No table is open.');
  expect(shamble.posts().map(({ id }) => id)).toEqual([before.id]);
});

test('a table is listed only to those who can see it, and never on another server', async () => {
  const { shamble, discord, ada, bea, cy, dee, games, staff, say, lists, live, open } = await server();
  const mods = discord.addRole('Mods', [cy]);
  discord.restrict(staff, [mods]);
  const far = discord.addChannel('far', discord.addGuild('Elsewhere'));
  await say(ada, 'hall open');
  await open(bea, 'Hush', discord.world.addThread(discord.channel, 'Secret', { isPrivate: true }));
  await open(cy, 'Backroom', staff, { thread: true });
  await open(cy, 'Abroad', far);
  await open(cy, 'Plain', games);
  const names = (text: string) => text.match(/Hush|Backroom|Abroad|Plain/g)?.toSorted();
  expect(names(JSON.stringify(lists()))).toEqual(['Plain', 'Plain']);
  expect(names(await say(dee, 'tables'))).toEqual(['Plain']);
  expect(names(await say(bea, 'tables'))).toEqual(['Hush', 'Plain']);
  expect(names(await say(cy, 'tables'))).toEqual(['Backroom', 'Plain']);
  expect(names(await say(ada, 'tables'))).toEqual(['Backroom', 'Hush', 'Plain']);
  expect(names((await dee.slash('tables', {}, { channel: far })).message!.content)).toEqual(['Abroad']);

  const old = await shamble.slash(dee, 'tables');
  discord.restrict(games, [mods]);
  await discord.waitFor(() => live().includes('No table is open.'));
  expect((await dee.select(old, 'Plain')).message!.content).toContain('no longer open');

  // A hall that only they see lists what they all see.
  ada.channel = staff;
  await say(ada, 'hall open');
  expect([lists(), names(lists(staff.id)[0].content)]).toEqual([[], ['Backroom', 'Plain']]);
});

test('the role hears of lobbies that want players, hourly at most and daily for one host', async () => {
  const { shamble, discord, ada, bea, cy, dee, eli, flo, games, role, named, say, open } = await server();
  const heard = () =>
    shamble.pingsOf(flo).map(({ messageId }) => named(shamble.posts().find(({ id }) => id === messageId)!.content));
  const looking = (name: string) => `${name} has opened a lobby for Zombie Stomp.`;
  await say(ada, 'hall open', { role });
  await open(eli, 'Hush', discord.world.addThread(discord.channel, 'Secret', { isPrivate: true }));
  await open(ada, 'Solo', games);
  for (const command of ['game bot', 'game start']) await ada.slash(command, {}, { channel: games });
  await open(cy, 'Friends', undefined, { invite: dee });
  for (const name of ['Buy gold', 'Buy more']) await open(bea, name);
  expect(heard()).toEqual([]);
  await shamble.pass(5 * MINUTE);
  expect(heard()).toEqual([`<@&${role.id}>: ${looking('Bea')}`]);
  expect(labelsOf(shamble.lastPost())).toEqual(['All tables']);
  expect((await shamble.click(eli, shamble.lastPost(), 'All tables')).content).toContain('Lobbies');

  for (const user of [bea, cy, dee]) {
    await open(user, 'Again');
    await shamble.pass(10 * MINUTE);
  }
  await shamble.restart();
  expect(heard()).toHaveLength(1);
  await shamble.pass(30 * MINUTE);
  expect(heard()[1]).toBe(`<@&${role.id}>: ${looking('Dee')}\n${looking('Cy')}`);
  await shamble.pass(2 * HOUR);
  await open(bea, 'And again');
  await shamble.pass(DAY + HOUR);
  expect(heard()).toHaveLength(2);
  await open(bea, 'A new day');
  await shamble.pass(5 * MINUTE);
  expect(heard()).toHaveLength(3);
});

test('bad requests get a clear answer', async () => {
  const { discord, ada, bea, say, lists } = await server();
  expect(await say(bea, 'hall open')).toContain('Only someone with Manage Server');
  expect(await say(ada, 'hall close')).toContain('has no hall');
  expect(await say(ada, 'hall open', { role: discord.guild })).toContain('I do not ping everyone');
  const quiet = discord.addRole('Quiet', [], { mentionable: false });
  expect(await say(ada, 'hall open', { role: quiet })).toContain('I may not ping that role');
  ada.channel = discord.world.addThread(discord.channel, 'Chat');
  expect(await say(ada, 'hall open')).toContain('must be a text channel');
  ada.channel = ada.dm;
  expect(await say(ada, 'hall open')).toContain('one of a server’s channels');
  expect(await say(ada, 'tables')).toContain('Each server has its own tables');
  expect(lists()).toEqual([]);

  ada.channel = discord.channel;
  await say(ada, 'hall open');
  expect(await say(bea, 'hall close')).toContain('Only someone with Manage Server');
  discord.deny(discord.channel, ['CreatePublicThreads']);
  expect(await say(bea, 'game new', { game: 'axe' })).toContain('Create Public Threads');
});

test('a long list has pages, a deleted post comes back, and a closed or deleted hall leaves nothing', async () => {
  const { shamble, discord, ada, bea, games, say, lists, live, open } = await server();
  await say(ada, 'hall open');
  for (let table = 1; table <= 9; table++) {
    shamble.clock.now += MINUTE;
    await open(bea, `<@${ada.id}> ] ${table}`);
  }
  expect(live()).toContain('All tables has 1 more.');
  const second = await shamble.click(bea, await shamble.click(bea, lists()[0], 'All tables'), 'Next');
  expect(second.content).toMatch(/^### Lobbies\n\*\*\[\\<@\u200b\d+> \) 1\]\(.*Page 2 of 2/s);
  expect(await say(bea, 'tables', { game: 'axe' })).toBe('No such table is open here.');

  discord.messages.delete(lists()[0]);
  await shamble.pass(DAY + MINUTE);
  expect(lists()).toHaveLength(1);
  await say(ada, 'hall close');
  const { halls } = shamble.services.store;
  expect([lists(), await halls.document(discord.guild.id)]).toEqual([[], undefined]);

  ada.channel = games;
  await say(ada, 'hall open');
  discord.world.deleteChannel(games);
  await expect.poll(() => halls.document(discord.guild.id), { timeout: 10_000 }).toBeUndefined();
});

test('a game whose thread was deleted gets a new one when it is resumed in the hall', async () => {
  const { shamble, discord, ada, bea, say, live, open } = await server();
  await say(ada, 'hall open');
  await open(bea, 'Friday');
  for (const command of ['game bot', 'game start']) await say(bea, command);
  discord.world.deleteChannel(discord.threads[0]);
  await discord.waitFor(() => shamble.lastPost().content.includes('its thread was deleted'));
  await shamble.settle();
  expect(live()).not.toContain('Friday');
  expect(await say(bea, 'game resume')).toBe(`The game goes on in <#${discord.threads[0].id}>.`);
  expect(live()).toContain(`/${discord.threads[0].id})`);
  expect(shamble.boards()).toEqual([]);
});

test('one person can open 12 lobbies a day that do not start, so cannot invite somebody without end', async () => {
  const { shamble, bea, cy, dee, say } = await server();
  const abandon = async () => shamble.click(bea, await shamble.slash(bea, 'game abandon'), 'Abandon it');
  await shamble.startGame('stomp', { zombies: bea, 'survivor-1': dee });
  await abandon();
  for (let lobby = 0; lobby < 12; lobby++) {
    expect(await say(bea, 'game new', { game: 'stomp', invite: cy })).toContain('lobby is open');
    await abandon();
  }
  expect(await say(bea, 'game rematch')).toContain('12 lobbies here in a day');
  await shamble.pass(2 * HOUR);
  await packFinishedGames(shamble.services);
  expect(await say(bea, 'game new', { game: 'stomp', invite: cy })).toContain('12 lobbies here in a day');
  expect(await say(dee, 'game new', { game: 'stomp' })).toContain('lobby is open');
  await shamble.pass(DAY);
  expect(await say(bea, 'game new', { game: 'stomp' })).toContain('lobby is open');
});
