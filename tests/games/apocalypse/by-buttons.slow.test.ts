import { expect, test } from 'vitest';
import { draftOrders } from '../../../src/engine/bots/bots.js';
import { median } from '../../../src/engine/bots/statistics.js';
import { order } from '../../../src/engine/verb.js';
import type { State } from '../../../src/games/apocalypse/state.js';
import { playByButtons } from '../../support/by-buttons.js';
import { startShamble } from '../../support/shamble.js';

test('three players go through six rounds by buttons, each needed once a round', async () => {
  const shamble = await startShamble({ seed: 1 });
  const [ada, bea, cy] = shamble.users;
  // Few attackers, so that all three armies last; and each tap draws a picture, so only the first plays in earnest.
  await shamble.startGame(
    'apocalypse',
    { 'player-1': ada, 'player-2': bea, 'player-3': cy },
    { options: 'attackers: 2' },
  );
  const taps = await playByButtons(shamble, {
    wish: ({ game }, at, seed) => (at.seat === 'player-1' ? draftOrders(game, at, 'normal', seed) : [order('end')]),
  });

  expect(Object.values(taps).map(({ length }) => length)).toEqual([6, 6, 6]);
  expect(median(taps['player-1']!)).toBeLessThanOrEqual(20);
  // One call for each sitting, and one for the result.
  expect([ada, bea, cy].map((user) => shamble.pingsOf(user).length)).toEqual([7, 7, 7]);
  expect(((await shamble.table()).state as State).turn).toBe(11);
});
