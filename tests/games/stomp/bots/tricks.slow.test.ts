import { test } from 'vitest';
import { stomp } from '../../../../src/games/stomp/game.js';
import { expectNoTrickPays } from '../../../support/levels.js';

test.each([
  { players: 2, setup: 'random' },
  { players: 2, setup: 'manual' },
  { players: 4, setup: 'random' },
])('no trick pays the zombies against $players players, set up by $setup', ({ players, setup }) =>
  expectNoTrickPays(stomp, {
    players,
    options: { setup },
    seats: ['zombies'],
    tricks: ['idle', 'seal', 'ambush'],
    games: 20,
  }),
);

test('no trick pays one of two survivors', () =>
  expectNoTrickPays(stomp, {
    players: 3,
    seats: ['survivor-1'],
    tricks: ['idle', 'turncoat', 'straggler'],
    games: 30,
  }));
