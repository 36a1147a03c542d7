import { expect, test } from 'vitest';
import { BUILDER_START } from '../../../../src/engine/loadout.js';
import { firepowerOf } from '../../../../src/games/apocalypse/army/firepower.js';
import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
import { muster } from '../../../../src/games/apocalypse/army/muster.js';
import { BALANCED_OPTIONS } from '../../../../src/games/apocalypse/options.js';
import { valueOf } from '../../../support/rules.js';

const army = (line: string) => valueOf(armyLoadout.edit(armyLoadout.empty, `codex militia; ${line}`));
const tableWith = (options) => ({ options, seats: ['player-1'], seat: 'player-1' });
const [balanced, original] = [tableWith(BALANCED_OPTIONS), tableWith({})];
const detailOf = (line: string, key: RegExp, table?) => {
  const list = army(line);
  const { menus } = armyLoadout.screen(list, `unit:${list.units[0]!.name}`, table);
  return menus.flatMap(({ items }) => items).find((item) => key.test(item.key))!.detail;
};

test.each([
  ['away from a table', undefined, true],
  ['under the balanced rules', balanced, true],
  ['under the original rules', original, false],
])('%s, a gun’s Strength 6 is doubted only if a wound kills', (_, table, seldom) => {
  expect(/seldom matters/i.test(detailOf('add gun-crew', /^weapon-strength/, table)!)).toBe(seldom);
  const { lines } = armyLoadout.review(army('add gun-crew; upgrade gun-crew weapon-strength'), table);
  expect(lines.join().includes('seldom matters')).toBe(seldom);
});

test('Strength 5 on a gun, and 6 on a blade, still matter', () => {
  expect(detailOf('add sapper', /^weapon-strength/, balanced)).not.toMatch(/seldom/i);
  const blade = 'add captain; upgrade captain strength';
  expect(detailOf(blade, /^weapon-strength\/sabre/, balanced)).not.toMatch(/seldom/i);
});

test('a weapon is not sold for an AP that a grunt’s invulnerable save ignores', () => {
  expect(detailOf('add sergeant', /^take\/sabre/)).toMatch(/AP does nothing to a grunt/);
  expect(detailOf('add sergeant', /^take\/shotgun/)).not.toMatch(/AP/);
});

test('typed suggestions doubt what the builder does', () => {
  const [first] = armyLoadout.suggest(army('add gun-crew'), 'upgrade gun-crew weapon-str');
  expect(first?.detail).toMatch(/^Seldom/);
});

test('the units are counted against the limit, before the list meets a table', () => {
  const most = BALANCED_OPTIONS.units;
  const full = `add volunteer to men; warlord men; add ${most - 1} lorry`;
  const screenOf = (line: string, table?) => armyLoadout.screen(army(line), BUILDER_START, table).lines.join('\n');
  expect(screenOf(full)).toContain(`${most} of ${most} units`);
  expect(screenOf(full)).not.toMatch(/balanced/);

  const over = `${full}; add sapper`;
  expect(screenOf(over)).toMatch(new RegExp(`balanced rules.* ${most} units.* ${most + 1}`));
  expect(screenOf(over)).not.toContain('It is legal.');
  expect(armyLoadout.review(army(over))).toMatchObject({
    problems: [],
    lines: expect.arrayContaining([expect.stringMatching(/balanced rules/)]),
  });
  expect(screenOf(over, balanced)).toMatch(/cannot play yet/);
  expect(screenOf(over, original)).toMatch(/left\nIt is legal\./);
});

// BS 3 hits one time in two. A grunt is wounded two times in three, and five in six from Strength 5.
const SHOTGUNS = 'add 6 volunteer to men; take men shotgun';
test.each([
  ['Troops’ Rapid Fire guns are left out', 'add 12 volunteer', 0],
  ['their other guns are not', SHOTGUNS, 4],
  ['anyone else’s fire once', 'add 12 volunteer to men; slot men fast-attack', 4],
  ['a model on foot fires only its best gun', `${SHOTGUNS}; slot men fast-attack`, 4],
  ['Heavy Support fires twice', `${SHOTGUNS}; slot men heavy-support`, 8],
  ['BS counts', `${SHOTGUNS}; upgrade men bs`, 5.3],
  ['so does Strength', `${SHOTGUNS}; upgrade men weapon-strength shotgun`, 5],
  ['so do re-rolls', `${SHOTGUNS}; upgrade men twin-linked shotgun`, 6],
  ['so do Elites’ traits', `${SHOTGUNS}; slot men elites; elites reroll-hits reroll-wounds`, 8],
  ['a template hits three', 'add volunteer to men; take men burner', 2],
  ['a blast hits two', 'add 3 gun-crew; take gun-crew mortar; sell gun-crew machine-gun', 8],
  [
    'a vehicle fires all its guns, and a large blast hits four',
    'add 3 gun-carrier; take gun-carrier machine-gun',
    27.5,
  ],
  ['units at home do not count', `${SHOTGUNS}; add 4 gun-crew; leave gun-crew`, 4],
])('firepower: %s', (_, line, kills) => expect(firepowerOf(muster(army(line)))).toBe(kills));

const FULL = 'add 6 gun-crew; add 12 volunteer to men; warlord men';
const startOf = (line: string, table?) => armyLoadout.screen(army(line), BUILDER_START, table).lines.join('\n');

test('a list at the limit is legal, and shows its firepower', () => {
  expect(startOf(FULL, balanced)).toMatch(/15 of 15 firepower\nIt is legal\.[^]*Firepower is average kills/);
  expect(armyLoadout.review(army(FULL)).lines[0]).toMatch(/points · 2 of 6 units · 15 of 15 firepower$/);
});

test('only the balanced rules refuse more firepower', () => {
  const over = `${FULL}; upgrade gun-crew bs`;
  const excess = '15 firepower, and the army has 20.';
  expect(armyLoadout.review(army(over), balanced).problems).toEqual([
    expect.stringContaining(`This table allows ${excess}`),
  ]);
  expect(startOf(over)).toContain(`rules only.\nThe balanced rules, which a lobby starts with, allow ${excess}`);
  expect(startOf(over, original)).toMatch(/left\nIt is legal\./);
  expect(startOf(over, original)).not.toMatch(/firepower/i);
});

test('every ready-made army is legal under the balanced rules', () => {
  const lists = armyLoadout.readyMade.filter(({ loadout }) => loadout.units.length > 0);
  expect(lists.map(({ loadout }) => armyLoadout.review(loadout, balanced).problems)).toEqual(Array(9).fill([]));
});
