import { ok, type Result, refused } from '../../util/result.js';
import { ScriptRanOut, scriptedSource } from '../chance/dice.js';
import type { Happening, Seat } from '../events.js';
import type { Game } from '../game.js';
import { parseOrder, splitOrders } from '../orders/notation.js';
import { applyOrder, startGame } from '../play.js';
import type { Order } from '../verb.js';
import type { Scenario } from './scenario.js';

export interface Ruling {
  readonly game: Game;
  /** After the last accepted order. */
  readonly state: unknown;
  readonly happenings: readonly Happening[];
  readonly refused: { readonly index: number; readonly reason: string } | null;
  readonly diceLeft: number;
}

/** The line that `shamble referee --json` prints. */
export interface Report extends Pick<Ruling, 'refused' | 'diceLeft'> {
  readonly turn: Seat | null;
  readonly winners: readonly Seat[] | null;
  readonly pieces: readonly object[];
}

function playScenario({ game, setUp, dice, orders }: Scenario): Ruling {
  const faces = [...dice];
  const inputs = { chance: scriptedSource(faces) };
  const start = startGame(game, { ...setUp, refereed: true }, inputs);
  const happenings = [...start.happenings];
  let { state } = start;
  const ruling = (refusal: Ruling['refused']): Ruling => ({
    game,
    state,
    happenings,
    refused: refusal,
    diceLeft: faces.length,
  });

  const parsed: { seat?: Seat; order: Order }[] = [];
  for (const [index, text] of splitOrders(game.verbs, orders).entries()) {
    const [, seat, rest = text] = /^([\w-]+)\s*:(.*)$/.exec(text) ?? [];
    const order = parseOrder(game.verbs, rest);
    if (!order.ok) return ruling({ index, reason: order.reason });
    parsed.push({ seat: seat?.toLowerCase(), order: order.value });
  }
  for (const [index, { seat, order }] of parsed.entries()) {
    const giver = seat ?? game.status(state).awaited[0]?.seat;
    const applied = giver ? applyOrder(game, state, giver, order, inputs) : refused('The game is over.');
    if (!applied.ok) return ruling({ index, reason: applied.reason });
    state = applied.value.state;
    happenings.push(...applied.value.happenings);
  }
  return ruling(null);
}

/** Applies a scenario's orders up to the first that is refused. */
export function referee(scenario: Scenario): Result<Ruling> {
  try {
    return ok(playScenario(scenario));
  } catch (error) {
    if (error instanceof ScriptRanOut) return refused(error.message);
    throw error;
  }
}

export function reportOf({ game, state, refused: refusal, diceLeft }: Ruling): Report {
  const { awaited, outcome } = game.status(state);
  return {
    refused: refusal,
    turn: awaited[0]?.seat ?? null,
    winners: outcome?.winners ?? null,
    diceLeft,
    pieces: game.scenario.pieces(state),
  };
}
