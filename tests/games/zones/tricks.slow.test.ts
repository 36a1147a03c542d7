import { expect, test } from 'vitest';
import { percentEnding } from '../../../src/engine/bots/figures.js';
import { WON } from '../../../src/games/zones/balance.js';
import figures from '../../../src/games/zones/content/figures.json' with { type: 'json' };
import { zones } from '../../../src/games/zones/game.js';
import { groupedBy } from '../../../src/util/lists.js';
import { expectNoTrickPays } from '../../support/levels.js';

test.each(['tutorial', 'key'])('neither idling nor shooting stragglers wins %s more often', (mission) => {
  const seats = ['player-1', 'player-2'];
  expectNoTrickPays(zones, {
    players: 2,
    options: { mission },
    seats,
    tricks: ['idle', 'shoot-stragglers'],
    games: 20,
  });
});

test('each mission’s measured win rate is within 20 points at every size of table, and never foregone', () => {
  const balanced = figures.results.filter(({ preset }) => preset === 'balanced');
  const missions = groupedBy(balanced, ({ options }) => options.mission);
  expect(missions.size).toBe(5);
  for (const [mission, results] of missions) {
    const rates = results.map((result) => percentEnding(WON, result));
    expect(Math.max(...rates) - Math.min(...rates), mission).toBeLessThanOrEqual(20);
    expect(Math.max(...rates), mission).toBeLessThan(90);
  }
});
