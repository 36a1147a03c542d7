import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { armyLoadout } from '../../../../src/games/apocalypse/army/loadout.js';
import { weaponLineOf } from '../../../../src/games/apocalypse/army/stat-line.js';
import { range } from '../../../../src/util/lists.js';
import { reasonOf, valueOf } from '../../../support/rules.js';
import {
  armyOf,
  gear,
  hands,
  type ListedUnit,
  leader,
  machine,
  man,
  model,
  option,
  read,
  roster,
  sheet,
  unit,
  weapon,
} from './invented-rosters.js';

/** Each unit as "name points: count model (weapons), …". */
const unitsOf = (...entries: string[]) =>
  (armyLoadout.review(armyOf(...entries)).contents.units as ListedUnit[]).map(
    ({ name, points, models }) =>
      `${name} ${points}: ${models.map((each) => `${each.count} ${each.name} (${each.weapons.join(' ')})`).join(', ')}`,
  );
const bosun = (...children: string[]) => model('Bosun', { cost: 20, sheets: [leader('Bosun')] }, ...children);
const crew = (...children: string[]) => unit('Crew', {}, ...children);

describe('who carries what', () => {
  test.each([
    ['listed once for the squad', [hands(5), gear('Carbine')], 'crew 50: 5 deckhand (carbine)'],
    ['listed once in a kit', [hands(5), option('Kit', {}, gear('Carbine'))], 'crew 50: 5 deckhand (carbine)'],
    ['listed once under its models', [hands(5, gear('Carbine'))], 'crew 50: 5 deckhand (carbine)'],
    ['that is the squad’s only gun', [hands(5), gear('Cutter', { cost: 50 })], 'crew 100: 5 deckhand (cutter)'],
    ['bought for the squad', [hands(5), gear('Gaffs', { cost: 10 })], 'crew 60: 5 deckhand (gaffs)'],
    [
      'bought singly',
      [hands(5), gear('Carbine'), gear('Cutter', { cost: 9 })],
      'crew 59: 1 deckhand (carbine cutter), 4 deckhand-2 (carbine)',
    ],
    [
      'not twice to one who has it',
      [bosun(gear('Carbine')), hands(4), gear('Carbine')],
      'crew 60: 1 bosun (carbine), 4 deckhand (carbine)',
    ],
    [
      'counted out, with a free one to fill the gap',
      [bosun(), hands(4), gear('Cutter'), gear('Carbine', { number: 4 })],
      'crew 60: 1 bosun (cutter), 4 deckhand (carbine)',
    ],
    [
      'counted out one selection at a time',
      [bosun(), hands(2), ...range(2).map(() => option('Choice', {}, gear('Gaffs')))],
      'crew 40: 1 bosun (), 2 deckhand (gaffs)',
    ],
    [
      'named, with its profile elsewhere',
      [bosun(option('Carbine')), hands(2, gear('Carbine', { number: 2 }))],
      'crew 40: 1 bosun (carbine), 2 deckhand (carbine)',
    ],
    ['counted in its name', [bosun(option('2x Gaff', { sheets: [weapon('Gaff')] }))], 'crew 20: 1 bosun (gaff gaff)'],
  ])('a weapon %s', (_, children, expected) => expect(unitsOf(crew(...children))).toEqual([expected]));

  test('a transport takes none of its squad’s gear or cost', () => {
    const seats = sheet('Tug', 'Transport', { Capacity: 'Ten models', 'Fire Points': 'Two, in the roof' });
    const tug = option('Tug', { cost: 50, sheets: [machine('Tug'), seats] });
    const entry = unit('Crew', { cost: 30, rules: ['Fleet'] }, tug, hands(2), gear('Cutter', { cost: 25 }));
    expect(unitsOf(entry)).toEqual(['crew 75: 1 deckhand (cutter), 1 deckhand-2 ()', 'tug 50: 1 tug ()']);
    expect(armyOf(entry).profiles.at(-1)).toMatchObject({ capacity: 10, firePoints: 2, rules: [] });
  });

  test('a weapon’s rules stay on that weapon', () => {
    const shred = gear('Gaff', { rules: ['Shred'] }, '-', 'User', '3', 'Melee');
    const mine = gear('Mine', { rules: ['Armourbane'] }, '-', '8', '1', 'Armourbane, Unwieldy');
    const bombs = gear('Limpet Bombs', { rules: ['Armourbane'] }, '-', '8', '1', 'Armourbane');
    const maul = gear('Maul', {}, '-', 'x2', '2', 'Melee');
    const entry = model('Bosun', { sheets: [leader('Bosun')], rules: ['Shred', 'Rending'] }, shred, mine, bombs, maul);
    expect(armyOf(entry).profiles).toMatchObject([
      {
        rules: ['character', 'rending'],
        weapons: [{ rules: ['shred'] }, { rules: ['armourbane', 'unwieldy'] }, { rules: [] }],
      },
    ]);
  });

  test('a vehicle fires one kind of shell from one gun', () => {
    const gun = option('Mortar', { sheets: [weapon('Mortar, smoke'), weapon('Mortar, shot')] });
    expect(unitsOf(model('Tug', { sheets: [machine('Tug')] }, gun))).toEqual(['tug 0: 1 tug (mortar-smoke)']);
  });

  test('armour gives the saves that its description begins with', () => {
    const plate = (Description: string) => option('Plate', { sheets: [sheet('Plate', 'Wargear', { Description })] });
    expect(armyOf(bosun(plate('Gives a 2+ armour save and a 5+ invulnerable save.'))).profiles).toMatchObject([
      { save: 2, invulnerable: 5 },
    ]);
    expect(armyOf(bosun(plate('A 4+ invulnerable save against fire.'))).profiles).toMatchObject([{ invulnerable: 7 }]);
  });
});

