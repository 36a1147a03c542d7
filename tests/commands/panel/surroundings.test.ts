import { expect, test } from 'vitest';
import type { PanelContext } from '../../../src/commands/panel/context.js';
import { ROOM_FOR_ROWS } from '../../../src/commands/panel/screen.js';
import { surroundingsScreen } from '../../../src/commands/panel/screens/surroundings.js';
import { componentsIn } from '../../../src/commands/reply.js';
import { candidatesAfter, isOffered } from '../../../src/engine/orders/choices.js';
import { verbOf } from '../../../src/engine/orders/legality.js';
import { positionOf } from '../../../src/engine/position.js';
import { MOVE, type Order, order, orderText } from '../../../src/engine/verb.js';
import { zones } from '../../../src/games/zones/game.js';
import { unique } from '../../../src/util/lists.js';
import { randomPlay } from '../../support/random-play.js';

test('in random play the list fits a message, and each button begins a legal order of its own', () => {
  const taps = new Set<string>();
  const games = [1, 2, 3].flatMap((seed) => [...randomPlay(zones, seed, 2, { mission: 'getaway', survivors: 6 })]);
  for (const { state } of games) {
    for (const { seat } of zones.status(state).awaited) {
      const position = positionOf(zones, state, seat);
      const context = { game: zones, position, stamp: { tableId: 'table', counter: 0 } } as unknown as PanelContext;
      for (const piece of candidatesAfter(position, verbOf(zones, order(MOVE)), [])) {
        const { prompt, rows } = surroundingsScreen(context, piece);
        const starts = (rows.slice(0, -1).flat() as { action: { start: Order } }[]).map(({ action }) => action.start);
        expect(prompt).not.toMatch(/undefined/);
        expect(componentsIn(rows)).toBeLessThanOrEqual(ROOM_FOR_ROWS);
        expect(starts.map(orderText)).toEqual(unique(starts.map(orderText)));
        for (const start of starts) {
          expect(isOffered(position, verbOf(zones, start), start.words)).toBe(true);
          taps.add(start.verb);
        }
      }
    }
  }
  expect([...taps]).toEqual(expect.arrayContaining(['trade', 'open', 'melee']));
});
