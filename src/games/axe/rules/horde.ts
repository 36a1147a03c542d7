import type { Cell } from '../../../engine/board/cells.js';
import { NOWHERE } from '../../../engine/board/cells.js';
import { UNREACHED } from '../../../engine/board/flood.js';
import { sortedBy } from '../../../util/lists.js';
import type { Board, Piece } from './board.js';
import { OUTSIDE, type Room, roomName, roomOf, squareOf } from './house.js';
import { straightMovesOf } from './moving.js';
import type { World } from './world.js';

/** Which zombies a horde is made of: those of one room, all those indoors, or all. */
export type Source = Room | 'house' | 'all';
export type Goal = { readonly room: Room } | { readonly cell: Cell };

export function sourceName(from: Source): string {
  return typeof from === 'string' ? from : roomName(from);
}

export function goalName(to: Goal): string {
  return 'room' in to ? roomName(to.room) : squareOf(to.cell);
}

/** The zombies there that have not acted. */
export function idleIn({ board }: World, from: Source): Piece[] {
  const isMeant = (cell: Cell): boolean =>
    from === 'all' || (from === 'house' ? roomOf(cell) !== OUTSIDE : roomOf(cell) === from);
  return board.all('zombie').filter(({ acted, cell }) => !acted && isMeant(cell));
}

/** How far each cell is from the goal. A room's doorways count as half a step short, so that they are kept clear. */
function distanceTo({ walls }: Board, to: Goal): (cell: Cell) => number {
  if ('cell' in to) {
    const flood = walls.flood([to.cell]);
    return (cell) => flood.stepsTo(cell);
  }
  const { room } = to;
  const flood = walls.floodFrom(room);
  return (cell) => {
    const steps = flood.stepsTo(cell);
    for (let heading = 0; heading < 4 && steps === 0; heading++) {
      const next = walls.through(cell, heading);
      if (next !== NOWHERE && roomOf(next) !== room) return 0.5;
    }
    return steps;
  };
}

/** The move that ends closest and, of those, apart from other zombies, since a blast takes all that touch. */
function bestMove(world: World, zombie: Piece, distance: (cell: Cell) => number): Cell | undefined {
  const { board } = world;
  let [best, least]: [Cell | undefined, number] = [undefined, UNREACHED];
  const now = distance(zombie.cell);
  for (const cell of now > 0 ? straightMovesOf(world, zombie) : []) {
    let score = distance(cell);
    if (score >= now) continue;
    for (let heading = 0; heading < 4; heading++) {
      const other = board.beside(cell, heading);
      if (other?.kind === 'zombie' && other !== zombie) score += 0.1;
    }
    if (score < least) [best, least] = [cell, score];
  }
  return best;
}

export function canSendHorde(world: World, from: Source, to: Goal): boolean {
  const distance = distanceTo(world.board, to);
  return idleIn(world, from).some((zombie) => bestMove(world, zombie, distance) !== undefined);
}

/**
 * Gives each move that was made, as its start and end.
 * The nearest goes first, so that it does not block those behind it. One that cannot get closer keeps its act.
 */
export function sendHorde(world: World, from: Source, to: Goal): [Cell, Cell][] {
  const distance = distanceTo(world.board, to);
  const moves: [Cell, Cell][] = [];
  for (const zombie of sortedBy(idleIn(world, from), ({ cell }) => distance(cell))) {
    const cell = bestMove(world, zombie, distance);
    if (cell === undefined) continue;
    moves.push([zombie.cell, cell]);
    world.board.put(zombie, cell);
    zombie.acted = true;
  }
  world.tell?.({
    type: 'horde',
    from: sourceName(from),
    to: goalName(to),
    moves: moves.map(([start, end]) => [squareOf(start), squareOf(end)]),
  });
  return moves;
}
