import type { Cell } from '../../../engine/board/cells.js';
import { NOWHERE } from '../../../engine/board/cells.js';
import type { Heading } from '../../../engine/board/flood.js';
import { Flood, passagesOf } from '../../../engine/board/flood.js';
import { SIDES } from '../../../engine/board/grid.js';
import { unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { figureOf } from '../events.js';
import type { WallChange } from '../state.js';
import { spendAct } from './acts.js';
import type { Piece } from './board.js';
import {
  beyond,
  CELL_COUNT,
  cellOf,
  cellsIn,
  HEADINGS,
  isBetweenRooms,
  isDoorway,
  RIM,
  ROOMS,
  type Room,
  reverse,
  roomOf,
  squareOf,
} from './house.js';
import type { World } from './world.js';

export function isOriginalWall(cell: Cell, heading: Heading): boolean {
  return isBetweenRooms(cell, heading) && !isDoorway(cell, heading);
}

const AS_BUILT = passagesOf(CELL_COUNT, (cell, heading) =>
  roomOf(cell) === NOWHERE || isOriginalWall(cell, heading) ? NOWHERE : beyond(cell, heading),
);

const BORDERS = ROOMS.map((room) =>
  cellsIn(room).flatMap((cell) =>
    HEADINGS.filter((heading) => isBetweenRooms(cell, heading)).map((heading) => [cell, heading] as const),
  ),
);

/** Which sides are open. It never changes, so boards share it. */
export class Walls {
  static readonly ORIGINAL = new Walls([]);
  readonly changes: readonly WallChange[];
  readonly #passages = AS_BUILT.slice();
  readonly #floods = new Map<Room | 'rim', Flood>();

  private constructor(changes: readonly WallChange[]) {
    this.changes = changes;
    for (const { at, side, change } of changes) {
      const [cell, heading] = [cellOf(at), SIDES.indexOf(side)];
      const next = beyond(cell, heading);
      this.#passages[cell * 4 + heading] = change === 'built' ? NOWHERE : next;
      this.#passages[next * 4 + reverse(heading)] = change === 'built' ? NOWHERE : cell;
    }
  }

  static after(changes: readonly WallChange[]): Walls {
    return changes.length > 0 ? new Walls(changes) : Walls.ORIGINAL;
  }

  /** The adjacent cell that way: `NOWHERE` at a wall or the rim. */
  through(cell: Cell, heading: Heading): Cell {
    return this.#passages[cell * 4 + heading] ?? NOWHERE;
  }

  stands(cell: Cell, heading: Heading): boolean {
    return this.through(cell, heading) === NOWHERE && isBetweenRooms(cell, heading);
  }

  /** The shortest ways from some cells, round these walls. */
  flood(starts: readonly Cell[], mayEnter?: (cell: Cell) => boolean, mostSteps?: number): Flood {
    return new Flood(this.#passages, starts, mayEnter, mostSteps);
  }

  /** The ways from a room, or the rim, as if no piece stood in them. */
  floodFrom(place: Room | 'rim'): Flood {
    let flood = this.#floods.get(place);
    if (!flood) this.#floods.set(place, (flood = this.flood(place === 'rim' ? [...RIM] : cellsIn(place))));
    return flood;
  }

  roomsOpenTo(room: Room): Room[] {
    const open = (BORDERS[room] ?? []).map(([cell, heading]) => this.through(cell, heading));
    return unique(open.filter((cell) => cell !== NOWHERE).map(roomOf));
  }

  with(change: WallChange['change'], cell: Cell, heading: Heading): Walls {
    if (heading >= 2) return this.with(change, beyond(cell, heading), reverse(heading));
    const [at, side] = [squareOf(cell), heading === 0 ? 'north' : 'east'] as const;
    const others = this.changes.filter((other) => other.at !== at || other.side !== side);
    const isDoorwayAgain = change === 'chopped' && isDoorway(cell, heading);
    return Walls.after(isDoorwayAgain ? others : [...others, { at, side, change }]);
  }
}

/** A Campbell builds, or a madman chops, on one side of their square. */
export function changeWall(world: World, piece: Piece, heading: Heading, change: WallChange['change']): void {
  world.tell?.({ type: 'wall', by: figureOf(piece), side: must(SIDES[heading]), change });
  world.board.walls = world.board.walls.with(change, piece.cell, heading);
  spendAct(world, piece);
}
