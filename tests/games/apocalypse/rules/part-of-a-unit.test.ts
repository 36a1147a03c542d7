import { describe, expect, test } from 'vitest';
import { stepsLeft } from '../../../../src/games/apocalypse/rules/steps-left.js';
import { duel, grunts, gun, squad, type Table, unitOf } from '../table.js';

const model = (name: string, at: string, more = {}) => ({ kind: 'survivor', model: name, at, unit: 'mixed', ...more });
const shotOf = (game: Table, order: string) => game.do(order, [], 1).events('shot')[0]!;

describe('firing part of a squad', () => {
  const game = duel([
    model('volunteer', 'x24', { count: 4 }),
    model('volunteer', 'z24', { count: 2, take: ['shotgun'], upgrades: ['silencer'] }),
    model('gun-crew', 'v24'),
    grunts('x33', 20),
  ]);

  test('the usual order fires every model', () => {
    expect(shotOf(game, 'shoot mixed A').tally.attacks).toBe(6 * 2 + 6);
  });

  test('a named gun fires alone, and only it is heard', () => {
    expect(shotOf(game, 'shoot mixed A machine-gun')).toMatchObject({ tally: { attacks: 6 }, noise: { grunts: 2 } });
    expect(shotOf(game, 'shoot mixed A Shotgun')).toMatchObject({ tally: { attacks: 4 }, noise: { grunts: 1 } });
    expect(shotOf(game, 'shoot mixed A shotgun machine-gun').tally.attacks).toBe(10);
  });

  test('a model fires the gun that is named, though it expects more from another', () => {
    const armed = duel([
      squad('men', 'x24', { weapons: [gun({ shots: 3 }), gun({ name: 'pop', type: 'pistol' })] }),
      grunts('x33'),
    ]);
    expect(shotOf(armed, 'shoot men A pop')).toMatchObject({ tally: { attacks: 1 }, noise: { grunts: 1 } });
  });

  test('a number fires the models that kill most for their noise', () => {
    expect(shotOf(game, 'shoot mixed A 1')).toMatchObject({ tally: { attacks: 2 }, noise: { grunts: 0 } });
    expect(shotOf(game, 'shoot mixed A rifle 3').tally.attacks).toBe(6);
    expect(game.preview('shoot mixed A 3 rifle').text).toMatch(/^6 shots/);
  });

  test('the old words still work, and combine', () => {
    expect(shotOf(game, 'shoot mixed A quiet').tally.attacks).toBe(4);
    expect(shotOf(game, 'shoot mixed A twin machine-gun').tally.attacks).toBe(3);
  });

  test.each([
    ['shoot mixed A 7', /would change nothing/],
    ['shoot mixed A 0', /cannot be chosen/],
    ['shoot mixed A 2 3', /one number/],
    ['shoot mixed A rifle rifle', /twice/],
    ['shoot mixed A quiet machine-gun', /no such gun/],
    ['shoot mixed A riffle', /rifle/],
  ])('%s is refused', (order, reason) => expect(game.why(order)).toMatch(reason));

  test('only words that change something are offered, each with its trade', () => {
    const offered = game.choices('shoot mixed A');
    expect(offered.map(({ value }) => value).join(' ')).toBe('twin light quiet rifle shotgun machine-gun 1 2 3 4 5 6');
    for (const { detail } of offered) expect(detail).toMatch(/kills about .*, draws /);
  });

  test('a unit shoots once, but Troops that held fire may build', () => {
    const fired = game.do('shoot mixed A shotgun', [], 1);
    expect(fired.why('shoot mixed A')).toMatch(/already shot/);
    expect(fired.allows('volley')).toBe(false);
    expect(fired.do('barricade mixed').events('built')[0]!.dice).toHaveLength(4);
  });

  test('Target Priority lets nobody hold fire', () => {
    const led = duel(
      [model('volunteer', 'x24', { count: 3 }), model('captain', 'x22', { warlord: true }), grunts('x30')],
      { players: { 'player-1': { trait: 'target-priority' } } },
    );
    for (const how of ['2', 'sidearm']) expect(led.why(`shoot mixed A ${how}`)).toMatch(/Target Priority/);
  });
});

describe('only those who work lose their shots', () => {
  const game = duel([
    model('volunteer', 'x24'),
    model('gun-crew', 'y24', { count: 3 }),
    model('volunteer', 't24', { unit: 'spare', count: 3 }),
    grunts('x40', 5),
  ]);

  test('gun crews fire when the volunteer beside them has built', () => {
    const built = game.do('barricade mixed', [1]);
    expect(shotOf(built, 'shoot mixed A').tally.attacks).toBe(3 * 6);
    expect(built.why('barricade mixed')).toMatch(/already acted/);
    expect(built.why('run mixed x20')).toMatch(/already shot, or done something in its place/);
  });

  test('a unit of builders has nobody left to shoot', () => {
    expect(game.do('barricade spare').allows('shoot spare A')).toBe(false);
  });

  test('those that do not touch the barricade fire after a repair', () => {
    const wall = { kind: 'barricade', at: 'v26', hullPoints: 2 };
    const near = duel([model('volunteer', 'x25'), model('volunteer', 'x23'), wall, grunts('x40')]);
    expect(shotOf(near.do('repair mixed wall1', [1]), 'shoot mixed A').tally.attacks).toBe(1);
    expect(near.do('shoot mixed A', [], 1).allows('repair mixed wall1')).toBe(false);
  });

  test('the next turn, all are free again', () => {
    const next = game.do('barricade mixed; end; end', [], 1);
    expect(shotOf(next, 'shoot mixed A').tally.attacks).toBeGreaterThan(3 * 6);
  });
});

test('a unit that has shot is not done while it can still charge', () => {
  const after = (at: string) => duel([squad('men', 'x24', { weapons: [gun()] }), grunts(at)]).do('shoot men A', [], 1);
  const [near, far] = [after('x30'), after('x44')];
  expect(stepsLeft(near.position(), unitOf(near, 'men'))).toEqual(['charge']);
  expect(near.game.advice.notes(near.position()).join()).toMatch(/Men: .*can still charge/);
  expect(far.game.advice.notes(far.position()).join()).toMatch(/Men: .*done/);
});

test('no landmark is a square that the unit already stands on', () => {
  const line = ['x44', 'x45', 'x46', 'x47', 'x48'].map((at) => grunts(at, 1, { horde: 'A' }));
  const named = duel(line, { turn: 'zombies' })
    .choices('move A')
    .filter(({ label }) => label);
  expect(named.length).toBeGreaterThan(3);
  expect(named.filter(({ detail }) => detail!.startsWith('0″'))).toEqual([]);
});
