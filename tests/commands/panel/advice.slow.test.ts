import { expect, test } from 'vitest';
import { draftOrders } from '../../../src/engine/bots/bots.js';
import { foresee, positionAfter } from '../../../src/engine/orders/foresight.js';
import { legalOrder } from '../../../src/engine/orders/legality.js';
import { positionOf } from '../../../src/engine/position.js';
import { lineOf } from '../../../src/engine/verb.js';
import { apocalypse } from '../../../src/games/apocalypse/game.js';
import { games } from '../../../src/games/list.js';
import { duel, grunts, squad } from '../../games/apocalypse/table.js';
import { randomPlay } from '../../support/random-play.js';

const MOST_POSITIONS = 80;

test.each(games)(
  'in random play of $id, each shortcut can be played and changes something, and Suggest has a reason',
  (game) => {
    let [positions, shortcuts] = [0, 0];
    for (const { state } of randomPlay(game, 2, Math.min(3, game.players.most))) {
      const [awaited] = game.status(state).awaited;
      if (!awaited || ++positions > MOST_POSITIONS) break;
      const at = positionOf(game, state, awaited.seat);
      expect(game.verbs.map(({ name }) => name)).toEqual(
        expect.arrayContaining([...game.advice.mainVerbs(at), ...game.advice.groupVerbs]),
      );
      if (positions % 8 === 0)
        expect(game.advice.reasonFor(at, draftOrders(game, at, 'normal', 1))).toMatch(
          /^(?!.*undefined)[A-Z0-9].{15,140}\.$/,
        );

      for (const { orders } of game.advice.shortcuts(at).filter(({ orders }) => legalOrder(game, at, orders[0]!).ok)) {
        shortcuts++;
        const foreseen = foresee(game, at, orders);
        const last = foreseen.at(-1)!;
        if (last.final) continue;
        expect(foreseen, lineOf(orders)).toHaveLength(orders.length);
        expect(positionAfter(game, last.position, last.order)!.view, lineOf(orders)).not.toEqual(at.view);
      }
    }
    expect(shortcuts).toBeGreaterThan(5);
  },
);

test('the shortcut that sets the hordes on their prey goes once it has been used', () => {
  const game = duel([squad('guard', 'x24'), grunts('x32', 4)], { turn: 'zombies' });
  const [hunts] = apocalypse.advice.shortcuts(game.position());
  expect(lineOf(hunts!.orders)).toBe('hunt A guard');
  expect(apocalypse.advice.shortcuts(game.do('hunt A guard').position())).toEqual([]);
});
