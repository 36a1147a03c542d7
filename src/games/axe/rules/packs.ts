import type { Cell } from '../../../engine/board/cells.js';
import type { Square } from '../../../engine/board/grid.js';
import { sortedBy } from '../../../util/lists.js';
import type { Piece } from './board.js';
import { squareOf } from './house.js';
import { caughtIn, overrunRooms } from './overrun.js';
import { addPiece, type World } from './world.js';

/** A madman beside a pack stops it from spawning. */
export function isStifled({ board }: World, pack: Piece): boolean {
  return board.isBeside(pack.cell, 'madman');
}

/** North first, then east, south and west. */
export function spawningCells(world: World, pack: Piece): Cell[] {
  return pack.acted || isStifled(world, pack) ? [] : world.board.linesFrom(pack.cell, 1);
}

function spawnOn(world: World, pack: Piece, cell: Cell): void {
  pack.acted = true;
  addPiece(world, 'zombie', cell);
}

export function spawnZombie(world: World, pack: Piece, cell: Cell): void {
  spawnOn(world, pack, cell);
  world.tell?.({ type: 'spawned', squares: [squareOf(cell)] });
}

/** A spawn may overrun a room before the next pack spawns. The spawns between two overruns make one event. */
export function spawnFromIdlePacks(world: World): void {
  const untold: Square[] = [];
  const tell = (): void => {
    const squares = untold.splice(0);
    if (squares.length > 0) world.tell?.({ type: 'spawned', squares });
  };
  for (const pack of sortedBy(world.board.all('pack'), ({ cell }) => cell)) {
    const [cell] = spawningCells(world, pack);
    if (cell === undefined) continue;
    spawnOn(world, pack, cell);
    untold.push(squareOf(cell));
    if (caughtIn(world).length === 0) continue;
    tell();
    overrunRooms(world);
  }
  tell();
}
