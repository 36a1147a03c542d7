import { z } from 'zod';
import { randomOrder } from './bots/bots.js';
import type { GameEvent } from './events.js';
import type { Essentials, Game } from './game.js';

/** These may be given in part. */
type Group = 'balance' | 'advice' | 'extras';

export type GameDeclaration<S, E extends GameEvent, O, C> = Essentials<S, E, O, C> &
  Partial<Omit<Game<S, E, O, C>, Group>> & { readonly [K in Group]?: Partial<Game<S, E, O, C>[K]> };

const USUAL_TURNS = 10;

/** Fills in the defaults: no options, scenarios, secrets, advice or enemies, and a bot that gives random legal orders. */
export function defineGame<S, E extends GameEvent, O = object, C = object>(
  declared: GameDeclaration<S, E, O, C>,
): Game<S, E, O, C> {
  const noKeys = z.strictObject({}) as unknown as Game<S, E, O, C>['options'] & z.ZodType<C>;
  const game: Game<S, E, O, C> = {
    usualTurns: USUAL_TURNS,
    rulesVersion: 1,
    options: noKeys,
    begin: () => {},
    afterOrder: () => {},
    scenario: { schema: () => noKeys, pieces: () => [] },
    secrets: { view: (state) => state, imagine: ({ view }) => view, betweenSeats: false },
    threats: { enemies: () => [], ownSquares: () => [], isClose: () => false },
    bots: { normal: (position, dice) => [randomOrder(game, position, dice)] },
    ...declared,
    balance: { presets: {}, trials: [], measurements: [], ...declared.balance },
    advice: {
      briefing: () => ({ goal: declared.pitch, rules: [] }),
      notes: () => [],
      shortcuts: () => [],
      mayAskBot: () => true,
      ...declared.advice,
    },
    extras: { standingOrders: [], tools: [], ...declared.extras },
  };
  return game;
}
