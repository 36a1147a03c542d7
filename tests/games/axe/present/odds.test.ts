import { expect, test } from 'vitest';
import { axe } from '../../../../src/games/axe/game.js';
import { SIX_OUTSIDE, start } from '../support.js';

test('odds give the chance of the steps needed', () => {
  const game = start('campbells', { campbell: 'u31', zombie: SIX_OUTSIDE, pack: 'l12' });
  expect(axe.advice.odds!(game.position())).toEqual([
    'The Campbells’ steps: 6+ in 95%, 9+ in 74%, 12+ in 38%, 15+ in 9% of rolls.',
    'Ma on u31 needs 11 steps to escape: 50% on one roll, over 99% on two.',
    'First the outside must lose 1 of its 6.',
  ]);
});
