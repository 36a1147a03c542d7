import { describe, expect, test } from 'vitest';
import { seededSource } from '../../../src/engine/chance/dice.js';
import { startGame } from '../../../src/engine/play.js';
import { axe } from '../../../src/games/axe/game.js';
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
} from '../../../src/games/axe/rules/house.js';
import { worldOf } from '../../../src/games/axe/rules/world.js';
import { setUpFor } from '../../support/random-play.js';
import { reasonOf, scenarioOf } from '../../support/rules.js';
import { FIVE_IN_CENTRE, play } from './support.js';

const start = (players: number, options = {}, seed = 1) =>
  startGame(axe, setUpFor(axe, players, options), { chance: seededSource(seed) }).state;
const squaresIn = (state: ReturnType<typeof start>, kind: string) =>
  state.pieces.filter((piece) => piece.kind === kind).map(({ at }) => at);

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

describe('set-up', () => {
  test.each([1, 2, 3, 4, 5])('for three players, from seed %i', (seed) => {
    const state = start(3, {}, seed);
    const { board } = worldOf(state);
    expect(squaresIn(state, 'pack')).toEqual(['l12', 'ad12', 'l30', 'ad30']);
    expect(squaresIn(state, 'campbell').sort()).toEqual(['t20', 't22', 'v20', 'v22']);
    expect(squaresIn(state, 'madman')).toEqual(['u24', 'r21', 'x21']);
    expect(ROOMS.map((room) => board.zombiesIn(room))).toEqual([4, 0, 4, 0, 0, 0, 4, 0, 4, 18]);
    const doorsteps = 't10 u10 v10 t32 u32 v32 j20 j21 j22 af20 af21 af22'.split(' ');
    expect(squaresIn(state, 'zombie')).toEqual(expect.arrayContaining(doorsteps));
    expect(board.all('pack').some(({ cell }) => board.isBeside(cell, 'zombie'))).toBe(false);
    expect(state).not.toEqual(start(3, {}, seed + 1));
    expect(axe.status(state).awaited).toMatchObject([{ seat: 'zombies' }]);
  });

  test('two players add packs in the east and west rooms', () => {
    expect(squaresIn(start(2), 'pack').slice(4)).toEqual(['ad19', 'l23']);
    expect(squaresIn(start(2, { extraPacks: 0 }), 'pack')).toHaveLength(4);
  });

  test('options change the numbers', () => {
    const state = start(3, { strays: 40, campbells: 2 });
    expect(squaresIn(state, 'zombie')).toHaveLength(12 + 40 + 16);
    expect(squaresIn(state, 'campbell')).toEqual(['t20', 'v22']);
    expect(new Set(state.pieces.map(({ at }) => at)).size).toBe(state.pieces.length);
  });
});

describe('scenario files', () => {
  const pieces = [{ kind: 'pack', at: 'l12' }];

  test.each([
    [{ pieces: [{ kind: 'pack', at: 'a1' }] }, 'expected a square of the house or its yard'],
    [{ pieces: [...pieces, { kind: 'zombie', at: 'L12' }] }, 'l12 already holds a piece'],
    [{ pieces: [] }, 'expected at least one piece'],
    [{ pieces, built: ['u21 north'] }, 'expected a side between two rooms'],
    [{ pieces, chopped: ['u24 up and away'] }, 'expected a side between two rooms'],
    [{ pieces, round: 61 }, 'expected at most 60'],
  ])('%j is refused', (scenario, message) => {
    expect(reasonOf(scenarioOf(axe, scenario))).toContain(message);
  });

  test('a changed wall can be named from either side, and built wins over chopped', () => {
    const layout = { zombie: 'u25 q12', pack: 'l12', campbell: 'ad30' };
    expect(play('zombies', layout, 'move u25 u24', { built: ['U25 south'] }).reason).toMatch(/^A wall/);
    expect(play('zombies', layout, 'move q12 s12', { chopped: ['r12 w'] }).refused).toBeNull();
    expect(play('zombies', layout, 'move q12 s12', { chopped: ['r12 w'], built: ['q12 east'] }).reason).toMatch(
      /^A wall/,
    );
  });
});

describe('the picture', () => {
  test('counts each room against the threshold, and tints those that are overrun', () => {
    const { state } = play('zombies', { zombie: `${FIVE_IN_CENTRE} u5`, pack: 'u21 l12', campbell: 'ad30' });
    const { places, terrain, grounds } = axe.scene(state, null);
    expect(places.filter(({ note }) => note !== '0/6')).toMatchObject([
      { name: 'Southwest', from: 'k11', to: 'q17', note: '1/6', alert: false },
      { name: 'Centre', from: 'r18', to: 'x24', note: '6/6', alert: true },
      { name: 'Outside', note: '1/6', alert: false },
    ]);
    expect([...terrain.join('')].filter((key) => grounds[key]?.tint)).toHaveLength(49);
  });

  test('tells original, built and chopped walls apart', () => {
    const walls = { built: ['u25 south'], chopped: ['q12 east'] };
    const { edges } = axe.scene(play('zombies', { pack: 'l12' }, '', walls).state, null);
    const kindsOn = (square: string) =>
      edges.filter(({ at }) => at === square).map(({ side, kind }) => `${side} ${kind}`);
    expect(['q11', 'u24', 'q12', 't24'].map(kindsOn)).toEqual([['east wall'], ['north built'], ['east broken'], []]);
  });
});
