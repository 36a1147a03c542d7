import { expect, test } from 'vitest';
import { BUILDER_START } from '../../../../src/engine/loadout.js';
import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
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
