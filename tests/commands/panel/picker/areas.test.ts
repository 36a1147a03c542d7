import { expect, test } from 'vitest';
import {
  type Area,
  blocksOf,
  isIn,
  mapOf,
  PAD_SIZE,
  quartersIfNeeded,
} from '../../../../src/commands/panel/picker/areas.js';
import { pointOf, squaresOf } from '../../../../src/engine/board/grid.js';
import { seededDice } from '../../../../src/engine/chance/dice.js';

const TABLE = squaresOf({ columns: 48, rows: 48 });
const within = (area: Area, squares: string[]) => squares.filter((square) => isIn(area, square));

test('a pad lies as the squares do, with the piece in the middle where it can be', () => {
  expect(mapOf(['c4', 'd3'], 'c3', true)).toEqual([
    ['b4', 'c4', 'd4'],
    ['b3', 'c3', 'd3'],
    ['b2', 'c2', 'd2'],
  ]);
  expect(mapOf(['c4', 'd3'], 'c3')).toEqual([
    ['c4', 'd4'],
    ['c3', 'd3'],
  ]);
  expect(mapOf(['a1', 'z1', 'z9'])).toEqual([
    ['a9', 'z9'],
    ['a1', 'z1'],
  ]);
  expect(mapOf(['a1', 'b1', 'c1', 'd1', 'e1', 'f1'])).toBeUndefined();
});

test.each([3, 6, 12, 14, 18, 24, 40])(
  'within %i squares, dense or sparse, each is in one block that a pad can hold',
  (reach) => {
    const dice = seededDice(reach);
    const disc = TABLE.filter((square) => Math.hypot(pointOf(square).x - 22, pointOf(square).y - 25) <= reach);
    for (const squares of [disc, disc.filter(() => dice.d6() > 3), disc.filter(() => dice.d6() + dice.d6() > 10)]) {
      const quarters = quartersIfNeeded(squares);
      const parts = quarters.length > 0 ? quarters.map(({ area }) => within(area, squares)) : [squares];
      const leaves = parts.flatMap((part) => {
        const grid = blocksOf(part);
        expect(Math.max(grid.length, ...grid.map(({ length }) => length))).toBeLessThanOrEqual(5);
        return grid.flat().map((area) => within(area, part));
      });
      expect(leaves.flat().toSorted()).toEqual(squares.toSorted());
      expect(Math.max(...leaves.map(({ length }) => length))).toBeLessThanOrEqual(PAD_SIZE);
    }
  },
);
