import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { apocalypse } from '../../../src/games/apocalypse/game.js';
import type { User } from '../../../src/practice/stand-in/user.js';
import { changeTable } from '../../../src/tables/storage/change.js';
import { labelsOf, startShamble } from '../../support/shamble.js';

const GODS = 'model god 0pts WS10 BS10 S10 T6 W4 I10 A10 Ld10 Sv2+; add 3 god; warlord god';
const STARTED = 'The game has started.';

async function lobbyOf(wanted = {}) {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.slash(ada, 'game new', { game: 'apocalypse', ...wanted });
  await shamble.slash(ada, 'army new', { name: 'Olympus' });
  await shamble.slash(ada, 'army edit', { changes: GODS });
  const say = async (user: User, command: string, values = {}) => (await shamble.slash(user, command, values)).content;
  return {
    shamble,
    say,
    lobby: () => shamble.posts()[0]!,
    start: () => say(ada, 'game start'),
    accept: async (user: User) => shamble.click(user, await shamble.slash(user, 'army lists'), 'Accept this list'),
  };
}

test('a list is public, with its total, its stat lines and the rules that it breaks', async () => {
  const { shamble, say, lobby, start } = await lobbyOf();
  const [ada, bea, cy] = shamble.users;
  await say(bea, 'game join');
  await say(bea, 'army new', { from: 'order-500', name: 'Lamps' });
  await say(bea, 'army bring');
  expect(lobby().content).toMatch(/with Lamps, 49\d\S* of 450 points\n.*Cannot play yet: It costs/);
  const seen = await shamble.click(cy, lobby(), 'See lists');
  expect(seen.content).toMatch(/over the limit of 450[^]*WS\d BS\d S4/);
  expect(labelsOf(seen)).not.toContain('Accept this list');

  const menu = await shamble.click(bea, lobby(), 'Choose army');
  await bea.select(menu, 'order-450');
  expect(await start()).toBe(STARTED);
  expect((await shamble.click(ada, lobby(), 'See lists')).content).toMatch(/of 450 points/);
});

test('a list past the limit on firepower cannot start, but a game that has begun is not judged again', async () => {
  const withGuns = async (preset: string) => {
    const table = await lobbyOf({ preset });
    const [, bea] = table.shamble.users;
    await table.say(bea, 'game join');
    await table.say(bea, 'army new', { name: 'Guns' });
    await table.say(bea, 'army edit', { changes: 'codex militia; add 7 gun-crew; warlord gun-crew' });
    await table.say(bea, 'army bring');
    return { ...table, bea };
  };
  const problem = /allows 15 firepower, and the army has 17\.5\. Firepower is .* Rapid Fire guns\./;
  const refused = await withGuns('balanced');
  expect(refused.lobby().content).toMatch(problem);
  expect(await refused.start()).toMatch(problem);

  const { shamble, say, start, bea } = await withGuns('original');
  expect(await start()).toBe(STARTED);
  await changeTable(shamble.services, (await shamble.table()).table.id, null, ({ table }) => {
    table.settings = { ...table.settings, preset: 'balanced' };
  });
  const lists = await say(bea, 'army lists');
  expect(lists).toContain('gun-crew');
  expect(lists).not.toMatch(problem);
});

test('typed models play once each other player has accepted them, and bots need not', async () => {
  const { shamble, say, lobby, start, accept } = await lobbyOf();
  const [ada, bea, cy, dee] = shamble.users;
  await say(bea, 'game join');
  await say(ada, 'game bot', { seat: 'player-3' });
  await say(ada, 'army bring');
  expect(lobby().content).toContain(`typed or imported models: waits for <@${bea.id}>`);
  expect(shamble.pingsOf(bea)).toHaveLength(1);
  for (const user of [ada, dee]) expect(labelsOf(await shamble.slash(user, 'army lists'))).toEqual([]);
  expect(await start()).toContain(`waits for <@${bea.id}>`);
  await accept(bea);
  expect(lobby().content).toContain('accepted by every other player');

  expect(await say(cy, 'game join', { seat: 'zombies' })).toMatch(/only once you accept it/);
  expect(await start()).toContain(`waits for <@${cy.id}> to`);
  await accept(cy);
  await say(bea, 'game leave');
  await say(dee, 'game join', { seat: 'player-2' });
  expect(await start()).toContain(`waits for <@${dee.id}> to`);
  await accept(dee);
  expect(await start()).toBe(STARTED);
});

