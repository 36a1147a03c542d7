import { expect, test } from 'vitest';
import { order } from '../../../src/engine/verb.js';
import { playByButtons, type Wish } from '../../support/by-buttons.js';
import { startShamble } from '../../support/shamble.js';

const firstOffered: Wish = ({ game }, at) => game.advice.shortcuts(at)[0]?.orders ?? [order('end')];

test('one player wins the tutorial by buttons alone, within the tap budget for a side', async () => {
  const shamble = await startShamble();
  await shamble.slash(shamble.users[0], 'game new', { game: 'zones', preset: 'original' });
  expect(shamble.posts()[0]!.content).toMatch(/a medium mission, won in/);
  await shamble.click(shamble.users[0], shamble.posts()[0]!, 'Start');
  const taps = await playByButtons(shamble, { wish: firstOffered });
  expect(shamble.lastPost().content).toMatch(/completed the mission/);
  expect(Math.max(...taps['player-1']!)).toBeLessThanOrEqual(20);
});

test('five people and a bot finish the tutorial by buttons, within the tap budget for one piece', async () => {
  const shamble = await startShamble();
  const people = shamble.users.slice(0, 5).map((user, index) => [`player-${index + 1}`, user] as const);
  await shamble.startGame('zones', { ...Object.fromEntries(people), 'player-6': 'bot' });
  const taps = await playByButtons(shamble, { wish: firstOffered });
  expect(shamble.lastPost().content).toMatch(/completed the mission/);
  expect(Object.keys(taps).toSorted()).toEqual(people.map(([seat]) => seat));
  expect(Math.max(...Object.values(taps).flat())).toBeLessThanOrEqual(12);
});
