import { randomOrder } from '../../src/engine/bots/bots.js';
import { seatsFor } from '../../src/engine/bots/seating.js';
import { seededDice, seededSource } from '../../src/engine/chance/dice.js';
import type { Game } from '../../src/engine/game.js';
import { optionsWith } from '../../src/engine/options.js';
import { applyOrder, startGame } from '../../src/engine/play.js';
import { positionOf } from '../../src/engine/position.js';
import { orderText } from '../../src/engine/verb.js';
import { valueOf } from './rules.js';

const LONGEST_GAME = 20_000;

export function setUpFor(game: Game, players: number, chosen = {}) {
  const options = valueOf(optionsWith(game, chosen));
  return { options, seats: seatsFor(game.seats({ options }), players) };
}

/** A whole game of random offered choices: the start, then each order's result. The state goes through JSON each time. */
export function* randomPlay<S>(game: Game<S>, seed: number, players: number, options = {}) {
  const around = { chance: seededSource(seed) };
  const dice = seededDice(-seed);
  let { state, happenings } = startGame(game, setUpFor(game, players, options), around);
  for (let orders = 0; orders < LONGEST_GAME; orders++) {
    yield { state, happenings };
    const { awaited } = game.status(state);
    if (awaited.length === 0) return;
    const { seat } = dice.pick(awaited);
    const order = randomOrder(game, positionOf(game, state, seat), dice);
    const applied = applyOrder(game, JSON.parse(JSON.stringify(state)) as S, seat, order, around);
    if (!applied.ok) throw new Error(`"${orderText(order)}" was offered, then refused: ${applied.reason}`);
    ({ state, happenings } = applied.value);
  }
  throw new Error('The game did not end');
}
