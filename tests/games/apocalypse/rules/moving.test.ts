import { describe, expect, test } from 'vitest';
import { distance } from '../../../../src/games/apocalypse/rules/board/cells.js';
import { movementNoise } from '../../../../src/games/apocalypse/rules/movement/noise.js';
import { countOf, duel, grunts, gun, squad, squaresOf, TRUCK, unitOf } from '../table.js';

const block = (kind: string, at: string, to: string) => ({ kind, at, to });

describe('moving', () => {
  test('infantry goes 6″ in a straight line, once, and before it shoots', () => {
    const game = duel([squad('men', 'a1'), squad('gunner', 'c1', { weapons: [gun()] }), grunts('c20')]);
    expect(game.why('move men a8')).toBe('a8 is 7″ away, and men can go 6″. The nearest square in reach is a7.');
    expect(game.why('move men f5')).toMatch(/7″ away/);
    expect(game.why('move men az1')).toMatch(/off the table/);
    const moved = game.do('shoot gunner a; move men d6');
    expect(squaresOf(moved, 'men')).toEqual(['d6']);
    expect(moved.why('move men d7')).toMatch(/already moved/);
    expect(moved.why('move gunner c2')).toMatch(/in that order/);
  });

  test('a unit arrives in coherency, with nobody going too far', () => {
    const game = duel([squad('men', 'h8', {}, { count: 12 })]);
    const before = unitOf(game, 'men').models;
    const moved = game.do('move men n8');
    const after = unitOf(moved, 'men').models;
    expect(new Set(squaresOf(moved, 'men')).size).toBe(12);
    for (const [index, { at }] of after.entries()) {
      expect(distance(at, before[index]!.at)).toBeLessThanOrEqual(6);
      expect(after.some((other) => other.at !== at && distance(at, other.at) <= 2)).toBe(true);
    }
  });

  test('difficult terrain allows the higher of two dice, or of three with Move Through Cover', () => {
    expect(squaresOf(duel([squad('men', 'x20')]).do('move men x26', [2, 4]), 'men')).toEqual(['x24']);
    const scouts = duel([squad('men', 'x20', { rules: ['move-through-cover'] })]);
    expect(squaresOf(scouts.do('move men x26', [1, 2, 5]), 'men')).toEqual(['x25']);
  });

  test('nobody ends beside an enemy, or crosses a building', () => {
    const game = duel([squad('men', 'e1'), grunts('j1'), block('building', 'a3', 'k3')]);
    expect(game.why('move men i1')).toMatch(/beside an enemy/);
    expect(game.why('move men e4')).toMatch(/cut off/);
  });

  test('a unit disengages by moving clear, and may still shoot', () => {
    const game = duel([squad('men', 'e5', { weapons: [gun()] }), grunts('e6')]);
    expect(game.why('shoot men a')).toMatch(/locked/);
    const moved = game.do('move men e2');
    expect(moved.events('moved')[0]!.gait).toBe('disengaged');
    expect(moved.allows('shoot men a')).toBe(true);
  });

  test('a unit that rolls too low to get clear stays in the fight', () => {
    const game = duel([squad('men', 'x24'), grunts('x25'), grunts('w23'), grunts('y23')]).do('move men x20', [1, 1]);
    expect(game.events('stuck')).toHaveLength(1);
    expect(squaresOf(game, 'men')).toEqual(['x24']);
  });

  test('a run is D6 in place of shooting and charging; Fleet rolls a poor one again', () => {
    const game = duel([
      squad('men', 'a1', { weapons: [gun()] }),
      squad('fleet', 'c1', { rules: ['fleet'] }),
      grunts('a12'),
    ]).do('run men a7', [2]);
    expect(squaresOf(game, 'men')).toEqual(['a3']);
    expect(game.why('shoot men a')).toMatch(/already shot/);
    expect(game.why('charge men a')).toMatch(/it ran/);
    expect(squaresOf(game.do('run fleet c7', [2, 5]), 'fleet')).toEqual(['c6']);
  });

  test('Slow and Purposeful cannot run', () => {
    expect(duel([squad('men', 'a1', { rules: ['slow-and-purposeful'] })]).why('run men a3')).toMatch(/cannot run/);
  });

  test('destinations with names come first', () => {
    const game = duel([squad('men', 'j10'), grunts('j20'), block('ruin', 'e8', 'f12')]);
    const labels = game.choices('move men').map(({ label }) => label);
    expect(labels.slice(0, 4)).toEqual(['Towards the zone', 'Away from horde A', 'Towards horde A', 'Into cover']);
  });
});

