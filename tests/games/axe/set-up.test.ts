import { describe, expect, test } from 'vitest';
import { seededSource } from '../../../src/engine/chance/dice.js';
import { startGame } from '../../../src/engine/play.js';
import { axe } from '../../../src/games/axe/game.js';
import { ROOMS } from '../../../src/games/axe/rules/house.js';
import { worldOf } from '../../../src/games/axe/rules/world.js';
import { Playtest } from '../../support/playtest.js';
import { setUpFor } from '../../support/random-play.js';
import { squares } from './support.js';

const opening = (players: number, options = {}, seed = 1) =>
  new Playtest(axe, startGame(axe, setUpFor(axe, players, options), { chance: seededSource(seed) }).state);

describe('set-up', () => {
  test.each([1, 2, 3, 4, 5])('for three players, from seed %i', (seed) => {
    const game = opening(3, {}, seed);
    const { board } = worldOf(game.state);
    expect(squares(game, 'pack')).toEqual(['l12', 'ad12', 'l30', 'ad30']);
    expect(squares(game, 'campbell').sort()).toEqual(['t20', 't22', 'v20', 'v22']);
    expect(squares(game, 'madman')).toEqual(['u24', 'r21', 'x21']);
    expect(ROOMS.map((room) => board.zombiesIn(room))).toEqual([4, 0, 4, 0, 0, 0, 4, 0, 4, 18]);
    const doorsteps = 't10 u10 v10 t32 u32 v32 j20 j21 j22 af20 af21 af22'.split(' ');
    expect(squares(game, 'zombie')).toEqual(expect.arrayContaining(doorsteps));
    expect(board.all('pack').some(({ cell }) => board.isBeside(cell, 'zombie'))).toBe(false);
    expect(game.state).not.toEqual(opening(3, {}, seed + 1).state);
    expect(axe.status(game.state).awaited).toMatchObject([{ seat: 'zombies' }]);
  });

  test('two players add packs in the east and west rooms', () => {
    expect(squares(opening(2), 'pack').slice(4)).toEqual(['ad19', 'l23']);
    expect(squares(opening(2, { extraPacks: 0 }), 'pack')).toHaveLength(4);
  });

  test('options change the numbers', () => {
    const game = opening(3, { strays: 40, campbells: 2 });
    expect(squares(game, 'zombie')).toHaveLength(12 + 40 + 16);
    expect(squares(game, 'campbell')).toEqual(['t20', 'v22']);
    expect(new Set(game.pieces().map(({ at }) => at)).size).toBe(game.pieces().length);
  });
});
