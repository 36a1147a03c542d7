import { expect, test } from 'vitest';
import { order } from '../../../src/engine/verb.js';
import { spoilingMove } from '../../../src/games/rivals/bots/spoiling.js';
import { rivals } from '../../../src/games/rivals/game.js';
import { expectLevelsInOrder } from '../../support/levels.js';
import { ana, item, played, rex, zombie } from './support.js';

test.each([
  ['zombies', 'hold-out', 1, 24],
  ['team-1', 'last-truck', 2, 24],
  ['team-2', 'supply-run', 2, 24],
  ['team-3', 'supply-run', 3, 40],
])('normal beats random as %s in %s', (seat, mission, players, games) => {
  expectLevelsInOrder(rivals, {
    seat,
    players,
    preset: 'balanced',
    options: { mission },
    levels: ['random', 'normal'],
    games,
  });
});

test.each([
  [['crate', 'crate'], 'd5'],
  [[], 'f5'],
])('in Supply Run a zombie goes for the team that is ahead, near or far (Ana has %j)', (items, to) => {
  const pieces = [ana('a5', { items }), rex('g5', { items: ['crate'] }), zombie('e5'), item('e9', 'crate')];
  const { state } = played(pieces, '', [1, 1], { mission: 'supply-run', homes: ['a1', 'i9'], turn: 'zombies' });
  expect(spoilingMove(state)).toEqual(order('move', 'e5', to));
});
