import { expect, test } from 'vitest';
import { isLegalName } from '../../../src/engine/orders/names.js';
import { openState, storedState } from '../../../src/engine/stored-state.js';
import { CARDS } from '../../../src/games/rivals/content/cards.js';
import { ROSTER } from '../../../src/games/rivals/content/heroes.js';
import { ITEMS } from '../../../src/games/rivals/content/items.js';
import town from '../../../src/games/rivals/content/town.json' with { type: 'json' };
import { rivals } from '../../../src/games/rivals/game.js';
import { changeTable } from '../../../src/tables/storage/change.js';
import { range } from '../../../src/util/lists.js';
import { playtest } from '../../support/playtest.js';
import { reasonOf, scenarioOf } from '../../support/rules.js';
import { startShamble } from '../../support/shamble.js';
import { ana, mapWith, zombie } from './support.js';

const MISREAD = 'expected a name that cannot be misread in an order';
const NAMING = {
  hero: (name: string) => ({ ...mapWith(), pieces: [ana('a1', { name })] }),
  'dead hero': (name: string) => ({ ...mapWith(), pieces: [ana('a1'), zombie('i9', 1, { name })] }),
  building: (name: string) => ({ ...mapWith({ buildings: [{ name, from: 'a1', to: 'b2' }] }), pieces: [ana('a1')] }),
};
const renamed = (value: unknown) => JSON.parse(JSON.stringify(value).replaceAll('Artoo', 'R2D2'));

test.each(Object.entries(NAMING))('a file with a %s that no order could name is refused', (_, scenarioWith) => {
  for (const name of ['R2D2', 'd4', 'To']) expect(reasonOf(scenarioOf(rivals, scenarioWith(name)))).toContain(MISREAD);
});

test.each(Object.entries(NAMING))('a stored game with a %s named R2D2 still opens', (_, scenarioWith) => {
  const state = renamed(playtest(rivals, scenarioWith('Artoo')).state);
  expect(JSON.stringify(state)).toContain('R2D2');
  expect(openState(rivals, storedState(rivals, state))).toEqual(state);
});

test('a stored lobby with a hero named R2D2 is still drawn, and says why it cannot start', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  const bytes = Buffer.from(JSON.stringify({ game: 'rivals', ...NAMING.hero('Artoo') }));
  await shamble.slash(ada, 'game new', { game: 'rivals', scenario: { name: 'scenario.yaml', bytes } });
  await changeTable(shamble.services, (await shamble.table()).table.id, null, (draft) => {
    draft.table.settings = renamed(draft.table.settings);
    draft.record({ kind: 'preset' });
    draft.send({ kind: 'lobby' });
  });

  await shamble.slash(bea, 'game join');
  expect(shamble.lastPost().content).toContain(`**Zombies**: <@${bea.id}>`);
  expect((await shamble.slash(ada, 'game start')).content).toContain(`pieces.0.name: ${MISREAD}`);
  expect((await shamble.table()).table.phase).toBe('lobby');
});

test('an order can name all that the game itself names, cousins such as Gus2 too', () => {
  const heroes = ROSTER.flatMap(({ name }) => [name, ...range(200).map((index) => name + (index + 2))]);
  const names = [...heroes, ...town.buildings.map(({ name }) => name), ...Object.keys({ ...ITEMS, ...CARDS })];
  expect(names.filter((name) => !isLegalName(name))).toEqual([]);
});
