import { describe, expect, test } from 'vitest';
import {
  CELLS,
  cellOf,
  cellsIn,
  HEADINGS,
  isDoorway,
  RIM,
  ROOMS,
  roomName,
  roomOf,
  squareOf,
} from '../../../../src/games/axe/rules/house.js';

describe('the board', () => {
  test('has 925 squares: nine rooms of 49, and the outside', () => {
    expect(CELLS).toHaveLength(925);
    expect(ROOMS.map((room) => cellsIn(room).length)).toEqual([...Array(9).fill(49), 484]);
    const rooms = ['k11', 'q17', 'r17', 'u21', 'ae31', 'af32', 'a21'].map((square) => roomName(roomOf(cellOf(square))));
    expect(rooms).toEqual(['southwest', 'southwest', 'south', 'centre', 'northeast', 'outside', 'outside']);
  });

  test('has twelve inner doorways and four outer ones, each 3 wide', () => {
    const sides = CELLS.flatMap((cell) => HEADINGS.filter((heading) => isDoorway(cell, heading)));
    expect(sides).toHaveLength(16 * 3 * 2);
    const northwards = CELLS.filter((cell) => isDoorway(cell, 0)).map(squareOf);
    expect(northwards.filter((square) => square.endsWith('31'))).toEqual(['t31', 'u31', 'v31']);
    expect(northwards.filter((square) => square.endsWith('17')).join(' ')).toBe(
      'm17 n17 o17 t17 u17 v17 aa17 ab17 ac17',
    );
  });

  test('its rim is the stepped edge and the four corner squares', () => {
    const isRim = (square: string) => RIM.has(cellOf(square));
    expect(['j10', 'af10', 'j32', 'af32', 'k32', 'l33', 't41', 'u41', 'a20', 'ao21'].every(isRim)).toBe(true);
    expect(['l32', 'u40', 'k31', 'b21'].some(isRim)).toBe(false);
  });
});
