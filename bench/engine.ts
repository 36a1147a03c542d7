import { botTurn } from '../src/engine/bots/bots.js';
import { seatsFor } from '../src/engine/bots/seating.js';
import { seededDice, seededSource } from '../src/engine/chance/dice.js';
import type { Game } from '../src/engine/game.js';
import { applyOrder, startGame } from '../src/engine/play.js';
import type { Order } from '../src/engine/verb.js';
import { games } from '../src/games/list.js';
import { measureAutomaton } from './automaton.js';
import { report } from './figures.js';

const ORDERS = 3000;

/** Bots play a game, and then its orders are applied again with the same dice, against the clock. */
function timeGame(game: Game, seed: number): { orders: number; ms: number } {
  const options = game.options.parse({});
  const setUp = { options, seats: seatsFor(game.seats({ options }), game.players.most) };
  const given: { seat: string; order: Order }[] = [];
  let around = { chance: seededSource(seed) };
  let { state } = startGame(game, setUp, around);
  for (let next = game.status(state).awaited[0]; next; next = game.status(state).awaited[0]) {
    for (const applied of botTurn(
      game,
      state,
      { seat: next.seat, level: 'normal', dice: seededDice(given.length) },
      around,
    )) {
      given.push({ seat: next.seat, order: applied.order });
      state = applied.state;
    }
  }
  around = { chance: seededSource(seed) };
  ({ state } = startGame(game, setUp, around));
  const start = performance.now();
  for (const { seat, order } of given) {
    const applied = applyOrder(game, state, seat, order, around);
    if (!applied.ok) throw new Error(applied.reason);
    state = applied.value.state;
  }
  return { orders: given.length, ms: performance.now() - start };
}

export function measureEngine(): void {
  for (const game of games) {
    const total = { orders: 0, ms: 0 };
    for (let seed = 1; total.orders < ORDERS; seed++) {
      const { orders, ms } = timeGame(game, seed);
      Object.assign(total, { orders: total.orders + orders, ms: total.ms + ms });
    }
    report(
      `${game.id}: orders a second`,
      (1000 * total.orders) / total.ms,
      `in the engine alone, over ${total.orders}`,
    );
  }
  const { with60, with600 } = measureAutomaton();
  report(
    'the automaton with 600 grunts against 60',
    with600 / with60,
    `${with600.toFixed(1)} ms against ${with60.toFixed(1)} ms`,
    12,
  );
}
