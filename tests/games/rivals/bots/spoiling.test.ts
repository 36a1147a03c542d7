import { expect, test } from 'vitest';
import { order } from '../../../../src/engine/verb.js';
import { spoilingMove } from '../../../../src/games/rivals/bots/spoiling.js';
import { ana, item, rex, start, zombie } from '../support.js';

test.each([
  [['crate', 'crate'], 'd5'],
  [[], 'f5'],
])('in Supply Run a zombie goes for the team that is ahead, near or far (Ana has %j)', (items, to) => {
  const pieces = [ana('a5', { items }), rex('g5', { items: ['crate'] }), zombie('e5'), item('e9', 'crate')];
  const { state } = start(pieces, { dice: [1, 1], mission: 'supply-run', homes: ['a1', 'i9'], turn: 'zombies' });
  expect(spoilingMove(state)).toEqual(order('move', 'e5', to));
});
