import { pointOf, type Size, type Square } from '../../engine/board/grid.js';
import { sortedBy } from '../../util/lists.js';
import { type Box, boxAround, centreOf, distance, keptWithin, spanning } from '../drawing/geometry.js';

/** `action` is the scene's aim if it has one, and otherwise what has just happened. */
export type Framing = 'whole' | 'action' | { readonly around: readonly Square[] };

/** The pixels that a picture has for the board. */
export type Room = Pick<Box, 'width' | 'height'>;

export interface Frame {
  /** The squares shown, counted from the board's top left. */
  readonly shown: Box;
  /** The side of a square, in pixels. */
  readonly cell: number;
}

/** On squares of this many pixels a piece is 20 px wide on a phone. */
export const CLOSE_CELL = 55;
const LARGEST_CELL = 180;
/** A close view has one of a few sizes of square, so that sprites cached for one picture fit the next. */
export const ZOOMS = [LARGEST_CELL, 150, 130, 100, 80, 68, CLOSE_CELL, 48, 42, 37, 33, 30, 27, 24];
/** A board of up to this many squares a side can be read whole on a phone. */
const READABLE_WHOLE = 14;

export function isLarge({ columns, rows }: Size): boolean {
  return Math.max(columns, rows) > READABLE_WHOLE;
}

/** A square as a box of one unit, counted from the board's top left. */
export function cellOf({ rows }: Size, square: Square): Box {
  const { x, y } = pointOf(square);
  return { x, y: rows - 1 - y, width: 1, height: 1 };
}

/** The least box that holds the squares. */
export function spanOf(board: Size, squares: readonly Square[]): Box {
  return spanning(squares.map((square) => cellOf(board, square)));
}

export function wholeOf({ columns, rows }: Size): Box {
  return { x: 0, y: 0, width: columns, height: rows };
}

/** How many squares of a size the room holds. */
export function capacityOf(board: Size, room: Room, cell: number): Room {
  return {
    width: Math.min(board.columns, Math.floor(room.width / cell)),
    height: Math.min(board.rows, Math.floor(room.height / cell)),
  };
}

export function fitsIn(box: Room, capacity: Room): boolean {
  return box.width <= capacity.width && box.height <= capacity.height;
}

export function nearestTo(focus: Box, boxes: readonly Box[]): Box[] {
  return sortedBy(boxes, (box) => distance(centreOf(box), centreOf(focus)));
}

/** The focus, grown by each box in turn that still lets it fit. */
export function grownToHold(focus: Box, wanted: readonly Box[], capacity: Room): Box {
  return wanted.reduce((held, box) => {
    const more = spanning([held, box]);
    return fitsIn(more, capacity) ? more : held;
  }, focus);
}

/** As many squares round the focus as fill the room. */
export function frameAround(board: Size, focus: Box, room: Room, cell: number): Frame {
  const { width, height } = capacityOf(board, room, cell);
  const { x, y } = keptWithin(boxAround(centreOf(focus), width, height), wholeOf(board));
  return { shown: { x: Math.round(x), y: Math.round(y), width, height }, cell };
}

export function wholeFrame(board: Size, room: Room): Frame {
  const cell = Math.floor(Math.min(LARGEST_CELL, room.width / board.columns, room.height / board.rows));
  return { shown: wholeOf(board), cell: Math.max(1, cell) };
}
