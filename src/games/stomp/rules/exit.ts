import type { Square } from '../../../engine/board/grid.js';
import type { State } from '../state.js';
import { allOfKind, BOARD, EXITS, squaresOfRows, waysPastTrees } from './board.js';

const STARTS = squaresOfRows(1);

/** Whether these squares cut row 1 off from row 8. That takes one in every column. */
export function isWall(blocked: readonly Square[]): boolean {
  if (blocked.length < BOARD.columns) return false;
  const ways = waysPastTrees(blocked, EXITS);
  return !STARTS.some((square) => ways.has(square));
}

function treesAndZombies(state: State): Square[] {
  return [...state.trees, ...allOfKind(state, 'zombie').map(({ at }) => at)];
}

export function isSealed(state: State): boolean {
  return isWall(treesAndZombies(state));
}

/** Refuses a new tree or zombie that would close the last way. */
export function whySealing(state: State, thing: 'tree' | 'zombie', square: Square): string | undefined {
  const seals = isWall([...treesAndZombies(state), square]) && !isSealed(state);
  return seals ? `A ${thing} on ${square} would leave no way to row 8.` : undefined;
}
