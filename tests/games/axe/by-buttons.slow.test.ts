import { expect, test } from 'vitest';
import { draftOrders } from '../../../src/engine/bots/bots.js';
import { order, type Position } from '../../../src/engine/verb.js';
import { axe } from '../../../src/games/axe/game.js';
import type { State } from '../../../src/games/axe/state.js';
import { playByButtons, type Wish } from '../../support/by-buttons.js';
import { Playtest } from '../../support/playtest.js';
import { startShamble } from '../../support/shamble.js';
import { inCornerRooms, piecesOf } from './support.js';

const WHOLE_SIDE = 20;

/**
 * The zombies take the first shortcut and then move one by hand. The Campbells take shortcuts while there are any, and
 * the madmen build the bot's chains victim by victim.
 */
const likeAPerson: Wish = (_, position, seed) => {
  const at = position as Position<State>;
  const [best] = axe.advice.shortcuts(at);
  if (at.view.turn === 'madmen') return draftOrders(axe, at, 'normal', seed);
  if (at.view.turn === 'campbells') return best?.orders ?? [order('end')];
  const moved = at.view.pieces.filter(({ kind, acted }) => kind === 'zombie' && acted).length;
  const game = new Playtest(axe, at.view);
  const from = game.choices('move')[0]?.value;
  if (moved === 0 && from) return [order('move', from, game.choices(`move ${from}`)[0]!.value)];
  return moved === 1 && best ? best.orders : [order('end')];
};

test('three players reach an escape by buttons alone, with sixty zombies on the board', async () => {
  const shamble = await startShamble();
  const [ada, bea, cy] = shamble.users;
  const pieces = piecesOf({
    zombie: `${inCornerRooms(13)} l32 n33 p34 z34 ab33 c21 am21 u3`,
    pack: 'l17 ad17 l31 ad31',
    campbell: 'u31 t31',
    madman: 'n21 ab21 u14',
  });
  const scenario = { pieces };
  await shamble.startGame('axe', { zombies: ada, campbells: bea, madmen: cy }, { scenario, options: 'dice: 6' });

  const taps = await playByButtons(shamble, { wish: likeAPerson });
  expect(shamble.lastPost().content).toContain('A Campbell got away');
  expect(Object.keys(taps)).toEqual(['zombies', 'campbells', 'madmen']);
  expect(Math.max(...taps.zombies!)).toBeLessThanOrEqual(8);
  expect(Math.max(...Object.values(taps).flat())).toBeLessThanOrEqual(WHOLE_SIDE);
});

test('two players play the real opening to its last round, the Campbells and madmen in one sitting', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.startGame('axe', { zombies: ada, campbells: bea }, { options: 'rounds: 1' });

  const taps = await playByButtons(shamble, { wish: likeAPerson });
  expect(shamble.lastPost().content).toContain('Dawn broke');
  expect(taps.campbells).toHaveLength(1);
  expect(taps.zombies![0]).toBeLessThanOrEqual(WHOLE_SIDE);
  expect(taps.campbells![0]).toBeLessThanOrEqual(2 * WHOLE_SIDE);
});

test('two players reach a win by buttons alone', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  const pieces = piecesOf({ zombie: 's19 s23 w23', pack: 'w19', campbell: 'k32 r21', madman: 'u24' });
  await shamble.startGame('axe', { zombies: ada, campbells: bea }, { scenario: { players: 2, pieces } });

  const taps = await playByButtons(shamble, { wish: likeAPerson });
  expect(shamble.lastPost().content).toContain('not one zombie is left');
  expect(Math.max(...Object.values(taps).flat())).toBeLessThanOrEqual(WHOLE_SIDE);
});
