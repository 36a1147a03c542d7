// Shapes that catalogues' authors are free to use, since the format does not say what a model is.

import { expect, test } from 'vitest';
import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
import {
  armyOf,
  gear,
  hands,
  type ListedUnit,
  leader,
  man,
  model,
  option,
  sheet,
  unit,
  weapon,
} from './invented-rosters.js';

const modelsOf = (...entries: string[]) =>
  (armyLoadout.review(armyOf(...entries)).contents.units as ListedUnit[]).flatMap(({ models }) =>
    models.map(({ count, name, weapons }) => `${count} ${name.replace(/-\d$/, '')}: ${weapons.toSorted().join(' ')}`),
  );
const BLADE = ['-', 'User', '3', 'Melee'] as const;
const claws = (number: number) => option('Pair of Claws', { number, cost: 15, sheets: [weapon('Claw', ...BLADE)] });

test('options that are named for their unit’s profiles are its models', () => {
  const crew = unit(
    'Crew',
    { cost: 20, sheets: [man('Deckhand'), leader('Bosun')] },
    option('Deckhands', { number: 4, cost: 40 }, gear('Carbine', { number: 4 })),
    option('Bosun', {}, gear('Gaff', {}, ...BLADE)),
  );
  expect(modelsOf(crew)).toEqual(['4 deckhand: carbine', '1 bosun: gaff']);
});

test('a hero’s option of its own name is no second hero', () => {
  expect(
    modelsOf(
      unit('Pilot', { cost: 50, sheets: [leader('Pilot'), leader('Pilot, mounted')] }, option('Pilot'), gear('Gaff')),
    ),
  ).toEqual(['1 pilot: gaff']);
});

test('a pair of weapons fills both hands, so the counted gear goes to the others', () => {
  const counted = [gear('Carbine', { number: 3 }), claws(1), gear('Gaff', { number: 4, cost: 40 }, ...BLADE)];
  expect(modelsOf(unit('Crew', {}, hands(5), ...counted, gear('Cutter', { cost: 25 }))).toSorted()).toEqual([
    '1 deckhand: claw claw',
    '1 deckhand: cutter gaff',
    '3 deckhand: carbine gaff',
  ]);
});

test('two pairs are two weapons each', () => {
  expect(modelsOf(unit('Crew', {}, hands(2, claws(2))))).toEqual(['2 deckhand: claw claw']);
});

test('squad gear with two profiles does not double the one that a leader has', () => {
  const blades = option('Blades', { sheets: [weapon('Axe', ...BLADE), weapon('Knife', ...BLADE)] });
  const bosun = model('Bosun', { sheets: [leader('Bosun')] }, gear('Knife', {}, ...BLADE));
  expect(modelsOf(unit('Crew', {}, bosun, hands(2), blades))).toEqual(['1 bosun: axe knife', '2 deckhand: axe knife']);
});

test('models with no profile take their like from another unit before their own leader’s', () => {
  const boarders = unit(
    'Boarders',
    {},
    model('Boarding Ferry Guards', { number: 4, cost: 40 }),
    model('Bosun', { sheets: [leader('Bosun', { Save: '2+' })] }),
  );
  const others = [
    model('Flier', { cost: 9, sheets: [man('Ferry Guard Boarding Flier', { 'Unit Type': 'Jump Infantry' })] }),
    model('Sentry', { cost: 9, sheets: [man('Ferry Guard Sentry')] }),
  ];
  const { profiles, notUnderstood } = armyOf(boarders, ...others);
  expect(profiles[0]).toMatchObject({ name: 'boarding-ferry-guards', type: 'infantry', save: 4, a: 1 });
  expect(notUnderstood[0]).toMatch(/Boarding Ferry Guards takes that of Ferry Guard Sentry/);
});

test('a characteristic that is left blank is that of the same model elsewhere', () => {
  const { profiles, notUnderstood } = armyOf(
    model('Deckhand', { cost: 9, sheets: [man('Deckhand', { T: '' })] }),
    hands(2),
  );
  expect(profiles.map(({ t }) => t)).toEqual([3, 3]);
  expect(notUnderstood.join()).toMatch(/Deckhand has no T, taken as 3/);
});

test('a weapon’s Strength can be headed S', () => {
  const gun = sheet('Carbine', 'Weapon', { Range: '24"', S: 4, AP: 5, Type: 'Rapid Fire' });
  expect(modelsOf(hands(1, option('Carbine', { sheets: [gun] })))).toEqual(['1 deckhand: carbine']);
});

test('a model’s name drops its catalogue’s notes', () => {
  expect(modelsOf(model('Bosun', { cost: 9, sheets: [leader('Bosun (Playtest Rules 1.0 On)')] }))).toEqual([
    '1 bosun: ',
  ]);
});
