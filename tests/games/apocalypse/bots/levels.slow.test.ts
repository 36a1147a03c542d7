import { expect, test } from 'vitest';
import { simulateGame } from '../../../../src/engine/bots/simulation.js';
import { gainOf } from '../../../../src/engine/bots/tally.js';
import { apocalypse } from '../../../../src/games/apocalypse/game.js';
import { range } from '../../../../src/util/lists.js';
import { scenarioOf, valueOf } from '../../../support/rules.js';
import { grunts } from '../table.js';

/** The last two rounds of a small siege, since whole games in numbers would take minutes. */
const SIEGE = {
  round: 5,
  spawning: false,
  zombies: 'player',
  pieces: [
    { kind: 'survivor', model: 'captain', at: 'x28', warlord: true },
    { kind: 'survivor', model: 'warden', at: 'ac26', count: 5 },
    { kind: 'barricade', at: 'v31' },
    grunts('x42', 20),
    grunts('ao30', 20),
  ],
};

test.each(['player-1', 'zombies'])('as %s, the normal bot clearly beats the random one', (seat) => {
  const { setUp } = valueOf(scenarioOf(apocalypse, SIEGE));
  const [random, normal] = (['random', 'normal'] as const).map((level) => {
    const levels = { 'player-1': 'normal', zombies: 'random', [seat]: level } as const;
    return range(30).map((index) => simulateGame(apocalypse, { setUp, levels }, 1, index));
  });
  expect(gainOf(seat, random!, normal!).low).toBeGreaterThan(0);
});
