import { expect, test } from 'vitest';
import type { State } from '../../../src/games/stomp/state.js';
import { inSession } from '../../../src/store/session.js';
import { DAY, HOUR, MINUTE } from '../../../src/util/time.js';
import { order, rig, withNames } from '../../support/club.js';
import { labelsOf, startShamble } from '../../support/shamble.js';

/** Ada organises, and she, Bea and Cy have signed up. Dee has not. */
async function signUp(values = {}) {
  const shamble = await startShamble();
  const { discord } = shamble;
  const [ada, bea, cy, dee] = shamble.users;
  const moderator = discord.addUser('Mo', { manageThreads: true });
  const named = (text: string) => withNames(text, shamble.users);
  const say = async (...args: Parameters<typeof shamble.slash>) => named((await shamble.slash(...args)).content);
  await say(ada, 'season new', { game: 'stomp', ...values });
  for (const user of [ada, bea, cy]) await say(user, 'season join');
  const live = () => named(shamble.posts()[0].content);
  const tables = () => Promise.all(discord.threads.map(async ({ id }) => (await shamble.table(id)).table));
  const rows = async (table: string) =>
    inSession(shamble.location, (session) => session.rows(`SELECT * FROM ${table}`));
  return { shamble, discord, ada, bea, cy, dee, moderator, named, say, live, tables, rows };
}

test('bad requests get a clear answer, and a name stays text', async () => {
  const { shamble, discord, ada, bea, cy, dee, say, live } = await signUp({
    name: ' @everyone\n# [x](https://a.b) `/my forget`',
  });
  expect(shamble.posts()[0].content.split('\n')[0]).toBe(
    '### @\u200beveryone # \\[x](https:\u200b//a.b) \\`/my forget\\`',
  );
  expect(await say(bea, 'season join')).toBe('You have signed up already.');
  expect(await say(dee, 'season leave')).toBe('Dee is not playing in this season.');
  expect(await say(bea, 'season start')).toMatch(/^Only its organiser, Ada,/);
  expect(await say(bea, 'season drop', { player: cy })).toMatch(/^Only its organiser/);
  expect(await say(bea, 'season new', { game: 'axe' })).toContain('has a season already');
  await say(cy, 'season leave');
  expect(live()).toContain('Signed up (2): Ada and Bea');
  expect(await say(ada, 'season start')).toBe('A season needs 3 players, and has 2.');

  dee.channel = discord.addChannel('far', discord.addGuild('Elsewhere'));
  expect(await say(dee, 'season show')).toContain('has no season');
  expect(await say(dee, 'season new', { game: 'zones' })).toContain('no opponents to pair off');
  expect(await say(dee, 'season new', { game: 'axe', name: 'x'.repeat(51) })).toContain('50 characters at most');
  discord.deny(dee.channel, ['CreatePublicThreads']);
  expect(await say(dee, 'season new', { game: 'axe' })).toContain('Create Public Threads');
  dee.channel = dee.dm;
  expect(await say(dee, 'season new', { game: 'axe' })).toContain('needs a server’s text channel');

  await shamble.pass(15 * DAY);
  expect(live()).toContain('It was called off.');
  expect(await say(ada, 'season new', { game: 'axe' })).toContain('is open');
});

test.each(['axe', 'rivals', 'apocalypse'])('a season of %s seats two people at a running table', async (game) => {
  const { ada, say, tables } = await signUp({ game, games: 1 });
  await say(ada, 'season start');
  const [table, ...others] = await tables();
  expect([table.phase, table.seats.filter(({ entrant }) => entrant).length, others]).toEqual(['running', 2, []]);
});

test('no player has a host’s powers or can hand on a seat, and resigning ends the game at once', async () => {
  const { shamble, discord, ada, dee, moderator, named, say, live, tables } = await signUp({ games: 1 });
  await say(ada, 'season start');
  expect(await say(dee, 'season join')).toContain('sign-up is closed');
  expect(await say(ada, 'season cancel')).toMatch(/^Only someone with Manage Threads/);
  const [{ seats, channelId }] = await tables();
  const [one, other] = seats.map(({ players }) => shamble.users.find(({ id }) => id === players[0])!);
  one.channel = moderator.channel = discord.threads[0];
  one.moderator = true;
  for (const [command, values] of [['game abandon'], ['game pause'], ['game extend'], ['game pace', { pace: 'none' }]])
    expect(await say(one, command, values)).toMatch(/^A season’s game has no host/);
  for (const [command, values] of [
    ['game share', { player: dee }],
    ['game replace', { player: dee }],
    ['game standin', { player: dee, until: 'Friday' }],
    ['game bot', { seat: seats[0].seat }],
  ])
    expect(await say(one, command, values)).toMatch(/^In a season, everyone plays their own games/);
  await say(moderator, 'game extend');
  expect(shamble.lastPost(channelId).content).toContain('has given more time');
  expect(await say(one, 'season show')).toContain(`- ${other.name}: <#${channelId}>`);

  const question = await shamble.slash(one, 'game resign');
  expect((await shamble.table(channelId)).table.phase).toBe('running');
  await shamble.click(one, question, 'Resign');
  expect(shamble.pingsOf(other).map(({ messageId }) => messageId)).toContain(shamble.posts(channelId).at(-2)!.id);
  expect(await say(other, 'games')).toContain('You won by forfeit.');
  expect(named(shamble.posts(channelId).at(-2)!.content)).toContain(
    `${other.name} wins, as the other side has resigned.`,
  );
  expect(live()).toContain(`1. ${other.name} 2 · 1–0–0`);
  expect(discord.threads).toHaveLength(2);
  await shamble.click(moderator, await shamble.slash(moderator, 'season cancel'), 'Call it off');
  expect(live()).toContain('It was called off.');
});

