import { sortedBy } from '../../util/lists.js';
import type { Board, Piece } from './board.js';
import { Flood, floodFrom, UNREACHED } from './flood.js';
import { type Cell, cellOf, NOWHERE, OUTSIDE, ROOM_NAMES, type Room, roomOf } from './house.js';
import { stridesOf } from './reach.js';
import type { World } from './world.js';

/** A room by its name or by one of its squares. */
export function roomNamed(place: string): Room {
  return ROOM_NAMES.includes(place) ? ROOM_NAMES.indexOf(place) : roomOf(cellOf(place));
}

/** The zombies of a room, of the `house` or of `all`, that have not acted. */
export function idleIn({ board }: World, from: string): Piece[] {
  const room = roomNamed(from);
  const isMeant = (cell: Cell): boolean =>
    from === 'all' || (from === 'house' ? roomOf(cell) !== OUTSIDE : roomOf(cell) === room);
  return board.all('zombie').filter(({ acted, cell }) => !acted && isMeant(cell));
}

/** How far each cell is from the goal. A room's doorways count as half a step short, so that they are kept clear. */
function distanceTo({ walls }: Board, to: string): (cell: Cell) => number {
  const room = ROOM_NAMES.indexOf(to);
  const flood = room < 0 ? new Flood(walls, [cellOf(to)]) : floodFrom(walls, room);
  return (cell) => {
    const steps = flood.stepsTo(cell);
    for (let heading = 0; heading < 4 && steps === 0 && room >= 0; heading++) {
      const next = walls.through(cell, heading);
      if (next !== NOWHERE && roomOf(next) !== room) return 0.5;
    }
    return steps;
  };
}

/** The move that ends closest and, of those, apart from other zombies, since a blast takes all that touch. */
function bestStride(world: World, zombie: Piece, distance: (cell: Cell) => number): Cell | undefined {
  const { board } = world;
  let [best, least]: [Cell | undefined, number] = [undefined, UNREACHED];
  const now = distance(zombie.cell);
  for (const cell of now > 0 ? stridesOf(world, zombie) : []) {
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

export function canSwarm(world: World, from: string, to: string): boolean {
  const distance = distanceTo(world.board, to);
  return idleIn(world, from).some((zombie) => bestStride(world, zombie, distance) !== undefined);
}

/** The nearest goes first, so that it does not block those behind it. One that cannot get closer keeps its act. */
export function swarm(world: World, from: string, to: string): [Cell, Cell][] {
  const distance = distanceTo(world.board, to);
  const moves: [Cell, Cell][] = [];
  for (const zombie of sortedBy(idleIn(world, from), ({ cell }) => distance(cell))) {
    const cell = bestStride(world, zombie, distance);
    if (cell === undefined) continue;
    moves.push([zombie.cell, cell]);
    world.board.put(zombie, cell);
    zombie.acted = true;
  }
  return moves;
}
