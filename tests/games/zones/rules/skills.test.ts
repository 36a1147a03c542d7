import { expect, test } from 'vitest';
import { ann, bob, fat, house, listed, runner, start, walker, who, zombiesIn } from '../support.js';

const skilled = (skill: string, pieces: object[] = [], more = {}) =>
  start([ann('a1', { hands: ['axe', 'pistol'], skills: [skill] }), ...pieces], more);

test.each([
  ['brawler', 'melee axe; melee axe', 2],
  ['gunner', 'shoot pistol a1; shoot pistol a1', 2],
  ['scout', 'move b1; move c1', 1],
  ['quick', 'noise', 3],
  ['sprinter', 'move d1', 0],
  ['nimble', 'move b1', 2],
])('%s: "%s" beside a walker leaves %i actions', (skill, orders, left) => {
  const now = skilled(skill, [walker('a1')]).do(orders, [], 1);
  expect(who(now, 'Ann')?.actionsLeft).toBe(left);
});

test.each([
  ['frenzy', 'melee axe', '2 dice at 4+, damage 2'],
  ['duellist', 'melee axe', '1 die at 3+, damage 2'],
  ['strong', 'melee axe', '1 die at 4+, damage 3'],
  ['barrage', 'shoot pistol a1', '3 dice at 4+, damage 1'],
  ['marksman', 'shoot pistol a1', '2 dice at 3+, damage 1'],
  ['farsight', 'shoot pistol c1', '2 dice at 4+, damage 1'],
])('%s: %s has %s', (skill, order, dice) => {
  expect(skilled(skill, [walker('a1')]).preview(order).text).toContain(dice);
});

test('zombies stop even a nimble sprinter', () => {
  expect(who(start([ann('a1', { skills: ['sprinter', 'nimble'] }), walker('b1')]).do('move c1'), 'Ann')?.at).toBe('b1');
});

test('deadeye spares friends', () => {
  const now = skilled('deadeye', [bob('b1'), fat('b1'), runner('b1')]).do('shoot Ann pistol b1', [6, 6]);
  expect([who(now, 'Bob')?.wounds, zombiesIn(now)]).toEqual([0, ['b1 1 fat']]);
});

test('quiet leaves noise only on purpose', () => {
  const more = { map: house(false), spawnDeck: [{}, {}] };
  expect(listed(skilled('quiet', [], more).do('shoot pistol b1; open a2; noise', [6, 6]), 'noise')).toEqual([
    'a1 1 noise',
  ]);
});

test('tough ignores one wound a round', () => {
  expect(who(skilled('tough', [walker('a1')]).do('end; end'), 'Ann')?.wounds).toBe(0);
  expect(who(skilled('tough', [walker('a1', 2)]).do('end'), 'Ann')?.wounds).toBe(1);
});

test('thorough draws one more', () => {
  const now = skilled('thorough', [], { map: { rows: ['A'] }, searchDeck: ['food', 'bat'] }).do('search');
  expect(who(now, 'Ann')?.reserve).toEqual(['food', 'bat']);
});

test('a skill that is listed twice counts once', () => {
  const twice = (skill: string) => start([ann('a1', { hands: ['axe'], skills: [skill, skill] }), walker('a1', 2)]);
  expect(who(twice('quick'), 'Ann')?.actionsLeft).toBe(4);
  expect(who(twice('brawler').do('melee axe; melee axe', [1, 1]), 'Ann')?.actionsLeft).toBe(2);
  expect(who(twice('tough').do('end'), 'Ann')?.wounds).toBe(1);
});
