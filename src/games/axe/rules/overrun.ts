import { groupedBy } from '../../../util/lists.js';
import { figureOf } from '../events.js';
import type { Piece } from './board.js';
import { OUTSIDE, roomName, roomOf } from './house.js';
import { addPiece, bury, isOverrun, livingIn, type World } from './world.js';

/** The Campbells and madmen who stand in overrun rooms. */
export function caughtIn(world: World): Piece[] {
  return livingIn(world).filter(({ cell }) => isOverrun(world, roomOf(cell)));
}

/** The living die in an overrun room, and each Campbell there becomes a pack. */
export function overrunRooms(world: World): void {
  const { board } = world;
  for (const [room, caught] of groupedBy(caughtIn(world), ({ cell }) => roomOf(cell))) {
    world.tell?.({ type: 'overrun', room: roomName(room), crowd: board.crowdIn(room), killed: caught.map(figureOf) });
    for (const piece of caught) {
      bury(world, [piece]);
      if (piece.kind === 'campbell') addPiece(world, 'pack', piece.cell);
    }
  }
}

/** The Campbells who would die if their turn ended now. */
export function walledIn(world: World): Piece[] {
  const { board } = world;
  if (board.has('madman')) return [];
  const reached = new Set([OUTSIDE]);
  for (const room of reached) {
    for (const next of board.walls.roomsOpenTo(room)) if (!isOverrun(world, next)) reached.add(next);
  }
  return board.all('campbell').filter(({ cell }) => !reached.has(roomOf(cell)));
}

export function starveWalledIn(world: World): void {
  const trapped = walledIn(world);
  if (trapped.length > 0) world.tell?.({ type: 'walled-in', killed: trapped.map(figureOf) });
  bury(world, trapped);
}
