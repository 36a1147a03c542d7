import { type Dice, seededDice, seededSource } from '../chance/dice.js';
import type { Seat } from '../events.js';
import type { Bot, Game } from '../game.js';
import { isAvailable, offerAfter } from '../orders/choices.js';
import { legalOrder } from '../orders/legality.js';
import { type Applied, applyOrder, type PlayInputs } from '../play.js';
import { positionOf } from '../position.js';
import { END, type Order, order, orderText, type Position } from '../verb.js';

/** The levels that a table offers. */
export const LEVELS = ['random', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A `Level`, or one that only simulations have: `idle`, or the name of one of the game's tricks. */
export type SimulatedLevel = string;

const IDLE = 'idle';

/** Far more orders than any turn needs. A bot that passes it is stuck in a loop. */
const LONGEST_TURN = 2000;

/** Picks among the offered choices, stage by stage. */
export function randomOrder(game: Game, position: Position, dice: Dice): Order {
  const verb = dice.pick(game.verbs.filter((candidate) => isAvailable(position, candidate)));
  const words: string[] = [];
  for (;;) {
    const { complete, choices } = offerAfter(position, verb, words);
    const next = dice.pick([...choices, ...(complete ? [undefined] : [])].map((choice) => ({ choice }))).choice;
    if (!next) return { verb: verb.name, words };
    words.push(next.value);
  }
}

export function levelsOf(game: Game): Level[] {
  return LEVELS.filter((level) => level === 'random' || game.bots[level]);
}

export function simulatedLevelsOf(game: Game): SimulatedLevel[] {
  return [...levelsOf(game), IDLE, ...Object.keys(game.balance.tricks)];
}

/** Ends its turn as soon as the rules allow. What it must do first, it does as `normal` would. */
function idleOrders(game: Game, position: Position, dice: Dice): readonly Order[] {
  const end = order(END);
  return legalOrder(game, position, end).ok ? [end] : game.bots.normal(position, dice).slice(0, 1);
}

function botOf(game: Game, { seat, level }: BotSeat): Bot {
  const { normal, hard = normal } = game.bots;
  const trick = game.balance.tricks[level];
  if (trick) return trick.suits(seat) ? trick.think : normal;
  if (level === IDLE) return (position, dice) => idleOrders(game, position, dice);
  if (level === 'random') return (position, dice) => [randomOrder(game, position, dice)];
  return level === 'hard' ? hard : normal;
}

export interface BotSeat {
  readonly seat: Seat;
  readonly level: SimulatedLevel;
  /** The bot's own, never the game's. */
  readonly dice: Dice;
}

/** Plays a seat until its turn passes, yielding each order's result. The bot sees only its seat's view. */
export function* botTurn<S>(game: Game<S>, start: S, bot: BotSeat, inputs: PlayInputs): Generator<Applied<S>> {
  const think = botOf(game, bot);
  let state = start;
  for (let asked = 0; asked < LONGEST_TURN; asked++) {
    for (const order of think(positionOf(game, state, bot.seat), bot.dice)) {
      const applied = applyOrder(game, state, bot.seat, order, inputs);
      if (!applied.ok) throw new Error(`The ${game.id} bot ordered "${orderText(order)}": ${applied.reason}`);
      yield applied.value;
      if (applied.value.handover) return;
      state = applied.value.state;
      if (applied.value.revealing) break;
    }
  }
  throw new Error(`The ${game.id} bot never ended its turn`);
}

/** What a bot would order from a view, up to the next roll or the end of its turn. */
export function draftOrders(game: Game, position: Position, level: Level, seed: number): Order[] {
  const dice = seededDice(seed);
  const imagined = game.secrets.imagine(position, dice);
  const orders: Order[] = [];
  for (const applied of botTurn(
    game,
    imagined,
    { seat: position.seat, level, dice },
    { chance: seededSource(~seed) },
  )) {
    orders.push(applied.order);
    if (applied.revealing || applied.order.verb === END) break;
  }
  return orders;
}
