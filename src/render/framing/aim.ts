import type { Aim, Spot } from '../../engine/aim.js';
import type { Size, Square } from '../../engine/board/grid.js';
import { type Scene, squaresMarked } from '../../engine/scene.js';
import { unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { squaresSelected } from '../aim/spots.js';
import { type Box, grown, intersection, overlap, spanning } from '../drawing/geometry.js';
import {
  CLOSE_CELL,
  capacityOf,
  cellOf,
  type Frame,
  fitsIn,
  frameAround,
  grownToHold,
  nearestTo,
  type Room,
  spanOf,
  wholeOf,
  ZOOMS,
} from './frame.js';

/** With more pointers than this, the frame draws back. */
const MOST_POINTERS = 8;
/** The frame draws back to squares this small if that spares all pointing to targets; further with no piece selected. */
const LEAST_CELL = { selected: 42, choosing: 37 };
const CLOSEST_CELL = 68;

function squaresOf(spots: readonly Spot[] = []): Square[] {
  return spots.map(({ at }) => at);
}

/** The squares that must be in the frame. */
function neededBy({ selected, blocks = [], marks = [] }: Aim): Square[] {
  return [...squaresOf(selected), ...blocks.flatMap(({ from, to }) => [from, to]), ...marks.flatMap(squaresMarked)];
}

/** The squares that get a pointer if they are not. */
function pointedBy({ targets, threats, others }: Aim): Square[] {
  return unique([targets, threats, others].flatMap(squaresOf));
}

/** The player is yet to aim at anything, so the picture is framed as a post's is. */
export function isIdle(aim: Aim): boolean {
  return neededBy(aim).length === 0 && !aim.legal?.length && pointedBy(aim).length <= MOST_POINTERS;
}

function withMargin(board: Size, squares: readonly Square[], margin: number): Box[] {
  return squares.length > 0 ? [intersection(grown(spanOf(board, squares), margin), wholeOf(board))] : [];
}

/**
 * The closest frame that holds the selection, the blocks and the orders on offer, with at least one legal square. It
 * then holds as much as it can of the targets, the other legal squares, the threats and the player's other pieces.
 * Nothing if only the whole board will do.
 */
export function frameOfAim(scene: Scene, aim: Aim, room: Room): Frame | undefined {
  const boxesOf = (squares: readonly Square[]): Box[] => squares.map((square) => cellOf(scene, square));
  const [selected, legal] = [squaresOf(aim.selected), boxesOf(aim.legal ?? [])];
  const [targets, pointed] = [boxesOf(squaresOf(aim.targets)), boxesOf(pointedBy(aim))];
  const needed = [...boxesOf(neededBy(aim)), ...selected.flatMap((at) => withMargin(scene, [at], 1))];
  const start = needed.length > 0 ? spanning(needed) : must(targets[0] ?? legal[0] ?? pointed[0]);
  const nearestLegal = nearestTo(start, legal);
  const core = spanning([start, ...nearestLegal.slice(0, 1)]);
  const wanted = [
    ...[0, 1].flatMap((margin) => withMargin(scene, squaresSelected(scene), margin)),
    ...targets,
    ...nearestLegal,
    ...pointed,
  ];
  const capacityAt = (cell: number): Room => capacityOf(scene, room, cell);
  const leftOut = (boxes: readonly Box[], cell: number): number => {
    const focus = grownToHold(core, wanted, capacityAt(cell));
    return boxes.filter((box) => overlap(box, focus) === 0).length;
  };
  const usable = ZOOMS.filter(
    (cell) => cell <= CLOSE_CELL && fitsIn(core, capacityAt(cell)) && leftOut(pointed, cell) <= MOST_POINTERS,
  );
  const least = LEAST_CELL[selected.length > 0 ? 'selected' : 'choosing'];
  const cell = fitsIn(grown(spanning([core, ...wanted]), 1), capacityAt(CLOSEST_CELL))
    ? CLOSEST_CELL
    : (usable.find((zoom) => zoom >= least && leftOut(targets, zoom) === 0) ?? usable[0]);
  if (cell === undefined) return undefined;

  const focus = grownToHold(core, wanted, capacityAt(cell));
  // Room to spare goes first to a margin, and then to whatever else is near, rather than to empty ground.
  const pieces = scene.tokens.flatMap(({ at, faction }) => (faction ? at : []));
  const context = [grown(focus, 1), ...nearestTo(core, boxesOf([...scene.marks.flatMap(squaresMarked), ...pieces]))];
  return frameAround(scene, grownToHold(focus, context, capacityAt(cell)), room, cell);
}
