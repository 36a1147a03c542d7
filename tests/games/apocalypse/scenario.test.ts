import { describe, expect, test } from 'vitest';
import { apocalypse } from '../../../src/games/apocalypse/game.js';
import { reasonOf, refereed, scenarioOf } from '../../support/rules.js';
import { grunts } from './table.js';

describe('scenarios', () => {
  const captain = { kind: 'survivor', model: 'captain', at: 'x24', warlord: true };

  test('the pieces that the referee reports make the same position again', () => {
    const pieces = [
      { ...captain, upgrades: ['ws'], lost: 1 },
      { kind: 'survivor', model: 'lorry', at: 'j10' },
      { kind: 'survivor', model: 'volunteer', unit: 'dockers', at: 'a1', count: 3, aboard: 'lorry' },
      { kind: 'brute', model: 'warden', at: 'a40' },
      grunts('c3', 5),
      { kind: 'barricade', at: 'r20', upright: true, hullPoints: 9, seat: 'player-1' },
      { kind: 'ruin', at: 'e30', to: 'h33' },
    ];
    const once = refereed(apocalypse, { pieces }).pieces;
    expect(once).toHaveLength(13);
    expect(refereed(apocalypse, { pieces: once }).pieces).toEqual(once);
  });

  test.each([
    [[{ ...captain, model: 'captian' }], /Did you mean captain/],
    [[{ ...captain, warlord: false }], /warlord: true/],
    [[captain, grunts('x24')], /pieces.1.at: there is no room/],
    [[captain, grunts('aw1')], /a1 to av48/],
    [[captain, grunts('a1', 1, { lost: 2 })], /fewer than 2/],
    [[{ ...captain, aboard: 'lorry' }], /no lorry/],
    [[grunts('x24')], /left clear/],
    [[captain, grunts('a1', 1000), grunts('a48', 1000)], /at most 1500/],
  ])('%j is refused', (pieces, reason) => expect(reasonOf(scenarioOf(apocalypse, { pieces }))).toMatch(reason));

  test('600 grunts take under 25 bytes each', () => {
    const size = (count: number) =>
      JSON.stringify(refereed(apocalypse, { pieces: [captain, grunts('a1', count)] }).state).length;
    expect((size(601) - size(1)) / 600).toBeLessThan(25);
  });
});