test('Start asks first, and a winner who is forgotten leaves the title to nobody else', async () => {
  const { shamble, ada, bea, cy, dee, say, live } = await signUp();
  await say(ada, 'season leave');
  await say(dee, 'season join');
  const question = await shamble.click(ada, shamble.posts()[0], 'Start');
  expect([question.content, live()]).toEqual([
    expect.stringMatching(/with 3 players.*You have not signed up/),
    expect.stringContaining('Signed up (3)'),
  ]);
  await shamble.click(ada, question, 'Start it');
  for (const user of [bea, cy]) await shamble.click(user, await shamble.slash(user, 'season leave'), 'Drop out');
  expect(live()).toContain('Dee wins!');
  await shamble.click(dee, await shamble.slash(dee, 'my forget'), 'Forget me');
  expect(live()).toContain('A former player wins!');
});

test('the buttons of a season with a long name tell its games apart', async () => {
  const { shamble, ada, say } = await signUp({ name: 'The Greater Manchester Winter League' });
  await say(ada, 'season start');
  const labels = [];
  for (const user of shamble.users.slice(0, 3)) labels.push(...labelsOf(await shamble.slash(user, 'games')));
  expect(labels.sort()).toEqual([1, 2, 3].map((game) => `The Greater Manchester W… · game ${game}`));
});

test('someone who stops playing forfeits their games, and drops out', async () => {
  const { shamble, discord, ada, cy, say, live, named } = await signUp();
  await say(ada, 'season start');
  const own = discord.threads.filter(({ id }) => shamble.posts(id)[0].content.includes(cy.id));
  const { pieces } = (await shamble.table(own[0].id)).state as State;
  for (let day = 0; day < 3; day++) {
    for (const { id } of own) {
      // Back to the start, or the bot would win for Cy before the third timeout.
      await rig<State>(shamble, id, (state) => (state.pieces = pieces));
      const awaited = (await shamble.awaited(id))!;
      if (awaited !== cy) await order(shamble, awaited, id, 'end');
    }
    await shamble.pass(DAY + MINUTE);
  }
  expect(live()).toMatch(/1\. \w+ 2 · 1–0–0\n1\. \w+ 2 · 1–0–0\n3\. Cy 0 · 0–0–2 · out/);
  expect(named(own.flatMap(({ id }) => shamble.posts(id).map(({ content }) => content)).join())).toContain(
    'wins, as Cy stopped playing',
  );
  expect(await say(cy, 'games')).toContain('You lost by forfeit.');
});

test('a season whose players all vanish ends by itself, with no winner', async () => {
  const { shamble, ada, say, live, tables } = await signUp();
  await say(ada, 'season start');
  for (let day = 0; day < 12; day++) await shamble.pass(DAY);
  expect((await tables()).map(({ phase }) => phase)).toEqual(['abandoned', 'abandoned', 'abandoned']);
  expect(live()).toContain('It has no winner.');
  expect(live().match(/0–0–2 · out/g)).toHaveLength(3);
});

test('someone who is forgotten drops out, and a server that removes the bot loses its season', async () => {
  const { shamble, discord, ada, say, live, rows } = await signUp({ games: 1 });
  await say(ada, 'season start');
  const [{ id }] = (await shamble.slash(ada, 'my export')).attachments;
  expect(JSON.parse(Buffer.from(discord.files.get(id)!.bytes).toString()).seasons).toMatchObject([
    { name: 'Zombie Stomp season', organiser: true, playing: true },
  ]);
  await shamble.click(ada, await shamble.slash(ada, 'my forget'), 'Forget me');
  expect(live()).toContain('3. a former player 0 · 0–0–2 · out');
  for (const table of ['Season', 'GameTable', 'Result'])
    expect(JSON.stringify(await rows(table))).not.toContain(ada.id);
  await shamble.services.store.servers.purge(discord.guild.id);
  expect([await rows('Season'), await rows('Result')]).toEqual([[], []]);
});

test('tables that cannot be opened are tried again, and a deleted post comes back', async () => {
  const { shamble, discord, ada, say, live } = await signUp({ games: 1 });
  discord.deny(discord.channel, ['CreatePublicThreads']);
  await say(ada, 'season start');
  expect(live()).toContain('I cannot open the next table');
  discord.deny(discord.channel, []);
  discord.faults.onRequest = ({ method }) => {
    if (method !== 'PATCH') return undefined;
    discord.faults.onRequest = () => undefined;
    return 10008;
  };
  await shamble.restart(HOUR);
  await shamble.pass(MINUTE);
  expect(discord.threads).toHaveLength(1);
  const posts = shamble.posts().filter(({ content }) => content.startsWith('###'));
  expect(posts).toHaveLength(2);
  expect(posts[1].content).toContain('0 of 3 games are over, and 1 in play.\n**1.**');
});