describe('unit types', () => {
  test.each([
    ['infantry', 'troops', 6],
    ['jump', 'troops', 12],
    ['jet-pack', 'troops', 6],
    ['bike', 'troops', 12],
    ['jetbike', 'troops', 12],
    ['beast', 'troops', 12],
    ['cavalry', 'troops', 12],
    ['infantry', 'fast-attack', 9],
    ['jump', 'fast-attack', 15],
    ['bike', 'fast-attack', 18],
  ])('%s in %s moves %i″', (type, slot, inches) => {
    const game = duel([squad('men', 'a1', { type, slot })]);
    expect(game.why(`move men a${inches + 2}`)).toMatch(`can go ${inches}″`);
    expect(squaresOf(game.do(`move men a${inches + 1}`), 'men')).toEqual([`a${inches + 1}`]);
  });

  test.each([
    [{ type: 'bike' }, 12],
    [{ type: 'jetbike' }, 24],
    [TRUCK, 6],
    [{ ...TRUCK, rules: ['fast'] }, 12],
    [{ ...TRUCK, rules: ['fast', 'skimmer'] }, 18],
  ])('%j boosts %i″', (stats, inches) =>
    expect(duel([squad('men', 'a1', stats)]).why('run men b40')).toMatch(`can go ${inches}″`),
  );

  test('leaps and Fast Attack cross buildings, but nothing crosses a barricade', () => {
    const pen = [
      { kind: 'barricade', at: 'a3' },
      { kind: 'barricade', at: 'f1', upright: true },
    ];
    for (const stats of [{ type: 'jump' }, { slot: 'fast-attack' }]) {
      expect(duel([squad('men', 'a1', stats), block('building', 'a3', 'z4')]).allows('move men a6')).toBe(true);
      expect(duel([squad('men', 'a1', stats), ...pen]).why('move men a6')).toMatch(/cut off/);
    }
  });

  test('difficult terrain is dangerous to bikes and vehicles, to a leap only at its ends, and nothing to beasts', () => {
    const crossing = (stats: object) => duel([squad('men', 'a1', stats), block('wood', 'a5', 'z6')]);
    expect(countOf(crossing({ type: 'bike' }).do('move men a12', [1, 2]), 'men')).toBe(0);
    expect(unitOf(crossing(TRUCK).do('move men b12', [1]), 'men').models).toMatchObject([
      { lost: 1, immobilised: true },
    ]);
    expect(crossing({ type: 'jump' }).do('move men a12').rolled).toBe(0);
    expect(crossing({ type: 'jump' }).do('move men a6').rolled).toBe(1);
    expect(crossing({ type: 'beast' }).do('move men a12').rolled).toBe(0);
  });

  test('jet packs thrust 2D6 in silence', () => {
    const game = duel([squad('men', 'a1', { type: 'jet-pack' })]).do('thrust men a13', [4, 5]);
    expect(squaresOf(game, 'men')).toEqual(['a10']);
    expect(game.do('end').events('heard')).toEqual([]);
  });
});

describe('the noise of moving', () => {
  test.each([
    ['infantry', 6, 0, 0],
    ['infantry', 7, 0, 3],
    ['cavalry', 12, 0, 3],
    ['jump', 12, 2, 0],
    ['jet-pack', 7, 2, 0],
    ['walker', 7, 2, 1],
    ['bike', 12, 3, 2],
    ['jetbike', 12.1, 4, 5],
    ['vehicle', 18, 4, 7],
    ['vehicle', 30, 6, 13],
  ] as const)('five %s that go %f″ draw %iD3+%i', (type, inches, d3s, plus) => {
    expect(movementNoise(type, 5, inches)).toEqual({ d3s, plus });
  });

  test('a move and a run count together, and draw grunts to the nearest edge', () => {
    const game = duel([squad('men', 'c10', { ...TRUCK, rules: ['fast', 'skimmer'] })]).do('move men d23');
    expect(game.preview('run men d35').text).toMatch(/about 20.0 grunts/);
    expect(game.do('run men d35; end', [1, 2, 3, 5, 6]).state.coming).toEqual({
      north: 0,
      east: 0,
      south: 0,
      west: 20,
    });
  });

  test('the Fast Attack bonus is silent', () => {
    const heard = (to: string) =>
      duel([squad('men', 'a1', { type: 'bike', slot: 'fast-attack' })])
        .do(`move men ${to}; end`)
        .events('heard');
    expect([heard('a13').length, heard('a14').length]).toEqual([0, 1]);
  });
});

