import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { BUILDER_START } from '../../../../src/engine/loadout.js';
import type { Army } from '../../../../src/games/apocalypse/army/army.js';
import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
import { valueOf } from '../../../support/rules.js';

const army = (line: string) => valueOf(armyLoadout.edit(armyLoadout.empty, `codex militia; ${line}`));
const pointsOf = (list: Army) => armyLoadout.review(list).figures.points!;
const menuAt = (list: Army, place: string, key: string) =>
  armyLoadout.screen(list, place).menus.find((menu) => menu.key === key)!;

test('an offer has its price and its effect, and says if it seldom matters', () => {
  const { items } = menuAt(army('add 4 volunteer'), 'unit:volunteer', 'upgrade');
  expect(items).toContainEqual(
    expect.objectContaining({ label: '+1 Wound · +8 pts (2 each)', detail: 'W1 → W2. Survives one more wound' }),
  );
  expect(items.find(({ label }) => label.includes('Toughness'))?.detail).toMatch(
    /^T3 → T4\. Seldom matters against zombies/,
  );
  expect(items.map(({ label }) => label).join()).not.toMatch(/Hull|Relentless/);
});

test('a weapon that is sold takes its upgrades with it', () => {
  const list = army('add volunteer; upgrade volunteer silencer; upgrade volunteer bs; upgrade volunteer wound');
  const { edit } = menuAt(list, 'unit:volunteer', 'arm').step(['sell/rifle']);
  expect(valueOf(armyLoadout.edit(list, edit!)).units[0]!.models).toMatchObject([
    { sell: ['rifle'], upgrades: ['wound'] },
  ]);
});

test('every unit of a long list can be reached', () => {
  const list = army('add volunteer;'.repeat(30));
  const first = menuAt(list, BUILDER_START, 'open');
  const second = menuAt(list, first.step(['+']).place, 'open');
  expect(new Set([...first.items, ...second.items].map(({ key }) => key)).size).toBe(31);
});

test.each(['militia-400', 'order-empty', 'scavengers-500'])(
  'from %s, each tap is an edit that works, at the price shown, on a screen that Discord can show',
  (id) => {
    const random = xoroshiro128plus(id.length);
    const anyOf = <T>(items: readonly T[]) => items[Math.abs(random.next()) % items.length]!;
    let list = armyLoadout.readyMade.find((each) => each.id === id)!.loadout;
    let place = BUILDER_START;
    let pricesChecked = 0;
    for (let tap = 0; tap < 100; tap++) {
      const { lines, menus, buttons } = armyLoadout.screen(list, place);
      expect(lines.slice(0, 2)).toEqual([
        expect.stringMatching(`^${pointsOf(list)} of `),
        armyLoadout.review(list).problems.length > 0 ? 'It cannot play yet:' : 'It is legal.',
      ]);
      expect(menus.length).toBeLessThanOrEqual(4);
      for (const parts of [[...menus, ...buttons], ...menus.map(({ items }) => items)]) {
        const keys = parts.map(({ key }) => key);
        expect(keys.length).toBeLessThanOrEqual(25);
        expect(keys).toEqual([...new Set(keys)].filter((key) => /^\S{1,100}$/.test(key)));
      }
      const part = anyOf([...menus, ...menus, ...buttons]);
      const item = 'items' in part ? anyOf(part.items) : undefined;
      const step = 'items' in part ? part.step([item!.key]) : part;
      const edited = valueOf(armyLoadout.edit(list, step.edit ?? ''));
      const [, sign, price] = /· ([+−])([\d.]+) pts/.exec(item?.label ?? '') ?? [];
      if (price) {
        expect(pointsOf(edited) - pointsOf(list), step.edit).toBeCloseTo(Number(price) * (sign === '+' ? 1 : -1));
        pricesChecked++;
      }
      [list, place] = [edited, step.place];
    }
    expect(pricesChecked).toBeGreaterThan(10);
  },
);
