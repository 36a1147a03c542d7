import { describe, expect, test } from 'vitest';
import { botTurn, type Level } from '../../../src/engine/bots/bots.js';
import { lineUpFor } from '../../../src/engine/bots/simulation.js';
import { seededDice, seededSource } from '../../../src/engine/chance/dice.js';
import { startGame } from '../../../src/engine/play.js';
import { prospectsOf } from '../../../src/games/axe/bots/prospects.js';
import { axe } from '../../../src/games/axe/game.js';
import { worldOf } from '../../../src/games/axe/rules/world.js';
import { TEAMS, type Team } from '../../../src/games/axe/state.js';
import { sum } from '../../../src/util/lists.js';
import { expectLevelsInOrder } from '../../support/levels.js';
import { valueOf } from '../../support/rules.js';

/** Each contest is at a table where the weaker level seldom wins and the stronger can, so that few games tell. */
describe('normal beats random', () => {
  test.each([
    { seat: 'zombies', options: { campbells: 1, threshold: 4 } },
    { seat: 'campbells', options: { rounds: 12 } },
    { seat: 'madmen', options: { campbells: 1, dice: 1, bloodlust: 4, truce: 60, threshold: 8, rounds: 30 } },
  ])('as $seat', (table) => expectLevelsInOrder(axe, { ...table, players: 3, levels: ['random', 'normal'], games: 8 }));
});

/** Whole games of `hard` are too slow to test, so it is judged by where five rounds leave it. */
describe('hard gets further than normal', () => {
  const { setUp } = valueOf(lineUpFor(axe, { players: 3, preset: 'balanced' }));

  function prospectsAfterOpening(seat: Team, level: Level, seed: number) {
    const around = { chance: seededSource(seed) };
    const dice = seededDice(seed);
    let { state } = startGame(axe, setUp, around);
    while (!state.ending && state.round <= 5) {
      const bot = { seat: state.turn, level: state.turn === seat ? level : 'normal', dice } as const;
      for (const applied of botTurn(axe, state, bot, around)) state = applied.state;
    }
    return prospectsOf(worldOf(state), seat);
  }

  test.each(TEAMS)('as %s', (seat) => {
    const total = (level: Level) => sum([1, 2, 3].map((seed) => prospectsAfterOpening(seat, level, seed)));
    expect(total('hard')).toBeGreaterThan(total('normal'));
  });
});
