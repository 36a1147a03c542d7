import { test } from 'vitest';
import { axe } from '../../../../src/games/axe/game.js';
import { expectNoTrickPays } from '../../../support/levels.js';

test.each([
  { players: 3, seat: 'zombies', tricks: ['idle', 'swarm', 'garrison'] },
  { players: 3, seat: 'campbells', tricks: ['idle', 'cull', 'bolt', 'sniper'] },
  { players: 3, seat: 'madmen', tricks: ['idle', 'stalk'] },
  { players: 2, seat: 'zombies', tricks: ['idle', 'swarm', 'garrison'] },
  { players: 2, seat: 'campbells', tricks: ['idle', 'cull', 'bolt'] },
])('no trick pays the $seat at a table of $players', ({ seat, ...table }) =>
  expectNoTrickPays(axe, { ...table, seats: [seat], games: 10 }),
);