describe('which are the models', () => {
  test('a profile on the unit is that of its models', () => {
    const stokers = model('Stokers', { number: 5, cost: 100 }, gear('Carbine', { number: 5 }));
    const army = armyOf(unit('Stokers', { sheets: [man('Stoker')] }, stokers));
    expect(army).toMatchObject({ units: [{ models: [{ count: 5 }] }], profiles: [{ points: 20 }], notUnderstood: [] });
  });

  test('models with no profile take the rank and file’s before the leader’s, and are named', () => {
    const riggers = model('Riggers', { number: 4, cost: 40 });
    expect(armyOf(crew(riggers, bosun(), hands(1))).profiles[0]).toMatchObject({ name: 'riggers', a: 1, points: 10 });
    const army = armyOf(crew(riggers, bosun()));
    expect(army.profiles[0]).toMatchObject({ a: 2, rules: [] });
    expect(army.notUnderstood[0]).toMatch(/No profile of their own.*Riggers takes that of Bosun/);
  });

  test('a model with no profile to take keeps its place and its points, and cannot play until it has one', () => {
    const army = armyOf(bosun(), model('Hut', { cost: 55 }));
    const problems = (line: string) =>
      armyLoadout.review(valueOf(armyLoadout.edit(army, `warlord bosun; ${line}`))).problems;
    expect(armyLoadout.review(army).figures.points).toBe(75);
    expect(problems('')).toEqual([expect.stringMatching(/^hut has no stat line/)]);
    expect(reasonOf(armyLoadout.edit(army, 'model hut WS3'))).toMatch(/still needs BS, S, T/);
    expect([problems('leave hut'), problems('model hut BS2 AV12/12/12 HP3')]).toEqual([[], []]);
  });

  test.each([
    [
      'a promotion is no second model',
      crew(bosun(option('Senior Bosun', { cost: 5, sheets: [leader('Senior Bosun')] }))),
      ['crew 25: 1 senior-bosun ()'],
    ],
    [
      'a pet is one, and does not get its master’s gear',
      unit(
        'Bosun',
        { cost: 20, sheets: [leader('Bosun')] },
        gear('Gaff'),
        option('Parrot', { cost: 3, sheets: [man('Parrot')] }),
      ),
      ['bosun 23: 1 bosun (gaff), 1 parrot ()'],
    ],
    [
      'a variant is one, whatever it calls itself',
      unit(
        'Crew',
        { sheets: [man('Rigger')] },
        option('Rigger w/ Gaff', { number: 3, cost: 18 }, gear('Gaff', { number: 3 })),
      ),
      ['crew 18: 3 rigger (gaff)'],
    ],
    [
      'a platoon’s squads are units',
      unit('Watch', {}, unit('Port', {}, hands(2)), unit('Starboard', {}, hands(3))),
      ['port 20: 2 deckhand ()', 'starboard 30: 3 deckhand ()'],
    ],
    ['a wrapper is none', model('Crew', {}, hands(2)), ['crew 20: 2 deckhand ()']],
  ])('%s', (_, entry, expected) => expect(unitsOf(entry)).toEqual(expected));
});

describe('spellings', () => {
  test.each([
    [['-', '+ 2', '1', 'Melee, Two Handed'], 'S+2 AP1 melee two-handed'],
    [['Melee', '2x', '-', 'Melee'], 'Sx2 melee'],
    [['-', 'User/+1', '3/2', 'Melee'], 'AP3 melee'],
    [['24"', '8', '3', 'Ordinance 1, Large Blast'], '24" S8 AP3 ordnance1 large-blast'],
    [['Infinite', '8', '3', 'Heavy 1, One Use'], '240" S8 AP3 heavy1 one-use-only'],
    [['12" - 60"', '5', '5', 'Heavy 1, Blast (3")'], '60" S5 AP5 heavy1 blast'],
    [['12-48', 'D', '1', 'Primary Weapon 1, 7" Blast'], '48" S10 AP1 ordnance1 large-blast'],
    [['18”', 'X', '', 'Assult D6, Poisoned (4+)'], '18" S1 assault3 poisoned'],
    [['12"', '4', '5', 'Gets Hot!, Pistol 1'], '12" S4 AP5 pistol gets-hot'],
  ])('the weapon %j', (line, expected) => {
    expect(armyOf(bosun(gear('Arm', {}, ...line))).profiles[0]!.weapons.map(weaponLineOf)).toEqual([`arm ${expected}`]);
  });

  test.each([
    ['2+/4', 2, 4],
    ['3+/5+', 3, 5],
    ['-/4++', 7, 4],
    ['5++', 7, 5],
    ['3+ (4++*)', 3, 4],
  ])('the save %s', (Save, save, invulnerable) => {
    expect(armyOf(model('Pilot', { sheets: [man('Pilot', { Save })] })).profiles).toMatchObject([
      { save, invulnerable },
    ]);
  });
});

