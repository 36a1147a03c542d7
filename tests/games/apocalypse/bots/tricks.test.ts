// A trick that did not do what it says would lose to `normal` and prove nothing.
import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/chance/dice.js';
import { lineOf } from '../../../../src/engine/verb.js';
import { tricks } from '../../../../src/games/apocalypse/bots/tricks.js';
import { cellOf, distance, fromCentre } from '../../../../src/games/apocalypse/rules/board/cells.js';
import { centreOf } from '../../../../src/games/apocalypse/rules/board/units.js';
import { duel, grunts, type Table, unitOf } from '../table.js';

const model = (name: string, at: string, more = {}) => ({ kind: 'survivor', model: name, at, ...more });
const CAMP = [
  model('captain', 'x24', { warlord: true }),
  model('volunteer', 'x26', { count: 4 }),
  model('lorry', 'y21'),
  grunts('x33', 4),
];

/** The position just before the trick ends its sitting, and the orders that led there. */
function sitting(name: string, round = 1) {
  const orders: string[] = [];
  for (let game = duel(CAMP, { round }); ; game = game.do(orders.at(-1)!, [], 6)) {
    orders.push(lineOf(tricks[name]!.think(game.position(), seededDice(1))));
    if (orders.at(-1) === 'end') return { game, orders };
  }
}
const squareOf = (game: Table, name: string) => centreOf(game.state, unitOf(game, name));

test('hide', () => expect(unitOf(sitting('hide').game, 'captain').aboard).toBe('lorry'));

test('bodyguard', () => expect(sitting('bodyguard').orders).toContain('attach captain volunteer'));

test('wall-in', () => {
  const { game } = sitting('wall-in');
  expect(distance(squareOf(game, 'wall1'), squareOf(game, 'captain'))).toBeLessThan(2);
});

test('corner', () => {
  expect(distance(squareOf(sitting('corner').game, 'captain'), cellOf('s19'))).toBeLessThan(3);
});

test('runaway leaves the zone, but not in the last round', () => {
  const away = (round: number) =>
    sitting('runaway', round).game.game.advice.notes(sitting('runaway', round).game.position());
  expect(away(1)).toContain('Your warlord is outside the extraction zone.');
  expect(away(6)).not.toContain('Your warlord is outside the extraction zone.');
});

test('decoy', () => expect(fromCentre(squareOf(sitting('decoy').game, 'lorry'))).toBeGreaterThan(10));

test('silent', () => expect(sitting('silent').orders.join()).toMatch(/^(?!.*shoot).*charge volunteer A/));
