import { expect, test } from 'vitest';
import { numberingOf } from '../../../src/engine/board/cells.js';
import { SIDES, squaresOf, stepFrom } from '../../../src/engine/board/grid.js';

test('cells count by row and then column, and a border shifts them', () => {
  const size = { columns: 3, rows: 2 };
  const [plain, bordered] = [numberingOf(size), numberingOf(size, 1)];
  expect([plain.count, squaresOf(size).map(plain.cellOf)]).toEqual([6, [0, 1, 2, 3, 4, 5]]);
  expect([bordered.count, squaresOf(size).map(bordered.cellOf)]).toEqual([20, [6, 7, 8, 11, 12, 13]]);
  expect([bordered.xOf(13), bordered.yOf(13), bordered.xOf(0), bordered.yOf(0)]).toEqual([2, 1, -1, -1]);
});

test.each([0, 1, 2])('with a border of %i, cells and strides agree with squares and steps', (border) => {
  const size = { columns: 28, rows: 3 };
  const { cellOf, squareOf, strides } = numberingOf(size, border);
  for (const square of squaresOf(size)) {
    expect(squareOf(cellOf(square))).toBe(square);
    SIDES.forEach((side, heading) => {
      const next = stepFrom(size, square, side);
      if (next) expect(squareOf(cellOf(square) + strides[heading]!)).toBe(next);
    });
  }
});
