import { expect, test } from 'vitest';
import { HOUR } from '../../../src/util/time.js';
import { winStomp, withNames } from '../../support/club.js';
import { startShamble } from '../../support/shamble.js';

async function friends() {
  const shamble = await startShamble();
  const [ada, bea, cy, dee] = shamble.users;
  const named = (text: string) => withNames(text, shamble.users);
  const say = async (...args: Parameters<typeof shamble.slash>) => named((await shamble.slash(...args)).content);
  const post = (text: string, channel?: string) =>
    shamble.posts(channel).findLast(({ content }) => named(content).includes(text))!;
  const lobby = () => named(post('Pace:').content);
  return { shamble, discord: shamble.discord, ada, bea, cy, dee, named, say, post, lobby };
}

test('a name is the thread’s, the lobby’s and the pings’, and stays text', async () => {
  const { shamble, discord, ada, bea, say } = await friends();
  expect(await say(ada, 'game new', { game: 'stomp', name: 'x'.repeat(51) })).toContain('50 characters at most');
  await say(ada, 'game new', { game: 'stomp', name: ' @everyone\n**Friday** `/my forget`', thread: true });
  await say(ada, 'game new', { game: 'stomp', name: '\u200b\u3164', thread: true });
  expect(discord.threads.map(({ name }) => name)).toEqual([
    '@everyone **Friday** `/my forget`',
    'Zombie Stomp 2 · Ada',
  ]);
  const [thread] = discord.threads;
  ada.channel = bea.channel = thread;
  await say(bea, 'game join');
  await say(ada, 'game start');
  const shown = '@\u200beveryone \\*\\*Friday\\*\\* \\`/my forget\\`';
  expect(shamble.posts(thread.id)[0].content).toContain(`## ${shown}\n**Zombie Stomp**`);
  expect(shamble.boards(thread.id)[0].content).toContain(` in ${shown}: `);
});

test('a friend is pinged once awake, and their seat is kept through a restart', async () => {
  const { shamble, ada, bea, cy, say, post, lobby } = await friends();
  // The clock starts at noon in UTC.
  await say(bea, 'my timezone', { zone: 'Pacific/Auckland' });
  await say(ada, 'game new', { game: 'stomp', name: 'Friday', invite: bea });
  expect(lobby()).toContain('Ann: kept for Bea');
  expect(shamble.pingsOf(bea)).toEqual([]);
  expect(await say(cy, 'game join', { seat: 'Ann' })).toBe('Ann is kept for Bea, until they or the host say no.');
  expect(await say(cy, 'game join')).toContain('You play Ben');
  await shamble.restart();
  await shamble.pass(10 * HOUR);
  expect(shamble.pingsOf(bea)).toHaveLength(1);
  await shamble.click(bea, post('Bea: Ada invites you to Friday, a game of Zombie Stomp.'), 'Accept');
  expect(lobby()).toContain('Ann: Bea');
  expect(shamble.pingsOf(ada).map(({ messageId }) => messageId)).toEqual([post('Ada: Every invitation has been').id]);
});

test('an invitation ends with a no, a bot, the start, or its person being forgotten', async () => {
  const { shamble, ada, bea, cy, dee, say, post, lobby } = await friends();
  await say(ada, 'game new', { game: 'stomp', invite: bea, invite2: cy, invite3: dee });
  await shamble.click(bea, post('Bea: Ada invites'), 'Decline');
  expect(lobby()).toContain('Ann: empty');
  await say(ada, 'game bot', { seat: 'Ben' });
  await shamble.click(dee, await shamble.slash(dee, 'my forget'), 'Forget me');
  expect(lobby()).not.toContain('kept');
  expect(JSON.stringify((await shamble.table()).table)).not.toContain(dee.id);
  await say(ada, 'game invite', { player: cy, seat: 'survivor-3' });
  await say(bea, 'game join');
  expect(await say(ada, 'game start')).toBe('The game has started.');
  expect((await shamble.table()).table.proposals).toEqual([]);
  expect(await say(ada, 'game invite', { player: cy })).toContain('The game has started.');
});

