import { expect, test } from 'vitest';
import { scriptedSource } from '../../../../src/engine/chance/dice.js';
import { parseOrder } from '../../../../src/engine/orders/notation.js';
import { applyOrder } from '../../../../src/engine/play.js';
import { rivals } from '../../../../src/games/rivals/game.js';
import { fightChances } from '../../../../src/games/rivals/rules/fight-chances.js';
import { againstRival, againstZombie } from '../../../../src/games/rivals/rules/fighters.js';
import type { State } from '../../../../src/games/rivals/state.js';
import { range } from '../../../../src/util/lists.js';
import { valueOf } from '../../../support/rules.js';
import { ASK, ana, rex, start, type Town, WITH_CARDS, zombie } from '../support.js';

/** The last dice are for a re-roll, which not every fight needs. */
function rolled(town: Town, order: string, faces: number[]) {
  return valueOf(
    applyOrder(rivals, town.state, town.turn!, valueOf(parseOrder(rivals.verbs, order)), {
      chance: scriptedSource(faces),
    }),
  );
}

/** Gives the order with every roll of so many dice, and counts the results. */
function enumerated(town: Town, order: string, dice: number, resultOf: (after: State) => string) {
  const counts: Record<string, number> = {};
  for (const index of range(6 ** dice)) {
    const faces = range(dice).map((place) => (Math.floor(index / 6 ** place) % 6) + 1);
    const result = resultOf(rolled(town, order, faces).state);
    counts[result] = (counts[result] ?? 0) + 1;
  }
  return counts;
}

const againstTheZombie = ({ zombies, heroes }: State) =>
  zombies.length === 0 ? 'kill' : heroes[0]!.wounds ? 'wound' : 'fend';
const outOf = (total: number, ...chances: number[]) => chances.map((chance) => Math.round(chance * total * 1e6) / 1e6);

test('of 216 rolls against a zombie 15 kill, 110 fend off and 91 wound', () => {
  const town = start([ana('d5'), zombie('d5')]).do('activate', [1]);
  const { state } = town;
  expect(enumerated(town, 'done', 3, againstTheZombie)).toEqual({ kill: 15, fend: 110, wound: 91 });
  const { win, deadlyWin, loss } = fightChances(againstZombie(state, state.heroes[0]!, state.zombies[0]!));
  expect(outOf(216, deadlyWin, win - deadlyWin, loss)).toEqual([15, 110, 91]);
});

test('of 1,296 rolls against a hero 505 win, 286 draw and 505 lose', () => {
  const town = start([ana('d5'), rex('e5')], ASK).do('activate', [1]);
  const { state } = town;
  const resultOf = ({ clash }: State) =>
    clash?.awaits === 'step' ? 'draw' : clash?.chooser === 'team-1' ? 'win' : 'loss';
  expect(enumerated(town, 'move e5', 4, resultOf)).toEqual({ win: 505, draw: 286, loss: 505 });
  const { win, draw, loss } = fightChances(againstRival(state, state.heroes[0]!, state.heroes[1]!));
  expect(outOf(1296, win, draw, loss)).toEqual([505, 286, 505]);
});

test.each([
  [{ ability: 'butcher', fightDice: 3, winsTies: true }, 4],
  [{ items: ['spade'] }, 5],
])('the odds are those of the dice for a hero with %j', (traits, dice) => {
  const town = start([ana('d5', traits), zombie('d5')]).do('activate', [1]);
  const { state } = town;
  const { kill, fend, wound } = enumerated(town, 'done', dice, againstTheZombie);
  const { win, deadlyWin, loss } = fightChances(againstZombie(state, state.heroes[0]!, state.zombies[0]!));
  expect(outOf(6 ** dice, deadlyWin, win - deadlyWin, loss)).toEqual([kill, fend, wound]);
});

test('a seat is told its chances, with its own armed cards counted', () => {
  const pieces = [ana('d5', { items: ['revolver'] }), rex('f5')];
  expect(rivals.advice.odds?.(start(pieces).position('team-1'))).toEqual([
    'Ana against a zombie: 7% to kill it, 51% to fend it off, 42% to be wounded.',
    'Ana against Rex: 39% to win (4% to wound), 22% to draw, 39% to lose (4% to be wounded).',
    'Ana: Revolver at Rex: 33% to hit, on 5+.',
  ]);
  const armed = start(pieces, { ...WITH_CARDS, hands: { 'team-1': ['grit'] } }).do('arm grit');
  expect(rivals.advice.odds?.(armed.position('team-1'))[1]).toMatch(/^Ana against Rex: 5\d% to win/);
  expect(rivals.advice.odds?.(armed.position('team-2'))[1]).toMatch(/^Rex against Ana: 39% to win/);
});
