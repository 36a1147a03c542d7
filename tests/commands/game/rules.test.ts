import { expect, test } from 'vitest';
import { games } from '../../../src/games/list.js';
import { MISSIONS } from '../../../src/games/zones/content/missions/index.js';
import { controlsOf } from '../../../src/practice/stand-in/user.js';
import { DUEL } from '../../support/duel.js';
import { startShamble } from '../../support/shamble.js';

async function lobbyOf(values: object) {
  const shamble = await startShamble();
  const [host, friend] = shamble.users;
  await shamble.slash(host, 'game new', { ...values });
  const lobby = () => shamble.posts()[0]!;
  const pick = async (label: string, user = host) => {
    const { message } = await user.select(lobby(), label);
    await shamble.settle();
    return message!.content;
  };
  const items = (prompt: RegExp) =>
    controlsOf(lobby()).flatMap((menu) =>
      'options' in menu && prompt.test(menu.placeholder!) ? menu.options.map(({ label }) => label) : [],
    );
  const map = () => Buffer.from(shamble.discord.files.get(lobby().attachments[0]!.id)!.bytes);
  const settings = async () => (await shamble.table()).table.settings;
  return { shamble, host, friend, lobby, pick, items, map, settings };
}

test.each(games)('a new lobby of $title is balanced, where the game has that preset', async ({ id, balance }) => {
  const { settings } = await lobbyOf({ game: id });
  expect((await settings()).preset).toBe(balance.presets.balanced ? 'balanced' : 'original');
});

test.each([DUEL, { game: 'stomp', preset: 'original' }])(
  'a scenario, or the host’s word, keeps the original rules',
  async (values) => {
    const { shamble, settings } = await lobbyOf(values);
    await shamble.restart();
    expect((await settings()).preset).toBe('original');
  },
);

test('the host changes the rules and the pace by a menu, and nobody else can', async () => {
  const { friend, shamble, lobby, pick, items, settings } = await lobbyOf({ game: 'stomp' });
  await shamble.click(friend, lobby(), 'Join');
  expect(lobby().content).toMatch(/balanced rules for 2: .*\d+%/);
  expect(lobby().attachments).toEqual([]);
  expect(items(/mission/)).toEqual([]);
  expect(await pick('Original rules', friend)).toMatch(/^Only the host/);
  expect(await pick('No time limit', friend)).toMatch(/^Only the host/);

  await pick('Original rules');
  await pick('Relaxed: 72 hours a turn');
  expect(await settings()).toMatchObject({ preset: 'original', pace: 'relaxed' });
  expect(lobby().content).toMatch(/Pace: relaxed.*\nRules: original/);
  expect(items(/pace/)).toEqual([
    'Balanced rules',
    'Live: 10 minutes a turn',
    'Daily: 24 hours a turn',
    'No time limit',
  ]);
  expect(await pick('Live: 10 minutes a turn')).toContain(`I have asked <@${friend.id}>`);
});

test('a lobby of Dead Zones names its mission, with its story and map, and starts the one that the host picks', async () => {
  const { shamble, host, friend, lobby, pick, items, map } = await lobbyOf({ game: 'zones' });
  expect(lobby().content).toContain('**Mission: The Corner Shop**\nThe last radio in town');
  expect(items(/mission/)).toEqual(expect.arrayContaining(['The Big Shop', 'The Ring Road', 'Burn Them Out']));
  const first = map();
  await shamble.click(friend, lobby(), 'Join');
  expect(await pick('The Ring Road', friend)).toMatch(/^Only the host/);

  expect(await pick('The Ring Road')).toBe('The mission is **The Ring Road**.');
  expect(lobby().content).toContain('**Mission: The Ring Road**\nTwo cars');
  expect(lobby().content).toContain(`**Player 2**: <@${friend.id}>`);
  expect(lobby().attachments).toHaveLength(1);
  expect(map().equals(first)).toBe(false);
  expect(shamble.posts()).toHaveLength(1);

  const stale = lobby();
  await shamble.click(host, lobby(), 'Start');
  expect((await shamble.table()).state).toMatchObject({ mission: { title: 'The Ring Road' } });
  expect(lobby()).toMatchObject({ content: expect.stringContaining('The Ring Road'), attachments: [] });
  expect((await host.select(stale, 'The Big Shop')).message!.content).toMatch(/already under way/);
});

test('a mission changes which seats must be filled', async () => {
  const { shamble, host, lobby, pick } = await lobbyOf({ game: 'rivals', options: 'kills: 9' });
  expect(lobby().content).toMatch(/Mission: Supply Run[^]*needs a player/);
  await pick('Hold Out');
  expect(lobby().content).toMatch(/Mission: Hold Out.*\n.*kill 9 zombies/);
  expect(lobby().content).not.toContain('needs a player');
  expect((await shamble.click(host, lobby(), 'Start')).content).toBe('The game has started.');
});

test('an uploaded mission is named as text, and cannot be swapped for another', async () => {
  const mission = {
    ...MISSIONS.tutorial,
    mission: { ...MISSIONS.tutorial.mission, title: '`/turn`', story: '/turn </x:1>' },
  };
  const { lobby, items } = await lobbyOf({
    game: 'zones',
    scenario: { name: 'a.yaml', bytes: Buffer.from(JSON.stringify(mission)) },
  });
  expect(lobby().content).toContain('**Mission: \\`/turn\\`**\n/turn \\</x:1>');
  expect(lobby().attachments).toHaveLength(1);
  expect(items(/mission/)).toEqual([]);
});