describe('costs', () => {
  test.each(['Point(s)', ' Pts', 'Doubloons'])('are read when they are called "%s"', (name) => {
    const text = roster([hands(6)], { total: '60' })
      .replaceAll('name="pts"', `name="${name}"`)
      .replaceAll('<costs>', '<costs><cost name="Rank" value="3"/>');
    expect(armyLoadout.review(valueOf(read(text))).figures.points).toBe(60);
  });

  test('a total that differs from the file’s is said first', () => {
    expect(valueOf(read(roster([hands(6)], { total: '75' }))).notUnderstood[0]).toMatch(
      /says 75 points.*adds up to 60/,
    );
  });

  test('a discount is part of its unit’s cost, which cannot be negative', () => {
    expect(unitsOf(crew(hands(2), option('Unshod', { cost: -4 })))).toEqual(['crew 16: 2 deckhand ()']);
    for (const entries of [
      [crew(hands(2), option('Unshod', { cost: -30 }))],
      [hands(2), option('Rebate', { cost: -5 })],
    ])
      expect(reasonOf(read(roster(entries)))).toMatch(/cannot be negative/);
  });
});

test('the remarks are a line of each kind, with what changes play first', () => {
  const rules = range(60).map((index) => `Shanty ${index}`);
  const { notUnderstood } = armyOf(unit('Crew', { rules }, hands(2), option('Flag'), gear('Hex', {}, 'Special', '*')));
  expect(notUnderstood.map((line) => line.split(':')[0])).toEqual([
    'No weapon in the file',
    'Weapons left out',
    'Special rules that this game lacks',
    'Wargear and options of no effect here',
  ]);
  expect(notUnderstood[2]).toMatch(/Shanty 0;.*Shanty 59$/);
});

describe('another game', () => {
  const pilot = (more: object) => [model('Pilot', { sheets: [man('Pilot', more)] })];
  test.each([
    ['Ferries, 9th Edition', pilot({})],
    ['Ferry Skirmish', pilot({ WS: '2+', BS: '2+' })],
    ['Age of Rafts', [model('Pilot', { sheets: [sheet('Pilot', 'Unit', { Move: 5, Wounds: 4, Save: '4+' })] })]],
  ])('%s is refused by its name', (system, entries) => {
    expect(reasonOf(read(roster(entries, { system })))).toContain(`is for ${system}, whose stat lines`);
  });

  test('with stat lines like ours is read, and named', () => {
    expect(valueOf(read(roster(pilot({ Move: 7 }), { system: 'Ferries II' }))).notUnderstood[0]).toMatch(
      /edition.*Ferries II/,
    );
  });
});

test.each([
  '++ Main (Ferry Guard) [110pts] ++\n\n+ HQ +\n\nSkipper [60pts]: Carbine',
  'Ferry Guard (110 points)\n\nSkipper (60 points)\n  • 1x Carbine',
  '<!DOCTYPE html><html><body>Skipper</body></html>',
])('a list as text is told how to save a roster: %#', (text) => {
  expect(reasonOf(read(text))).toMatch(/no stat lines.*\.rosz/);
  if (!text.startsWith('<')) expect(reasonOf(armyLoadout.edit(armyLoadout.empty, text))).toMatch(/no stat lines/);
});

test.each([
  ['50 forces', `<roster><forces>${'<force name="a"/>'.repeat(51)}</forces></roster>`],
  ['3000 selections', roster(['<selection name="a"/>'.repeat(3001)])],
  ['3000 profiles', roster([model('a', { sheets: ['<profile name="a"/>'.repeat(3001)] })])],
  ['5000 rules', roster([model('a', { rules: range(5001).map(String) })])],
  ['50 characteristics', roster([model('a', { sheets: [man('a', { ...range(50) })] })])],
  ['20 deep', roster([range(25).reduce((inner) => option('a', {}, inner), '')])],
  ['500 models', roster(range(6).map(() => hands(90)))],
  ['200 models', roster([crew(hands(100), hands(100), bosun())])],
  ['100 units', roster(range(101).map(() => hands(1)))],
  ['150000 tags and values', `<roster>${'<a/>'.repeat(150_001)}</roster>`],
  ['150000 tags and values', `{"roster": [${'0,'.repeat(150_001)}0]}`],
  ['100 files', zipSync(Object.fromEntries(range(101).map((index) => [`${index}.txt`, new Uint8Array()])))],
])('a roster is refused past %s', (limit, file) => expect(reasonOf(read(file))).toContain(`${limit} at most`));
