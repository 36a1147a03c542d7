import { expect, test } from 'vitest';
import { unitNamed } from '../../../../src/games/apocalypse/rules/board/units.js';
import { countOf, duel, grunts, gun, profileOf, squad, squaresOf, TRUCK, table, unitOf } from '../table.js';

const ZOMBIES_TURN = { turn: 'zombies' };
/** A passed Fear test, two wounds from one grunt, and a failed morale test. */
const ROUTED = [1, 1, 5, 4, 5, 4, 6, 6];
const weaklings = (at: string, piece = {}) => squad('men', at, { a: 0, save: 7, w: 4 }, piece);

test('the profile of a grunt', () => {
  expect(profileOf(duel([grunts('a1')]), 'A')).toMatchObject({
    ws: 3,
    bs: 0,
    s: 4,
    t: 3,
    w: 2,
    i: 5,
    a: 2,
    ld: 7,
    save: 4,
    invulnerable: 4,
    feelNoPain: 4,
  });
});

test('models pile in 3″, but a warlord holds its ground', () => {
  const behind = (piece: object) =>
    squaresOf(
      duel([weaklings('j10'), squad('late', 'j5', { a: 0 }, { unit: 'men', ...piece }), grunts('j11')]).do(
        'end',
        [],
        1,
      ),
      'men',
    )[1];
  expect(behind({ warlord: true })).toBe('j5');
  expect(behind({})).toMatch(/10$/);
});

test('a freed unit outside the zone consolidates D6 towards it', () => {
  expect(squaresOf(duel([squad('men', 'x5'), grunts('x4')]).do('end', [1, 1, 6, 6, 4]), 'men')).toEqual(['x9']);
});

test('a unit that breaks with no way to its edge is destroyed', () => {
  const walls = [{ kind: 'building', at: 'a9', to: 'av9' }];
  expect(
    duel([weaklings('p10'), grunts('p11'), ...walls])
      .do('end', ROUTED)
      .events('lost')[0]!.how,
  ).toBe('trapped');
});

test('below a quarter of its strength a unit regroups only on a double 1', () => {
  const game = duel([weaklings('p10'), grunts('p11')])
    .do('end', [...ROUTED, 1, 1])
    .with((state) => (unitNamed(state, 'men').size = 5));
  expect(game.do('hold a; end', [1, 2], 1).events('tested')[0]!).toMatchObject({
    test: 'regroup',
    needed: 2,
    passed: false,
  });
});

test('a vehicle fires overwatch for a friend but not for itself, and its passengers fire for it', () => {
  const truck = squad('truck', 'i2', { ...TRUCK, weapons: [gun()] });
  const firing = (men: object, prey: string) =>
    duel([truck, men, grunts('k13')], ZOMBIES_TURN)
      .do(`hunt a ${prey}; end`, [], 1)
      .events('overwatch')[0]!
      .volleys.map(({ unit }) => unit.name);
  expect(firing(squad('men', 'n4'), 'men')).toEqual(['truck']);
  expect(firing(squad('men', 'i2', { weapons: [gun()] }, { aboard: 'truck' }), 'truck')).toEqual(['men']);
});

test('firing Ordnance makes a vehicle’s other guns snap shots', () => {
  const weapons = [gun({ type: 'ordnance', strength: 8 }), gun({ name: 'small' })];
  expect(
    duel([squad('tank', 'j3', { ...TRUCK, weapons }), grunts('j20')])
      .do('shoot tank a', [4, 1, 4])
      .events('shot')[0]!.tally.hits,
  ).toBe(1);
});

test('passengers leave a wreck and test for pinning', () => {
  const pieces = [
    squad('truck', 'j10', TRUCK, { lost: 2 }),
    squad('men', 'j10', {}, { aboard: 'truck' }),
    grunts('k13'),
  ];
  const game = duel(pieces).do('end', [3, 3, 3, 1, 1]);
  expect([game.events('damaged')[0]!.damage, game.events('tested')[0]!.test, squaresOf(game, 'men')]).toEqual([
    'wrecked',
    'pinning',
    ['k11'],
  ]);
});

test('a psyker in the target denies on 5+, or on 4+ if it is the greater', () => {
  const result = (mastery: number, face: number) =>
    duel(
      [
        squad('seer', 'j3', { mastery }),
        squad('adept', 'av1', { mastery: 1 }),
        { kind: 'brute', model: 'adept', at: 'j13' },
      ],
      ZOMBIES_TURN,
    )
      .do('cast a scorch seer 1', [4, face], 1)
      .events('cast')[0]!.result;
  expect([result(1, 4), result(1, 5), result(2, 4)]).toEqual(['worked', 'denied', 'denied']);
});

test('guests whose hosts have all died are their own unit again', () => {
  const game = duel([
    squad('guest', 'j9', { a: 0, w: 4 }),
    squad('hosts', 'j10', { a: 0, save: 7, rules: ['stubborn'] }, { seat: 'player-2' }),
    grunts('j14'),
  ])
    .do('attach guest hosts; end; end')
    .do('hunt a hosts; end', [6, 6, 1, 1, 5, 4], 1);
  expect([countOf(game, 'hosts'), unitOf(game, 'guest').seat]).toEqual([0, 'player-1']);
});

test('the option zone moves the edge of the extraction zone', () => {
  const winners = (zone: number) =>
    table([squad('lord', 'q17', {}, { warlord: true })], { round: 6, options: { zone } }).do('end').outcome?.winners;
  expect([winners(12), winners(16)]).toEqual([[], ['player-1']]);
});
