import { describe, expect, test } from 'vitest';
import { odds, oddsTool } from '../../../../src/games/apocalypse/present/odds.js';
import { killsOfFire, volleyTrade } from '../../../../src/games/apocalypse/rules/shooting/forecast.js';
import { tradeText } from '../../../../src/games/apocalypse/verbs/fire-orders.js';
import { valueOf } from '../../../support/rules.js';
import { duel, grunts, gun, squad, unitOf } from '../table.js';

describe('the calculator', () => {
  test.each([
    [{ bs: 4, strength: 4, ap: 5 }, 1 / 18, 7 / 72],
    [{ bs: 4, strength: 4, ap: 5, cover: 5 }, 1 / 18, 7 / 108],
    [{ bs: 4, strength: 4, ap: 5, snap: true }, 1 / 18, 1 / 72],
    [{ bs: 4, strength: 6, ap: 4 }, 11 / 36, 0],
    [{ bs: 4, strength: 4, reroll: true }, 2 / 27, 7 / 54],
    [{ bs: 4, strength: 4, headshots: true }, 4 / 9, 0],
  ])('%j', (input, slain, wounded) => {
    expect(valueOf(oddsTool.run(input)).json).toEqual({
      slain: expect.closeTo(slain, 12),
      wounded: expect.closeTo(wounded, 12),
    });
  });
});

describe('a forecast of kills', () => {
  const men = (weapon: object, name = 'men', at = 'x24') => squad(name, at, { weapons: [gun(weapon)] });
  /** Each shot kills 4 times in 9. */
  const headshots = { options: { headshots: true } };

  test('is the mean of what can happen, and not a mean that is cut off at the size of the horde', () => {
    // The mean of the lesser of 6 and B(14, 4/9) is 5.37, though that of B itself is 6.2.
    const game = duel([men({ shots: 14 }), grunts('x34', 6)], headshots);
    expect(game.preview('shoot men A').text).toContain('killing about 5.4.');
    expect([...odds(game.position('player-1'))].join()).toContain('about 5.4 kills');
    expect(tradeText(game.position('player-1'), { unit: unitOf(game, 'men'), target: unitOf(game, 'A') })).toContain(
      'kills about 5.4,',
    );
  });

  test('is not rounded up to the whole horde', () => {
    const game = duel([men({ shots: 20 }), grunts('x34', 2)], headshots);
    expect(game.preview('shoot men A').text).toContain('killing about 1.9.');
  });

  test('counts no wound that leaves a grunt standing', () => {
    // One shot slays 1 time in 18, and wounds 7 times in 72.
    const game = duel([men({}), grunts('x34')]);
    expect(killsOfFire(game.position('player-1'), unitOf(game, 'men'), unitOf(game, 'A')).mean).toBeCloseTo(1 / 18);
  });

  test('counts no grunt that is out of range', () => {
    const line = ['x30', 'x31', 'x32'].map((at) => grunts(at, 1, { horde: 'A' }));
    const game = duel([men({ shots: 4, range: 6 }), ...line], headshots);
    expect(game.preview('shoot men A').text).toContain('killing about 0.9.');
  });

  test('allows for a blast’s drift', () => {
    // A wound is a 2+, and the marker stays on the grunt 4 times in 9, or drifts 1″ and still covers it 2 times in 27.
    const game = duel([men({ area: 'blast', strength: 8, ap: 1 }), grunts('x40')], headshots);
    const { mean } = killsOfFire(game.position('player-1'), unitOf(game, 'men'), unitOf(game, 'A'));
    expect(mean).toBeCloseTo((5 / 6) * (4 / 9 + 2 / 27), 1);
  });

  test('lets a marker strike each grunt once, which slays none that is unhurt', () => {
    const game = duel([men({ area: 'template', range: 8 }), grunts('x29', 12)]);
    expect(game.preview('shoot men A').text).toContain('killing about 0.0.');
  });

  test('gives a second marker only what the first has left', () => {
    // Two in a row are in reach, and the third is not. Each flame kills each of the two 2 times in 3.
    const line = ['x31', 'x32', 'x33'].map((at) => grunts(at, 1, { horde: 'A' }));
    const game = duel([men({ area: 'template', range: 8, shots: 2 }), ...line], headshots);
    const { mean } = killsOfFire(game.position('player-1'), unitOf(game, 'men'), unitOf(game, 'A'));
    expect(mean).toBeCloseTo(2 * (1 - (1 / 3) ** 2));
  });

  test('kills no grunt twice in a volley, and turns later units on the next horde', () => {
    const army = [men({ shots: 7 }), men({ shots: 7 }, 'more', 'z24')];
    expect(duel([...army, grunts('x34', 6)], headshots).preview('volley').text).toContain('killing about 5.4,');
    // The first unit fails to kill the near grunt 1 time in 61, and otherwise the second tries the far one.
    const game = duel([...army, grunts('x28'), grunts('x44')], headshots);
    expect(volleyTrade(game.position('player-1')).kills.mean).toBeCloseTo(1 - (5 / 9) ** 14 + (1 - (5 / 9) ** 7) ** 2);
  });

  test('promises no sure death in a fight, to either side', () => {
    const game = duel([squad('men', 'x24', { a: 10, s: 6 }), grunts('x28', 1)]);
    expect(game.preview('charge men A').text).toContain('0.9 kills');
    // Each of 24 attacks kills 1 time in 18, so the man lives 1 time in 4.
    expect(duel([squad('men', 'x24'), grunts('x30', 12)]).preview('charge men A').text).toContain('0.7 losses');
  });
});
