import { expect, test } from 'vitest';
import { seededSource } from '../../../src/engine/chance/dice.js';
import { startGame } from '../../../src/engine/play.js';
import { stomp } from '../../../src/games/stomp/game.js';
import { allOfKind, EXITS, rowOf, waysPastTrees } from '../../../src/games/stomp/rules/board.js';
import { Playtest } from '../../support/playtest.js';
import { setUpFor } from '../../support/random-play.js';

const opening = (players: number, options = {}, seed = 1) =>
  new Playtest(stomp, startGame(stomp, setUpFor(stomp, players, options), { chance: seededSource(seed) }).state);

test.each([2, 3, 4])('a random board for %i keeps the rules, and either side can begin', (players) => {
  const openers = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const { state } = opening(players, {}, seed);
    expect(new Set([...state.trees, ...state.pieces.map(({ at }) => at)]).size).toBe(8 + 2 * players);
    expect(Math.min(...state.trees.map(rowOf))).toBeGreaterThan(1);
    expect(waysPastTrees(state.trees, EXITS).has('h1')).toBe(true);
    expect(allOfKind(state, 'survivor').map(({ at }) => rowOf(at))).toEqual(Array(players - 1).fill(1));
    expect(allOfKind(state, 'zombie').filter(({ at }) => rowOf(at) >= 7)).toHaveLength(players + 1);
    openers.add(state.turn);
  }
  expect(openers).toEqual(new Set(['zombies', 'survivor-1']));
});

test('survivors: 3 shares three among two seats', () => {
  const { state } = opening(3, { survivors: 3 });
  expect(allOfKind(state, 'survivor').map(({ seat, name }) => `${seat} ${name}`)).toEqual([
    'survivor-1 Ann',
    'survivor-1 Cal',
    'survivor-2 Ben',
  ]);
});

test('by hand, the sides alternate and cannot wall off the exit', () => {
  let game = opening(3, { setup: 'manual' });
  const layers = [...'abcdefg'].map((column) => {
    const { turn } = game.state;
    game = game.do(`tree ${column}4; end`);
    return turn.at(-1);
  });
  expect(layers.join('')).toBe('s1s2s1s');
  expect(game.why('tree h4')).toMatch(/no way to row 8/);
  expect(game.why('tree h1')).toMatch(/row 1/);
  expect(game.do('tree a2').why('tree b2')).toMatch(/end your turn/);
  const placing = game.do('tree a2; end');
  expect(placing.why('place a6')).toBe('Zombies start on rows 7 and 8.');
  const placed = placing.do('place a8; end; place c1; end; end');
  expect(placed.state.stage).toBe('play');
  expect(placed.piece({ at: 'c1' })).toMatchObject({ kind: 'survivor' });
  expect(placed.state.pieces).toHaveLength(6);
});
