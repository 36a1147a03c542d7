import type { Cell } from '../../../engine/board/cells.js';
import { NOWHERE } from '../../../engine/board/cells.js';
import type { Board, Piece } from './board.js';
import { ROOMS, type Room, roomOf } from './house.js';
import { isStifled } from './packs.js';
import type { World } from './world.js';

/** The rooms within some steps in a line, as a bit mask. Zombies can make way, so they do not block. */
function roomsWithin(board: Board, from: Cell, steps: number): number {
  let rooms = 0;
  for (let heading = 0; heading < 4; heading++) {
    for (let cell = from, left = steps; left > 0; left--) {
      cell = board.walls.through(cell, heading);
      if (cell === NOWHERE || (board.at(cell)?.kind ?? 'zombie') !== 'zombie') break;
      rooms |= 1 << roomOf(cell);
    }
  }
  return rooms;
}

/** How many zombies and packs each room could hold after the zombies' next turn, if all who can go there do. */
export class Forecast {
  readonly #counts = ROOMS.map(() => 0);
  /** For each piece, as masks: the rooms that it could be in, and those that it could spawn in. */
  readonly #threats = new Map<Piece, readonly [number, number]>();

  constructor(world: World) {
    const { board } = world;
    for (const zombie of board.all('zombie')) {
      this.#add(zombie, roomsWithin(board, zombie.cell, 2) | (1 << roomOf(zombie.cell)), 0);
    }
    for (const pack of board.all('pack')) {
      this.#add(pack, 1 << roomOf(pack.cell), isStifled(world, pack) ? 0 : roomsWithin(board, pack.cell, 1));
    }
  }

  /** The most that the room could hold, once the `dead` are gone. */
  in(room: Room, dead: readonly Piece[] = []): number {
    let count = this.#counts[room] ?? 0;
    for (const piece of dead) count -= this.#shareOf(piece, room);
    return count;
  }

  #shareOf(piece: Piece, room: Room): number {
    const threat = this.#threats.get(piece);
    return threat ? ((threat[0] >> room) & 1) + ((threat[1] >> room) & 1) : 0;
  }

  #add(piece: Piece, itself: number, itsSpawn: number): void {
    this.#threats.set(piece, [itself, itsSpawn]);
    for (let room = 0; room < ROOMS.length; room++) {
      this.#counts[room] = (this.#counts[room] ?? 0) + ((itself >> room) & 1) + ((itsSpawn >> room) & 1);
    }
  }
}
