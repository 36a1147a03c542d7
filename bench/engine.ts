import type { Order } from '../src/engine/verb.js';
import { must } from '../src/util/result.js';
import { measureAutomaton } from './automaton.js';
import { type Build, checkout, release } from './builds.js';
import { processorMsOf, report } from './figures.js';

const ORDERS = 1500;

/** Bots play a game, and then its orders are applied again with the same dice, against the clock. */
function timeGame(build: Build, gameId: string, seed: number): { orders: number; ms: number } {
  const { applyOrder, botTurn, seatsFor, seededDice, seededSource, startGame } = build;
  const game = must(build.games.find(({ id }) => id === gameId));
  const options = game.options.parse({});
  const setUp = { options, seats: seatsFor(game.seats({ options }), game.players.most) };
  const given: { seat: string; order: Order }[] = [];
  let inputs = { chance: seededSource(seed) };
  let { state } = startGame(game, setUp, inputs);
  for (let next = game.status(state).awaited[0]; next; next = game.status(state).awaited[0]) {
    const bot = { seat: next.seat, level: 'normal', dice: seededDice(given.length) } as const;
    for (const applied of botTurn(game, state, bot, inputs)) {
      given.push({ seat: next.seat, order: applied.order });
      state = applied.state;
    }
  }
  inputs = { chance: seededSource(seed) };
  ({ state } = startGame(game, setUp, inputs));
  const ms = processorMsOf(() => {
    for (const { seat, order } of given) {
      const applied = applyOrder(game, state, seat, order, inputs);
      if (!applied.ok) throw new Error(applied.reason);
      state = applied.value.state;
    }
  });
  return { orders: given.length, ms };
}

function ordersASecond(build: Build, game: string): number {
  const total = { orders: 0, ms: 0 };
  for (let seed = 1; total.orders < ORDERS; seed++) {
    const { orders, ms } = timeGame(build, game, seed);
    Object.assign(total, { orders: total.orders + orders, ms: total.ms + ms });
  }
  return (1000 * total.orders) / total.ms;
}

export async function measureEngine(games: readonly string[]): Promise<void> {
  const [build, old] = [await checkout(), await release()];
  for (const game of games) {
    const [now, before] = [ordersASecond(build, game), ordersASecond(old, game)];
    const detail = `${now.toFixed(0)} against ${before.toFixed(0)}`;
    const target = game === 'apocalypse' ? { least: 5 } : undefined;
    report(`${game}: orders a second against ${old.name}`, now / before, detail, target);
  }
  const { with60, with600 } = measureAutomaton(build);
  const detail = `${with600.toFixed(1)} ms against ${with60.toFixed(1)} ms`;
  report('the automaton with 600 grunts against 60', with600 / with60, detail, { most: 12 });
}
