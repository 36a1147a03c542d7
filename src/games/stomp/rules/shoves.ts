import type { Square } from '../../../engine/board/grid.js';
import { directionBetween, stepFrom } from '../../../engine/board/grid.js';
import { must } from '../../../util/result.js';
import type { Piece, State } from '../state.js';
import { BOARD, isFree, pieceAt } from './board.js';
import { isSealed } from './exit.js';

export const SHOVE_COST = 2;
export const SHOVE_LENGTH = 2;

/** Where a shoved piece stops, and what it runs into there. */
export function landingOf(state: State, from: Square, target: Piece): { to: Square; stunned: boolean; biter?: Piece } {
  const direction = must(directionBetween(from, target.at));
  let to = target.at;
  for (let gone = 0; gone < SHOVE_LENGTH; gone++) {
    const next = stepFrom(BOARD, to, direction);
    if (!next) break;
    if (!isFree(state, next)) {
      const met = pieceAt(state, next);
      return { to, stunned: !met, biter: met?.kind === 'zombie' && target.kind === 'survivor' ? met : undefined };
    }
    to = next;
  }
  return { to, stunned: false };
}

/** Zombies can still walk into a wall that seals the exit. It gives way: the shover and the zombie change places. */
export function breaksThrough(state: State, shover: Piece, target: Piece): boolean {
  const isStuck = target.kind === 'zombie' && landingOf(state, shover.at, target).to === target.at;
  return isStuck && shover.stun === 0 && isSealed(state);
}
