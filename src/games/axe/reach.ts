import type { Piece } from './board.js';
import { Flood } from './flood.js';
import { BOARD, type Cell, roomOf } from './house.js';
import { isOverrun, type World } from './world.js';

const STRIDE = { zombie: 2, pack: 1, campbell: 0, madman: BOARD.columns } as const;

/** Where a zombie, pack or madman can go in one straight move. */
export function stridesOf({ board }: World, { kind, cell }: Piece): Cell[] {
  return board.linesFrom(cell, STRIDE[kind]);
}

/** A Campbell's ways: over free squares, and round overrun rooms. */
export function walksOf(world: World, { cell: start }: Piece, mostSteps?: number): Flood {
  const { board } = world;
  return new Flood(board.walls, [start], (cell) => board.isFree(cell) && !isOverrun(world, roomOf(cell)), mostSteps);
}
