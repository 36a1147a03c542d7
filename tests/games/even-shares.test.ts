import { expect, test } from 'vitest';
import apocalypse from '../../src/games/apocalypse/content/figures.json' with { type: 'json' };
import axe from '../../src/games/axe/content/figures.json' with { type: 'json' };
import rivals from '../../src/games/rivals/content/figures.json' with { type: 'json' };
import stomp from '../../src/games/stomp/content/figures.json' with { type: 'json' };

const balanced = [stomp, axe, rivals].flatMap(({ game, results }) =>
  results
    .filter(({ preset }) => preset === 'balanced')
    .map((result) => ({ game, mission: 'options' in result ? result.options.mission : '', ...result })),
);

test.each(balanced)('in balanced $game $mission for $players, each side is within 7 points of even', (result) => {
  const { game, mission, wins, games } = result;
  const againstZombies = game === 'stomp' || mission === 'hold-out';
  const sides = againstZombies ? [wins.zombies, games - wins.zombies] : Object.values(wins);
  for (const won of sides) expect(Math.abs(won / games - 1 / sides.length)).toBeLessThanOrEqual(0.07);
});

test('balanced Axe keeps the family of four, and lasts a median of 12 rounds at most', () => {
  for (const { allOptions, medianRounds } of axe.results.filter(({ preset }) => preset === 'balanced')) {
    expect(allOptions.campbells).toBe(4);
    expect(medianRounds).toBeLessThanOrEqual(12);
  }
});

test.each([1, 2, 3, 4])('in balanced Apocalypse for %i, somebody is extracted in 40 to 65 of 100 games', (size) => {
  const { endings, games } = apocalypse.results.find(
    ({ preset, players }) => preset === 'balanced' && players === size,
  )!;
  expect(endings['somebody was extracted'] / games).toBeGreaterThanOrEqual(0.4);
  expect(endings['somebody was extracted'] / games).toBeLessThanOrEqual(0.65);
});
