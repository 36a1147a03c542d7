import { describe, expect, test } from 'vitest';
import { lineUpFor, simulateGame } from '../../../../src/engine/bots/simulation.js';
import { tallyOf } from '../../../../src/engine/bots/tally.js';
import { stomp } from '../../../../src/games/stomp/game.js';
import { range } from '../../../../src/util/lists.js';
import { expectLevelsInOrder } from '../../../support/levels.js';
import { valueOf } from '../../../support/rules.js';

describe('each level beats the one below', () => {
  const table = { players: 2, preset: 'balanced' };
  test.each(['zombies', 'survivor-1'])('normal as %s', (seat) =>
    expectLevelsInOrder(stomp, { ...table, seat, levels: ['random', 'normal'], games: 40 }),
  );
  test('normal as one of two survivors', () =>
    expectLevelsInOrder(stomp, {
      players: 3,
      preset: 'balanced',
      seat: 'survivor-2',
      levels: ['random', 'normal'],
      games: 40,
    }));
  test('hard as zombies', () =>
    expectLevelsInOrder(stomp, { ...table, seat: 'zombies', levels: ['normal', 'hard'], games: 20 }));
  test('hard as a survivor', () =>
    expectLevelsInOrder(stomp, { ...table, seat: 'survivor-1', levels: ['normal', 'hard'], games: 80 }));
});

test.each(stomp.balance.measurements)('$preset for $players: $result', ({ preset, players, result }) => {
  const lineUp = valueOf(lineUpFor(stomp, { players, preset }));
  const records = range(120).map((index) => simulateGame(stomp, lineUp, 3, index));
  const { low, high } = tallyOf(lineUp.setUp.seats, records).shares.endings['somebody escaped']!;
  const stated = Number(/\d+/.exec(result)![0]) / 100;
  expect(stated).toBeGreaterThan(low);
  expect(stated).toBeLessThan(high);
});
