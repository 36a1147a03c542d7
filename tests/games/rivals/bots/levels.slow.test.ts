import { test } from 'vitest';
import { rivals } from '../../../../src/games/rivals/game.js';
import { expectLevelsInOrder } from '../../../support/levels.js';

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
