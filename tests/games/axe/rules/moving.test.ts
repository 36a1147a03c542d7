import { expect, test } from 'vitest';
import { FIVE_IN_CENTRE, squares, start } from '../support.js';

const game = start('zombies', { zombie: 'u21', campbell: 't21', pack: 'l12' });

test.each([
  ['move u21 u24', 'A zombie goes only 1 or 2 squares.'],
  ['move u21 v22', 'v22 is not in a straight line from u21.'],
  ['move u21 s21', 'A wall or a piece stands between u21 and s21.'],
  ['move u21 t21', 't21 is taken by Ma.'],
  ['move u21 a1', 'a1 is off the board.'],
  ['move l12 l13', 'Packs stay put while a Campbell is on the board.'],
])('%s: %s', (order, reason) => {
  expect(game.why(order)).toBe(reason);
});

test('a zombie moves once a turn', () => {
  expect(game.do('move u21 u22').why('move u22 u23')).toBe('The zombie on u22 cannot act again until your next turn.');
});

test('a Campbell goes round an overrun room', () => {
  const layout = { campbell: 'q21', zombie: FIVE_IN_CENTRE, pack: 'x23' };
  expect(start('campbells', layout).why('move y21')).toBe('y21 is 28 steps away, and the Campbells have 9 left.');
  expect(squares(start('campbells', layout, { options: { threshold: 7 } }).do('move y21'), 'campbell')).toEqual([
    'y21',
  ]);
});
