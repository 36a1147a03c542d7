import { describe, expect, test } from 'vitest';
import { botTurn, draftOrders, type Level } from '../../../../src/engine/bots/bots.js';
import { seededDice, seededSource } from '../../../../src/engine/chance/dice.js';
import { positionOf } from '../../../../src/engine/position.js';
import { axe } from '../../../../src/games/axe/game.js';
import type { State } from '../../../../src/games/axe/state.js';
import { randomPlay } from '../../../support/random-play.js';
import { FIVE_IN_CENTRE, SIX_OUTSIDE, SOUTHWEST_NEARLY_SHUT, start } from '../support.js';

/** Throws if the bot gives an illegal order. */
function afterTurn(state: State, level: Level = 'normal') {
  const { seat } = axe.status(state).awaited[0]!;
  const turn = botTurn(axe, state, { seat, level, dice: seededDice(1) }, { chance: seededSource(1) });
  return [...turn].at(-1)!.state;
}
const count = (state: State, kind: string) => state.pieces.filter((piece) => piece.kind === kind).length;

describe.each(['normal', 'hard'] as const)('%s', (level) => {
  test('zombies overrun a room when they can', () => {
    const { state } = start('zombies', { zombie: `${FIVE_IN_CENTRE} p21`, pack: 'l12', campbell: 'u21' });
    expect(count(afterTurn(state, level), 'campbell')).toBe(0);
  });

  test('Campbells open the outside from a window, and run', () => {
    const { state } = start(
      'campbells',
      { zombie: SIX_OUTSIDE, pack: 'l12', campbell: 'k12 k31' },
      {
        chopped: ['k31 n'],
      },
    );
    expect(afterTurn(state, level).ending).toBe('campbell-escaped');
  });

  test('madmen find the chain that wins', () => {
    const { state } = start('madmen', { madman: 'n16', zombie: 'n12', pack: 'l12', campbell: 'l15' });
    expect(afterTurn(state, level).ending).toBe('madmen-remain');
  });

  test('the same dice give the same orders', () => {
    const [opening] = randomPlay(axe, 1, 3);
    const at = positionOf(axe, opening!.state, 'zombies');
    expect(draftOrders(axe, at, level, 7)).toEqual(draftOrders(axe, at, level, 7));
  });
});

test('madmen chop their way to a pack that is walled in', () => {
  const built = [...SOUTHWEST_NEARLY_SHUT, 'q15 e'];
  let { state } = start('madmen', { madman: 'u21 x24', pack: 'l12' }, { built });
  while (
    state.walls.length === built.length &&
    !state.walls.some(({ change }) => change === 'chopped') &&
    !state.ending
  ) {
    state = afterTurn(state);
  }
  expect(state.ending).toBeNull();
  expect(state.walls.map(({ change }) => change)).not.toEqual(built.map(() => 'built'));
});

test.each([2, 3])('normal can finish a turn from any position of a random game for %i', (players) => {
  let finished = 0;
  for (const { state } of randomPlay(axe, players + 10, players, { rounds: 25, threshold: 4 })) {
    if (!state.ending && afterTurn(state) !== state) finished++;
  }
  expect(finished).toBeGreaterThan(50);
});
