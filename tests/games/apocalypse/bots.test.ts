import { test } from 'vitest';
import { apocalypse } from '../../../src/games/apocalypse/game.js';
import { expectLevelsInOrder } from '../../support/levels.js';

test.each([
  ['player-2', 3, 12],
  ['zombies', 4, 20],
])('the normal bot beats the random one as %s', (seat, players, games) => {
  expectLevelsInOrder(apocalypse, { players, seat, levels: ['random', 'normal'], games });
});
