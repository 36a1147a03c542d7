import { test } from 'vitest';
import { rivals } from '../../../../src/games/rivals/game.js';
import { expectNoTrickPays } from '../../../support/levels.js';

test.each([
  { mission: 'supply-run', players: 2, seat: 'zombies', tricks: ['idle', 'squat', 'blockade', 'shun'] },
  { mission: 'supply-run', players: 2, seat: 'team-1', tricks: ['idle', 'rob', 'turtle'] },
  { mission: 'last-truck', players: 2, seat: 'zombies', tricks: ['idle', 'squat', 'blockade'] },
  { mission: 'hold-out', players: 1, seat: 'zombies', tricks: ['idle', 'shun'] },
  { mission: 'hold-out', players: 1, seat: 'team-1', tricks: ['idle', 'turtle'] },
])('no trick pays $seat in $mission', ({ mission, seat, ...table }) =>
  expectNoTrickPays(rivals, { ...table, options: { mission }, seats: [seat], games: 10 }),
);
