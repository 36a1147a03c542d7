import { expect, test } from 'vitest';
import { MOVE, orderText } from '../../src/engine/verb.js';
import { startShamble } from '../support/shamble.js';
import { giveByTaps, nextOrder, TABLES } from './by-taps.js';
import { linkOf, visit } from './visitor.js';

const ORDERS = 60;

test.each(TABLES)(
  'whatever a bot would order in $game can be tapped, and a move in two taps',
  async ({ game, seats }) => {
    const shamble = await startShamble({ web: true });
    await shamble.startGame(game, Object.fromEntries(seats.map((seat, index) => [seat, shamble.users[index]!])));
    const visitors = await Promise.all(
      seats.map(async (_, index) => visit(await linkOf(shamble, shamble.users[index]!))),
    );
    const slowMoves: string[] = [];
    const verbs = new Set<string>();
    for (let count = 0; count < ORDERS; count++) {
      // So that the limit on looks starts afresh.
      shamble.clock.now += 1000;
      const seat = (await shamble.table()).table.waits[0]?.seat;
      if (!seat) break;
      const visitor = visitors[seats.indexOf(seat)]!;
      await visitor.look();
      const wanted = await nextOrder(shamble, seat, count);
      const taps = await giveByTaps(shamble, visitor, seat, wanted);
      if (wanted.verb === MOVE && taps > 2) slowMoves.push(`${orderText(wanted)}: ${taps}`);
      verbs.add(wanted.verb);
      await shamble.settle();
    }
    expect(slowMoves).toEqual([]);
    expect([...verbs]).toEqual(expect.arrayContaining([MOVE, 'end']));
  },
);
