import { expect, test } from 'vitest';
import { NOWHERE, numberingOf } from '../../../src/engine/board/cells.js';
import { Flood, passagesOf, UNREACHED } from '../../../src/engine/board/flood.js';
import { neighboursOf, SIDES, squaresOf, stepFrom } from '../../../src/engine/board/grid.js';
import { waysFrom, wayTo } from '../../../src/engine/board/ways.js';
import { seededDice } from '../../../src/engine/chance/dice.js';
import { range } from '../../../src/util/lists.js';

const SIZE = { columns: 5, rows: 4 };
const { count, cellOf, squareOf } = numberingOf(SIZE);

/** Each wall is a square and a side, and stops steps that way only. */
function floodFrom(starts: string[], { walls = [] as string[], taken = [] as string[], mostSteps = 99 } = {}) {
  const passages = passagesOf(count, (cell, heading) => {
    const next = stepFrom(SIZE, squareOf(cell), SIDES[heading]!);
    return next && !walls.includes(`${squareOf(cell)} ${SIDES[heading]}`) ? cellOf(next) : NOWHERE;
  });
  return new Flood(passages, starts.map(cellOf), (cell) => !taken.includes(squareOf(cell)), mostSteps);
}

test('a way goes round walls and cells that may not be entered', () => {
  const flood = floodFrom(['a1'], { walls: ['a1 east'], taken: ['a1', 'b2'] });
  expect(flood.wayTo(cellOf('b1')).map(squareOf).join(' ')).toBe('a1 a2 a3 b3 c3 c2 c1 b1');
  expect(['a1', 'b1', 'b2'].map((square) => flood.stepsTo(cellOf(square)))).toEqual([0, 7, UNREACHED]);
  expect([flood.wayTo(cellOf('b2')), flood.stepsTo(NOWHERE)]).toEqual([[], UNREACHED]);
});

test('it stops after the most steps', () => {
  expect(floodFrom(['b2'], { mostSteps: 1 }).cells.map(squareOf)).toEqual(['b2', 'b3', 'c2', 'b1', 'a2']);
  expect(floodFrom(['b2'], { mostSteps: 0 }).cells.map(squareOf)).toEqual(['b2']);
});

test('it finds the same ways, in the same order, as the search by squares', () => {
  const dice = seededDice(1);
  for (let board = 0; board < 50; board++) {
    const taken = range(6).map(() => dice.pick(squaresOf(SIZE)));
    const starts = ['a1', dice.pick(squaresOf(SIZE).slice(1))];
    const ways = waysFrom(starts, (square) => neighboursOf(SIZE, square).filter((next) => !taken.includes(next)));
    const flood = floodFrom(starts, { taken });
    expect(flood.cells.map((cell) => flood.wayTo(cell).map(squareOf))).toEqual(
      [...ways.keys()].map((square) => wayTo(ways, square)),
    );
  }
});