test('a list that is swapped must be accepted again, and not by a button for the old one', async () => {
  const { shamble, say, start, accept } = await lobbyOf();
  const [ada, bea] = shamble.users;
  await say(bea, 'game join');
  await say(ada, 'army bring');
  const shown = await shamble.slash(bea, 'army lists');
  await accept(bea);
  await say(ada, 'army bring');
  expect(labelsOf(await shamble.slash(bea, 'army lists'))).toEqual([]);

  const edited = await shamble.slash(ada, 'army edit', { changes: 'size god 9' });
  expect(edited.content).toMatch(/The lobby here will play the version that you brought/);
  expect(await say(bea, 'army lists')).toContain('3 × god');
  await shamble.click(ada, edited, 'Bring');
  expect(await say(ada, 'army show')).not.toMatch(/version/);
  const again = await shamble.click(bea, shown, 'Accept this list');
  expect(again.content).toMatch(/has changed since you looked[^]*9 × god/);
  expect(await start()).toMatch(/waits for/);
  await shamble.click(bea, again, 'Accept this list');
  expect(await start()).toBe(STARTED);
  expect(await say(ada, 'army edit', { changes: 'size god 1' })).toMatch(/The game here plays the version/);
});

test('alone it needs no yes; whoever comes later is told, and a rematch starts afresh', async () => {
  const { shamble, say, start } = await lobbyOf();
  const [ada, bea] = shamble.users;
  await say(ada, 'game bot', { seat: 'player-2' });
  await say(ada, 'army bring');
  expect(await start()).toBe(STARTED);
  expect(await say(bea, 'game join', { seat: 'player-2' })).toMatch(/Blue army has typed or imported models/);
  expect(await say(bea, 'army lists')).toContain('WS10');

  await changeTable(shamble.services, (await shamble.table()).table.id, null, ({ table }) => {
    Object.assign(table, { phase: 'abandoned', waits: [], proposals: [] });
  });
  await say(ada, 'game rematch');
  expect((await shamble.table()).table).toMatchObject({ phase: 'lobby' });
  expect(await say(ada, 'army lists')).toMatch(/No list has been brought/);
});

test('a scenario’s typed models need everybody’s yes, and no other army can be brought', async () => {
  const pieces = [
    { kind: 'survivor', model: 'volunteer', at: 'x24', warlord: true },
    { kind: 'survivor', model: 'weakling', at: 'x26', seat: 'player-2', warlord: true },
  ];
  const text = stringify({ game: 'apocalypse', profiles: [{ name: 'weakling', points: 400, t: 1, w: 1 }], pieces });
  const { shamble, say, lobby, start, accept } = await lobbyOf({
    scenario: { name: 's.yaml', bytes: Buffer.from(text) },
  });
  const [ada, bea] = shamble.users;
  await say(bea, 'game join');
  expect(await say(ada, 'army bring')).toMatch(/scenario gives each seat its army/);
  expect(labelsOf(lobby())).not.toContain('Choose army');
  await accept(ada);
  expect(await start()).toContain(`waits for <@${bea.id}>`);
  expect((await accept(bea)).content).toContain('T1 W1');
  expect(await start()).toBe(STARTED);
});

test('a scenario’s typed Brutes are shown and need a yes, while the survivors bring their own', async () => {
  const pieces = [{ kind: 'brute', model: 'titan', at: 'c3' }];
  const profiles = [{ name: 'titan', points: 0, t: 10, w: 10 }];
  const text = stringify({ game: 'apocalypse', zombies: 'player', profiles, pieces });
  const { shamble, say, lobby, start, accept } = await lobbyOf({
    scenario: { name: 's.yaml', bytes: Buffer.from(text) },
  });
  const [ada, bea] = shamble.users;
  await say(bea, 'game join', { seat: 'zombies' });
  expect(await start()).toContain(`<@${ada.id}>`);
  expect(labelsOf(lobby())).toContain('Choose army');
  expect((await accept(ada)).content).toContain('T10 W10');
  await accept(bea);
  await say(ada, 'army bring');
  expect(await start()).toMatch(new RegExp(`list of Blue army.*waits for <@${bea.id}>`));
  await accept(bea);
  expect(await start()).toBe(STARTED);
});

test('an army and a lobby as 0.2.0 stored them open, with a negative cost said', async () => {
  const { shamble, say, start } = await lobbyOf();
  const [, bea] = shamble.users;
  const models = [{ model: 'ironclad', count: 100, take: [], sell: [], upgrades: [] }];
  const kit = {
    ...{ name: 'Discount', codex: 'order', limit: 500, warlord: 'ironclads', alliance: 'battle-brothers', elites: [] },
    ...{ units: [{ name: 'ironclads', models, extra: -3000 }], profiles: [], notUnderstood: [] },
  };
  const key = { userId: bea.id, gameId: apocalypse.id, name: 'Old' };
  await shamble.services.store.players.saveLoadout(key, JSON.stringify({ format: 1, value: kit }));
  await say(bea, 'game join');
  await changeTable(shamble.services, (await shamble.table()).table.id, null, ({ table }) => {
    table.seats[1]!.kit = kit;
  });
  for (const text of [
    await say(bea, 'army show'),
    await say(bea, 'army build'),
    await say(bea, 'army lists'),
    await start(),
  ])
    expect(text).toMatch(/-3000, and a cost cannot be negative/);
  expect(await say(bea, 'army edit', { changes: 'extra ironclads 0; size ironclads 5' })).toMatch(
    /will play the version/,
  );
});