describe('transports', () => {
  const riders = (truck = {}, stats = {}) =>
    duel([
      squad('truck', 'j10', { ...TRUCK, ...truck }),
      squad('men', 'j10', { weapons: [gun()], ...stats }, { count: 5, aboard: 'truck' }),
      grunts('k20'),
    ]);

  test('a unit walks to a transport and gets in, if it fits', () => {
    const beside = (stats: object, count: number) =>
      duel([squad('truck', 'j10', TRUCK), squad('men', 'k6', stats, { count })]);
    expect(unitOf(beside({}, 6).do('embark men truck'), 'men').aboard).toBe('truck');
    expect(beside({ rules: ['bulky'] }, 4).why('embark men truck')).toMatch(/room for 6, and this would make 8/);
    expect(beside({ type: 'jump' }, 1).why('embark men truck')).toMatch(/Only infantry on foot/);
    expect(beside({}, 1).do('move men k2').why('embark men truck')).toMatch(/within 2″/);
  });

  test('all the passengers fire from one fire point, and none without', () => {
    expect(riders().do('shoot men a', [], 1).events('shot')[0]!.tally.attacks).toBe(5);
    expect(riders({ firePoints: 0 }).why('shoot men a')).toMatch(/no fire point/);
    expect(riders().do('shoot men a', [], 1).why('move truck k14')).toMatch(/already moved/);
  });

  test('passengers of a cruising vehicle fire snap shots, and cannot get out', () => {
    const game = riders().do('move truck u11');
    expect(game.why('disembark men u15')).toMatch(/too fast/);
    expect(game.do('shoot men a', [], 5).events('shot')[0]!.tally.hits).toBe(0);
  });

  test('only an assault vehicle or an open top allows a charge on getting out', () => {
    expect(riders().do('disembark men k16').why('charge men a')).toMatch(/got out of truck/);
    for (const rule of ['assault-vehicle', 'open-topped']) {
      expect(
        riders({ rules: [rule] })
          .do('disembark men k16')
          .allows('charge men a'),
      ).toBe(true);
    }
  });
});

describe('working together', () => {
  const pair = (stats = {}, alliance = 'battle-brothers') =>
    duel([squad('guest', 'c3'), squad('hosts', 'c5', stats, { seat: 'player-2' })], {
      players: { 'player-2': { alliance } },
    });

  test('a unit joins a Battle Brother’s, goes with it, and leaves again', () => {
    const game = pair().do('attach guest hosts; player-2: move hosts c11');
    expect(countOf(game, 'hosts')).toBe(2);
    const detached = game.do('player-1: detach guest');
    expect(unitOf(detached, 'guest').seat).toBe('player-1');
    expect(detached.why('move guest c3')).toMatch(/already moved/);
  });

  test('nobody moves twice by joining', () => {
    const own = duel([squad('guest', 'c3'), squad('hosts', 'c5')]);
    expect(own.do('move guest c4; attach guest hosts').why('move hosts c9')).toMatch(/already moved/);
    expect(pair().do('move guest c4').why('attach guest hosts')).toMatch(/would cost hosts its move/);
  });

  test('a lone model cannot be joined', () => {
    expect(pair({ rules: ['lone'] }).why('attach guest hosts')).toMatch(/stands alone/);
  });

  test('allies of convenience do not join, and keep apart', () => {
    expect(pair({}, 'convenience').why('attach guest hosts')).toMatch(/Only Battle Brothers/);
    expect(pair({}, 'convenience').allows('move guest c4')).toBe(false);
    expect(pair().allows('move guest c4')).toBe(true);
  });
});
