import type { Cell } from '../../../engine/board/cells.js';
import { UNREACHED } from '../../../engine/board/flood.js';
import { leastBy, sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { BITE_COST } from '../rules/bites.js';
import { haveASideEach, SPAWN_SQUARES } from '../rules/spawns.js';
import { ZOMBIES } from '../state.js';
import { cellOf, gapBetween, reachFrom, squareOf } from './cells.js';
import { isSealed, type Pawn, type Plan, rangeOf, type Sketch, walkTo } from './sketch.js';

const SPAWN_CELLS = SPAWN_SQUARES.map(cellOf);

export function preyOf(sketch: Sketch, { seat }: Pick<Pawn, 'seat'>): Pawn[] {
  return sketch.pawns.filter((pawn) => pawn.living && pawn.seat !== seat);
}

export function gapToNearest(pawns: readonly Pawn[], cell: Cell): number {
  let gap = UNREACHED;
  for (const pawn of pawns) gap = Math.min(gap, gapBetween(pawn.cell, cell));
  return gap;
}

/** Walks to a cell and bites from there. */
export function attack(zombie: Pawn, from: Cell, steps: number, prey: Pawn): Plan {
  return [...walkTo(zombie, from, steps), { verb: 'bite', from, to: prey.cell, cost: BITE_COST }];
}

/** Much as in `horde`: a bite at the nearest survivor, or else the walk that ends closest to one. */
export function pursuit(sketch: Sketch, zombie: Pawn): Plan {
  const prey = preyOf(sketch, zombie);
  const reach = reachFrom(sketch.contents, [zombie.cell], rangeOf(zombie));
  let best = zombie.cell;
  let bestGap = UNREACHED;
  for (const cell of reach.cells) {
    const gap = gapToNearest(prey, cell);
    if (gap >= bestGap) continue;
    best = cell;
    bestGap = gap;
    if (gap === 1) break;
  }
  const cost = reach.stepsTo(best);
  if (bestGap > 1 || zombie.points - cost < BITE_COST) return walkTo(zombie, best, cost);
  const beside = prey.filter(({ cell }) => gapBetween(cell, best) === 1);
  return attack(zombie, best, cost, must(leastBy(beside, ({ bites }) => -bites)));
}

function spawnCells({ turn, spawned, contents, state }: Sketch): Cell[] {
  if (turn !== ZOMBIES || spawned.length >= state.options.spawns) return [];
  const used = spawned.map(squareOf);
  return SPAWN_CELLS.filter(
    (cell) => !contents[cell] && (used.length === 0 || haveASideEach([...used, squareOf(cell)])),
  );
}

export function spawnOn(cell: Cell): Plan {
  return [{ verb: 'spawn', from: cell, to: cell, cost: 0 }];
}

/** Lowest for a cell that is close to the survivor who is nearest to escaping, and on that one's way. */
function spawnRank(sketch: Sketch): (cell: Cell) => number {
  const leader = must(leastBy(preyOf(sketch, { seat: ZOMBIES }), ({ cell }) => must(sketch.toExit[cell])));
  return (cell) => gapBetween(leader.cell, cell) + must(sketch.toExit[cell]);
}

/** The legal ones, best first. Each is tested for sealing the exit only when it is wanted, since that is slow. */
export function* bestSpawnCells(sketch: Sketch): Generator<Cell> {
  const cells = spawnCells(sketch);
  if (cells.length === 0) return;
  for (const cell of sortedBy(cells, spawnRank(sketch))) if (!isSealed(sketch, cell) || isSealed(sketch)) yield cell;
}
