import { offerAfter } from '../../../src/engine/orders/choices.js';
import { legalOrder, previewOf, verbOf } from '../../../src/engine/orders/legality.js';
import { parseOrder } from '../../../src/engine/orders/notation.js';
import { order, type Position } from '../../../src/engine/verb.js';
import { axe } from '../../../src/games/axe/game.js';
import type { Kind, Team } from '../../../src/games/axe/state.js';
import { refereed, valueOf } from '../../support/rules.js';

/** The squares of each kind of piece, with spaces between. */
export type Layout = Partial<Record<Kind, string>>;

export const FIVE_IN_CENTRE = 'r18 s18 w18 x18 x24';
export const SIX_OUTSIDE = 'u5 u7 u9 s9 w9 t6';

export function piecesOf(layout: Layout) {
  return Object.entries(layout).flatMap(([kind, squares]) => squares.split(' ').map((at) => ({ kind, at })));
}

/** In round 2, with every roll of the Campbells 9 steps. */
export function play(turn: Team, layout: Layout, orders = '', more = {}) {
  const result = refereed(axe, { turn, round: 2, pieces: piecesOf(layout), orders, dice: Array(60).fill(3), ...more });
  return {
    ...result,
    reason: result.refused?.reason,
    at: result.position(result.turn ?? turn),
    ending: result.state.ending,
    squares: (kind: Kind) => result.state.pieces.filter((piece) => piece.kind === kind).map(({ at }) => at),
  };
}

export function choices(at: Position, verb: string, ...words: string[]) {
  return offerAfter(at, verbOf(axe, order(verb)), words).choices;
}

export function preview(at: Position, text: string) {
  return previewOf(axe, at, valueOf(legalOrder(axe, at, valueOf(parseOrder(axe.verbs, text)))));
}
