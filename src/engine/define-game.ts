import { z } from 'zod';
import { capitalised } from '../util/words.js';
import { randomOrder } from './bots/bots.js';
import type { Dice } from './chance/dice.js';
import type { GameEvent, Seat } from './events.js';
import type { Essentials, Game, Status } from './game.js';
import { isAvailable } from './orders/choices.js';
import type { Order, Position } from './verb.js';
import { END, MOVE, takesPiece } from './verb.js';

/** These may be given in part. */
type Group = 'balance' | 'advice' | 'extras';

export type GameDeclaration<S, E extends GameEvent, O, C> = Essentials<S, E, O, C> &
  Partial<Omit<Game<S, E, O, C>, Group>> & { readonly [K in Group]?: Partial<Game<S, E, O, C>[K]> };

const USUAL_TURNS = 10;
const MAIN_VERBS = 4;

/** A random legal order. It seldom ends a turn in which there is more to do. */
function busyOrder(game: Game, position: Position, dice: Dice): Order {
  const verbs = game.verbs.filter((verb) => verb.name !== END && isAvailable(position, verb));
  return randomOrder(verbs.length > 0 && dice.d6() > 1 ? { ...game, verbs } : game, position, dice);
}

function taskOf({ awaited }: Status, seat: Seat): string | undefined {
  const task = awaited.find((each) => each.seat === seat)?.task;
  return task && `${capitalised(task)}.`;
}

/** Fills in the defaults: no options, scenarios, secrets, advice or enemies, and a bot that gives random legal orders. */
export function defineGame<S, E extends GameEvent, O = object, C = object>(
  declared: GameDeclaration<S, E, O, C>,
): Game<S, E, O, C> {
  if (!declared.verbs.some(({ name }) => name === END)) throw new Error(`${declared.title} needs the verb ${END}`);
  const noKeys = z.strictObject({}, `${declared.title} takes no such keys`) as unknown as Game<S, E, O, C>['options'] &
    z.ZodType<C>;
  const game: Game<S, E, O, C> = {
    usualTurns: USUAL_TURNS,
    rulesVersion: 1,
    options: noKeys,
    copy: (state) => structuredClone(state),
    begin: () => {},
    afterOrder: () => {},
    scenario: { schema: () => noKeys, pieces: () => [] },
    secrets: { view: (state) => state, imagine: ({ view }) => view, betweenSeats: false },
    threats: { enemies: () => [], ownSquares: () => [], isClose: () => false },
    bots: { normal: (position, dice) => [busyOrder(game, position, dice)] },
    lessons: [],
    ...declared,
    balance: { presets: {}, trials: [], results: [], measurements: [], tricks: {}, ...declared.balance },
    advice: {
      briefing: ({ view, seat }) => ({ goal: taskOf(game.status(view), seat) ?? declared.pitch, rules: [] }),
      notes: () => [],
      shortcuts: () => [],
      mainVerbs: (position) =>
        game.verbs
          .filter((verb) => verb.name !== END && !verb.refuse?.(position))
          .slice(0, MAIN_VERBS)
          .map(({ name }) => name),
      groupVerbs: declared.verbs.some((verb) => verb.name === MOVE && takesPiece(verb)) ? [MOVE] : [],
      reasonFor: (_, [first]) =>
        `${game.verbs.find(({ name }) => name === first?.verb)?.summary ?? 'Nothing is left to do'}.`,
      mayAskBot: () => true,
      ...declared.advice,
    },
    extras: { standingOrders: [], tools: [], ...declared.extras },
  };
  return game;
}
