import { SIDES } from '../../engine/board/grid.js';
import { unique } from '../../util/lists.js';
import {
  beyond,
  CELL_COUNT,
  CELLS,
  type Cell,
  cellOf,
  cellsIn,
  HEADINGS,
  type Heading,
  isBetweenRooms,
  isDoorway,
  NOWHERE,
  ROOMS,
  type Room,
  reverse,
  roomOf,
  squareOf,
} from './house.js';
import type { WallChange } from './state.js';

export function isOriginalWall(cell: Cell, heading: Heading): boolean {
  return isBetweenRooms(cell, heading) && !isDoorway(cell, heading);
}

const AS_BUILT = new Int16Array(CELL_COUNT * 4).fill(NOWHERE);
for (const cell of CELLS) {
  for (const heading of HEADINGS) {
    if (!isOriginalWall(cell, heading)) AS_BUILT[cell * 4 + heading] = beyond(cell, heading);
  }
}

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