test('a bad invitation gets a clear answer, and opens nothing', async () => {
  const { shamble, discord, ada, bea, cy, dee, say } = await friends();
  const crowd = { game: 'axe', thread: true, invite: bea, invite2: cy, invite3: dee };
  expect(await say(ada, 'game new', crowd)).toBe('No seat is free for Dee.');
  expect(await say(ada, 'game new', { game: 'axe', invite: ada })).toContain('You need no invitation');
  expect([discord.threads, shamble.posts(), discord.notifications]).toEqual([[], [], []]);
  await say(ada, 'game new', { game: 'stomp', invite: bea, invite2: bea });
  expect(await say(ada, 'game invite', { player: bea })).toBe('Bea is invited already.');
  expect(await say(ada, 'game invite', { player: cy, seat: 'Ann' })).toBe('Ann is not free for Cy.');
  expect(await say(cy, 'game invite', { player: dee })).toMatch(/^Only the host, Ada,.* can invite people/);
  await say(cy, 'game join');
  expect(await say(ada, 'game invite', { player: cy })).toContain('Cy already plays Ben');
  expect(shamble.pingsOf(bea)).toHaveLength(1);
  dee.channel = dee.dm;
  expect(await say(dee, 'game new', { game: 'axe', invite: bea })).toContain('Nobody else can see');
});

test('a rematch invites the same people with the sides turned, and the last game can still be picked', async () => {
  const { shamble, discord, ada, bea, cy, named, say, post, lobby } = await friends();
  await shamble.startGame('stomp', { zombies: ada, 'survivor-1': bea }, { name: 'Friday' });
  await winStomp(shamble, discord.channel.id, 'survivor-1', (seat) => (seat === 'zombies' ? ada : bea));
  const [result, first] = [post('Won:'), (await shamble.table()).table];
  await shamble.pass(HOUR);
  expect(named((await shamble.click(ada, result, 'Rematch')).content)).toContain('I have invited Bea.');
  expect(lobby()).toMatch(/## Friday · rematch\n.*Zombies: kept for Bea\n- Ann: Ada/s);
  expect((await shamble.click(bea, result, 'Rematch')).content).toContain('You play **Zombies**');
  await say(ada, 'game start');

  const { choices } = await bea.autocomplete('replay', { game: 'fri' }, 'game');
  expect(choices).toMatchObject([
    { name: expect.stringMatching(/^Friday #\w{6} ‹\d{4}-\d\d-\d\d, Ann, Zombie Stomp›$/) },
  ]);
  expect(await say(bea, 'replay')).toMatch(/^Friday · rematch · turn 1 of 1/);
  bea.channel = bea.dm;
  expect(await say(bea, 'replay', { game: choices[0] })).toContain(`Friday · turn 1 of ${first.turn}`);
  const { attachments } = await shamble.slash(bea, 'game export', { game: 'friday' });
  expect(attachments[0].filename).toBe(`stomp-${first.id}.json`);
  expect(await say(cy, 'game export', { game: choices[0] })).toContain('You have finished no game called');

  // Someone who resigned is asked again, and the host can swap seats with them.
  bea.channel = discord.channel;
  await shamble.pass(HOUR);
  await say(bea, 'game resign');
  await shamble.click(ada, await shamble.slash(ada, 'game abandon'), 'Abandon it');
  await say(ada, 'game rematch');
  expect(lobby()).toMatch(/## Friday · rematch 2\n.*Zombies: Ada\n- Ann: kept for Bea/s);
  await say(ada, 'game join', { seat: 'Ann' });
  expect(lobby()).toContain('Zombies: kept for Bea\n- Ann: Ada');
});

test('in a co-operative game’s rematch everyone keeps their seat, bots too', async () => {
  const { shamble, ada, bea, say, lobby } = await friends();
  await shamble.startGame('zones', { 'player-1': ada, 'player-2': bea, 'player-3': 'bot' });
  await shamble.click(ada, await shamble.slash(ada, 'game abandon'), 'Abandon it');
  await say(bea, 'game rematch');
  expect(lobby()).toContain('Player 1: kept for Ada\n- Player 2: Bea\n- Player 3: normal bot');
});
