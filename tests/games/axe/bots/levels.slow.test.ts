import { describe, test } from 'vitest';
import { axe } from '../../../../src/games/axe/game.js';
import { expectLevelsInOrder } from '../../../support/levels.js';

/** Each contest is at a table where the weaker level seldom wins and the stronger can, so that few games tell. */
describe('normal beats random', () => {
  test.each([
    { seat: 'zombies', options: { campbells: 1, threshold: 4 } },
    { seat: 'campbells', options: { rounds: 12 } },
    { seat: 'madmen', options: { campbells: 1, dice: 1, bloodlust: 4, truce: 60, threshold: 8, rounds: 30 } },
  ])('as $seat', (table) => expectLevelsInOrder(axe, { ...table, players: 3, levels: ['random', 'normal'], games: 8 }));
});

/** Few pieces, or few rounds, keep whole games of `hard` quick enough to count its wins. */
describe('hard beats normal', () => {
  const boldMadmen = { campbells: 1, bloodlust: 4, truce: 60, strays: 0 };
  test.each([
    { seat: 'zombies', options: { ...boldMadmen, dice: 4 } },
    { seat: 'campbells', options: { campbells: 2, strays: 0, rounds: 6 } },
    { seat: 'madmen', options: { ...boldMadmen, dice: 1, threshold: 8, rounds: 14 } },
  ])('as $seat', (table) => expectLevelsInOrder(axe, { ...table, players: 3, levels: ['normal', 'hard'], games: 8 }));
});
