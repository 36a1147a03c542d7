import { draftOrders, randomOrder } from '../../src/engine/bots/bots.js';
import { seededDice, seededSource } from '../../src/engine/chance/dice.js';
import type { Game } from '../../src/engine/game.js';
import { parseOrder } from '../../src/engine/orders/notation.js';
import { applyOrder, type Played, startGame } from '../../src/engine/play.js';
import { positionOf } from '../../src/engine/position.js';
import { orderText } from '../../src/engine/verb.js';
import { setUpFor } from '../support/random-play.js';
import { valueOf } from '../support/rules.js';

export interface Table {
  seed: number;
  players: number;
  options?: object;
}

/** Gives the next seat and order, as "SEAT: ORDER", or nothing to stop. */
type Player = (state: unknown) => string | undefined;

/** Plays a game with seeded dice, and writes down each order with its sentences, and the final position. */
export function recordingOf(game: Game, table: Table, next: Player) {
  const around = { chance: seededSource(table.seed) };
  const sentences = ({ happenings }: Played) => happenings.map(({ event }) => game.narrate(event).text);
  let played = startGame(game, setUpFor(game, table.players, table.options), around);
  const opening = sentences(played);
  const orders: Record<string, string[]>[] = [];
  for (let line = next(played.state); line; line = next(played.state)) {
    const [seat, text] = line.split(': ') as [string, string];
    played = valueOf(applyOrder(game, played.state, seat, valueOf(parseOrder(game.verbs, text)), around));
    orders.push({ [line]: sentences(played) });
  }
  const { outcome } = game.status(played.state);
  // Through JSON, as a state is stored.
  return JSON.parse(JSON.stringify({ ...table, opening, orders, outcome, position: played.state }));
}

/** The normal bot, except that one order in five is random, so that rare orders are recorded too. */
export function mixedPlayer(game: Game, seed: number): Player {
  const dice = seededDice(-seed);
  let asked = 0;
  return (state) => {
    const { awaited } = game.status(state);
    if (awaited.length === 0) return undefined;
    const { seat } = dice.pick(awaited);
    const at = positionOf(game, state, seat);
    const order = ++asked % 5 === 0 ? randomOrder(game, at, dice) : draftOrders(game, at, 'normal', asked)[0]!;
    return `${seat}: ${orderText(order)}`;
  };
}
