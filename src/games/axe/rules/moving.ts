import type { Cell } from '../../../engine/board/cells.js';
import { Flood } from '../../../engine/board/flood.js';
import { figureOf } from '../events.js';
import { whyActed } from './acts.js';
import type { Piece } from './board.js';
import { BOARD, roomOf, squareOf } from './house.js';
import { isOverrun, type World } from './world.js';

const LONGEST_MOVE = { zombie: 2, pack: 1, campbell: 0, madman: BOARD.columns } as const;

/** Where a zombie, pack or madman can go in one straight move. */
export function straightMovesOf({ board }: World, { kind, cell }: Piece): Cell[] {
  return board.linesFrom(cell, LONGEST_MOVE[kind]);
}

/** A Campbell's ways: over free squares, and round overrun rooms. */
export function walksOf(world: World, { cell: start }: Piece, mostSteps?: number): Flood {
  const { board } = world;
  return board.walls.flood([start], (cell) => board.isFree(cell) && !isOverrun(world, roomOf(cell)), mostSteps);
}

export function whyCannotMove(world: World, piece: Piece): string | undefined {
  if (piece.kind === 'campbell') return world.steps > 0 ? undefined : 'The Campbells have no step left this turn.';
  if (piece.kind === 'pack' && world.board.has('campbell')) return 'Packs stay put while a Campbell is on the board.';
  return whyActed(piece);
}

export function movePiece(world: World, piece: Piece, to: Cell): void {
  const way = piece.kind === 'campbell' ? walksOf(world, piece, world.steps).wayTo(to) : [piece.cell, to];
  world.tell?.({ type: 'moved', piece: figureOf(piece), way: way.map(squareOf) });
  world.board.put(piece, to);
  if (piece.kind === 'campbell') world.steps -= way.length - 1;
  else piece.acted = true;
}
