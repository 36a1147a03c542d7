import { type Aim, type Spot, squaresMarked } from '../../engine/aim.js';
import type { Size, Square } from '../../engine/board/grid.js';
import type { Scene } from '../../engine/scene.js';
import { unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { piecesAt, squaresOfSpot, squaresSelected } from '../aim/spots.js';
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
/** What a pointer to one of the player's other pieces counts for. It matters less than a close view. */
const OTHER_POINTER = 0.5;
/** A player who is yet to pick a piece compares them, so all but a few are in the frame. */
const MOST_UNSEEN_CHOICES = 3;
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
 * then holds as much as it can of the targets, the nearest legal squares and threats, and the player's other pieces.
 * Nothing if only the whole board will do.
 */
export function frameOfAim(scene: Scene, aim: Aim, room: Room): Frame | undefined {
  const boxesOf = (squares: readonly Square[]): Box[] => squares.map((square) => cellOf(scene, square));
  const [selected, legal] = [squaresOf(aim.selected), boxesOf(aim.legal ?? [])];
  const [targets, pointed] = [boxesOf(squaresOf(aim.targets)), boxesOf(pointedBy(aim))];
  const attacked = (aim.marks ?? []).flatMap((mark) => (mark.kind === 'attack' ? mark.to : []));
  const needed = [
    ...boxesOf(neededBy(aim)),
    ...selected.flatMap((at) => withMargin(scene, [at], 1)),
    ...attacked.flatMap((at) => withMargin(scene, squaresOfSpot(scene, { at }), 0)),
  ];
  const start = needed.length > 0 ? spanning(needed) : must(targets[0] ?? legal[0] ?? pointed[0]);
  // Pieces get pointers, so among targets a legal one need not draw the frame back or aside.
  const open = (aim.legal ?? []).filter((at) => targets.length === 0 || piecesAt(scene, { at }).length === 0);
  const nearest = nearestTo(start, boxesOf(open)).slice(0, 1);
  const core = spanning([start, ...nearest]);
  // With their whole groups, so that a far straggler does not pull the frame off a horde that is close by.
  const foes = [...(aim.targets ?? []), ...(aim.threats ?? [])].flatMap((spot) => squaresOfSpot(scene, spot));
  const wanted = [
    ...[0, 1].flatMap((margin) => withMargin(scene, squaresSelected(scene), margin)),
    ...targets,
    ...nearestTo(start, [...legal, ...boxesOf(foes)]),
    ...pointed,
  ];
  const capacityAt = (cell: number): Room => capacityOf(scene, room, cell);
  const leftOut = (boxes: readonly Box[], cell: number): number => {
    const focus = grownToHold(core, wanted, capacityAt(cell));
    return boxes.filter((box) => overlap(box, focus) === 0).length;
  };
  const others = boxesOf(squaresOf(aim.others));
  const pointersAt = (cell: number): number => leftOut(pointed, cell) - (1 - OTHER_POINTER) * leftOut(others, cell);
  const mostUnseen = selected.length > 0 ? Infinity : MOST_UNSEEN_CHOICES;
  const usable = ZOOMS.filter((cell) => cell <= CLOSE_CELL && fitsIn(core, capacityAt(cell))).filter(
    (cell) => pointersAt(cell) <= MOST_POINTERS && leftOut(targets, cell) <= mostUnseen,
  );
  const least = LEAST_CELL[selected.length > 0 ? 'selected' : 'choosing'];
  const cell = fitsIn(grown(spanning([core, ...wanted]), 1), capacityAt(CLOSEST_CELL))
    ? CLOSEST_CELL
    : (usable.find((zoom) => zoom >= least && leftOut(targets, zoom) === 0) ?? usable[0]);
  if (cell === undefined) return undefined;

  const focus = grownToHold(core, wanted, capacityAt(cell));
  // Room to spare goes to a margin, and then to whatever else is near, before empty ground.
  const pieces = scene.tokens.flatMap(({ at, faction }) => (faction ? at : []));
  const context = [grown(focus, 1), ...nearestTo(core, boxesOf([...scene.marks.flatMap(squaresMarked), ...pieces]))];
  return frameAround(scene, grownToHold(focus, context, capacityAt(cell)), room, cell);
}
