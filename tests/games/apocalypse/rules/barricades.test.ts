import { describe, expect, test } from 'vitest';
import type { Table } from '../table.js';
import { duel, grunts, gun, squad, TRUCK, unitOf } from '../table.js';

describe('barricades', () => {
  const wall = (hullPoints: number) => ({ kind: 'barricade', at: 'h4', hullPoints });
  const hull = (game: Table) => 12 - unitOf(game, 'wall1').models[0]!.lost!;

  test('each 6 of the Troops builds one, up to a quarter of their number, in place of shooting', () => {
    const game = duel([squad('men', 'x28', { weapons: [gun()] }, { count: 11 }), grunts('x44')]).do(
      'barricade men x31',
      [6, 6, 6],
    );
    expect(game.events('built')[0]!.barricades).toMatchObject([{ name: 'wall1', at: 'x31' }, { name: 'wall2' }]);
    expect([game.rolled, hull(game)]).toEqual([11, 6]);
    expect(game.why('shoot men a')).toMatch(/already/);
    expect(game.do('end; hold a; end').why('barricade men')).toMatch(/2 barricades standing/);
  });

  test('only Troops build, and only within 3″', () => {
    const game = duel([squad('men', 'j3', {}, { count: 4 }), squad('elite', 'a1', { slot: 'elites' })]);
    expect(game.why('barricade elite')).toMatch(/Only Troops/);
    expect(game.why('barricade men j12')).toMatch(/within 3″/);
  });

  test('Troops repair 1 on 5+, up to 6', () => {
    const mend = (points: number, face: number) =>
      hull(duel([squad('men', 'j3'), wall(points)]).do('repair men wall1', [face]));
    expect([mend(4, 4), mend(4, 5)]).toEqual([4, 5]);
    expect(duel([squad('men', 'j3'), wall(6)]).why('repair men wall1')).toMatch(/No repairer/);
    expect(duel([squad('men', 'j2'), wall(3)]).why('repair men wall1')).toMatch(/touches/);
  });

  test('a repairer of any slot adds 2 on 4+, up to 12', () => {
    const mend = (points: number, face: number) =>
      hull(
        duel([squad('men', 'j3', { slot: 'elites', rules: ['repairer'] }), wall(points)]).do('repair men wall1', [
          face,
        ]),
      );
    expect([mend(6, 3), mend(6, 4), mend(11, 4)]).toEqual([6, 8, 12]);
  });

  test('a repairer mends a vehicle on 5+', () => {
    const lost = (face: number) =>
      unitOf(
        duel([squad('men', 'j3', { rules: ['repairer'] }), squad('truck', 'j4', TRUCK, { lost: 2 })]).do(
          'repair men truck',
          [face],
        ),
        'truck',
      ).models[0]!.lost;
    expect([lost(4), lost(5)]).toEqual([2, 1]);
  });

  test('survivors can charge one down, and it locks nobody', () => {
    const game = duel([squad('men', 'j1', { a: 2 }), wall(6)]);
    expect(game.why('charge men wall1')).toMatch(/use demolish/);
    const charged = game.do('demolish men wall1 charge; end', [], 3);
    expect(hull(charged)).toBe(3);
    expect(charged.do('end').events('fought')).toEqual([]);
  });

  test('any hit takes a hull point on 2+, and only the Instant Death rule takes two', () => {
    const after = (weapon: object, face: number) =>
      hull(duel([squad('men', 'j1', { weapons: [gun(weapon)] }), wall(6)]).do('demolish men wall1 shoot', [3, face]));
    expect([
      after({ strength: 10 }, 1),
      after({ strength: 1 }, 2),
      after({ strength: 10 }, 6),
      after({ rules: ['instant-death'] }, 2),
    ]).toEqual([6, 5, 5, 4]);
  });
});
