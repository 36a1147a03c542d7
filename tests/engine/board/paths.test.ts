import { describe, expect, test } from 'vitest';
import { numberingOf } from '../../../src/engine/board/cells.js';
import { Paths } from '../../../src/engine/board/paths.js';

describe('Paths', () => {
  const SIZE = { columns: 7, rows: 5 };
  const { count, cellOf, squareOf } = numberingOf(SIZE);
  const blocking = (...squares: string[]) => {
    const mask = new Uint8Array(count);
    for (const square of squares) mask[cellOf(square)] = 1;
    return mask;
  };

  test('over open ground a way is as long as the straight line from the nearest start', () => {
    const paths = new Paths(SIZE, ['a1', 'g5'].map(cellOf), blocking());
    expect(['a1', 'c2', 'g1', 'a5'].map((square) => paths.lengthTo(cellOf(square)))).toEqual([0, Math.sqrt(5), 4, 4]);
    expect(paths.cells).toHaveLength(count);
  });

  test('a way goes round a wall, and not round the edge of the board', () => {
    const paths = new Paths(SIZE, [cellOf('a1')], blocking('b1', 'b2'));
    expect(paths.wayBack(cellOf('c1')).map(squareOf)).toEqual(['c1', 'c2', 'b3', 'a2', 'a1']);
    expect(paths.lengthTo(cellOf('c1'))).toBeCloseTo(2 + 2 * Math.SQRT2, 1);
  });

  test('no way slips diagonally between two blocked cells', () => {
    expect(new Paths(SIZE, [cellOf('a1')], blocking('a2', 'b1')).lengthTo(cellOf('b2'))).toBe(Infinity);
  });

  test('a new search forgets the last, and stops at its limit', () => {
    const paths = new Paths(SIZE, [cellOf('a1')], blocking());
    paths.lengthTo(cellOf('c3'));
    paths.search([cellOf('g1')], blocking(), 1);
    expect(paths.cells.map(squareOf)).toEqual(['g1', 'g2', 'f1']);
    expect(paths.lengthTo(cellOf('a1'))).toBe(Infinity);
  });

  test('a board can have more cells, and longer ways, than 16 bits can count', () => {
    const paths = new Paths({ columns: 70_000, rows: 1 }, [0], new Uint8Array(70_000));
    expect([paths.lengthTo(69_999), paths.wayBack(69_999).length]).toEqual([69_999, 70_000]);
  });
});
