import { expect, test } from 'vitest';
import { median } from '../../../src/engine/bots/statistics.js';
import { playByButtons } from '../../support/by-buttons.js';
import { startShamble } from '../../support/shamble.js';

test('two people play Supply Run to its end by buttons, within the tap budget, while a bot runs the zombies', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'game new', { game: 'rivals', preset: 'original', options: 'rounds: 4' });
  await shamble.click(bea, shamble.posts()[0]!, 'Join');
  await shamble.click(ada, shamble.posts()[0]!, 'Start');

  const taps = await playByButtons(shamble);
  expect(Object.keys(taps)).toEqual(['team-1', 'team-2']);
  expect(median(Object.values(taps).flat())).toBeLessThanOrEqual(20);
  expect(shamble.lastPost().content).toMatch(/carried \d+ crates? home|tied on/);
});
