import { pointOf, type Size, type Square } from '../engine/board/grid.js';
import { type Scene, squaresMarked } from '../engine/scene.js';
import { type Box, boxAround, centreOf, grown, intersection, keptWithin, spanning } from './drawing/geometry.js';

export type Framing = 'whole' | 'action' | { readonly around: readonly Square[] };

/** A board of up to this many squares a side can be read whole on a phone. */
const READABLE_WHOLE = 14;
/** The fewest squares across a view of the action, and across a view around given squares. */
const LEAST_ACTION = 15;
const LEAST_ZOOM = 5;
/** Action that spans more of the board than this is shown on all of it. */
const WIDEST_SHARE = 0.8;
const LARGEST_CELL = 180;
/** A close view has one of a few sizes of square, so that sprites cached for one picture fit the next. */
const ZOOMS = [24, 27, 30, 33, 38, 43, 50, 60, 70, 82, 100, 130, 150, LARGEST_CELL];

/** A square as a box of one unit, counted from the board's top left. */
export function cellOf({ rows }: Size, square: Square): Box {
  const { x, y } = pointOf(square);
  return { x, y: rows - 1 - y, width: 1, height: 1 };
}

function wholeOf({ columns, rows }: Size): Box {
  return { x: 0, y: 0, width: columns, height: rows };
}

/** The squares to frame: the choices on offer, or else what just happened. Links, which last for turns, do not count. */
function actionOf({ marks, aim }: Scene): Square[] {
  if (aim) {
    const { selected = [], legal = [], blocks = [], targets = [], threats = [] } = aim;
    const spots = [...selected, ...targets, ...threats].map(({ at }) => at);
    return [
      ...spots,
      ...legal,
      ...blocks.flatMap(({ from, to }) => [from, to]),
      ...(aim.marks ?? []).flatMap(squaresMarked),
    ];
  }
  const choosing = marks.some(({ kind }) => kind === 'choice');
  return marks
    .filter(({ kind }) => (choosing ? kind === 'choice' || kind === 'selected' : kind !== 'link'))
    .flatMap(squaresMarked);
}

/** The squares that a picture must show, or nothing if it shows the whole board. */
export function focusOf(scene: Scene, framing: Framing): Box | undefined {
  const longest = Math.max(scene.columns, scene.rows);
  const small = longest <= READABLE_WHOLE;
  if (framing === 'whole' || (framing === 'action' && small)) return undefined;
  const squares = framing === 'action' ? actionOf(scene) : framing.around;
  if (squares.length === 0) return undefined;

  const marked = grown(spanning(squares.map((square) => cellOf(scene, square))), 1);
  const least = framing === 'action' ? LEAST_ACTION : small ? LEAST_ZOOM : 2 * LEAST_ZOOM + 1;
  const wanted = boxAround(centreOf(marked), Math.max(least, marked.width), Math.max(least - 2, marked.height));
  const focus = intersection(keptWithin(wanted, wholeOf(scene)), wholeOf(scene));
  const share = Math.max(focus.width, focus.height) / longest;
  return share >= (framing === 'action' ? WIDEST_SHARE : 1) ? undefined : focus;
}

export interface Frame {
  /** The squares shown, counted from the board's top left. */
  readonly shown: Box;
  /** The side of a square, in pixels. */
  readonly cell: number;
}

/** The largest squares at which the focus fits the room, and as many of them round it as fill the room. */
export function frameOf(board: Size, focus: Box | undefined, room: Pick<Box, 'width' | 'height'>): Frame {
  const needed = focus ?? wholeOf(board);
  const largest = Math.max(
    1,
    Math.floor(Math.min(LARGEST_CELL, room.width / needed.width, room.height / needed.height)),
  );
  const cell = (focus && ZOOMS.findLast((zoom) => zoom <= largest)) ?? largest;
  const width = Math.min(board.columns, Math.floor(room.width / cell));
  const height = Math.min(board.rows, Math.floor(room.height / cell));
  const { x, y } = keptWithin(boxAround(centreOf(needed), width, height), wholeOf(board));
  return { shown: { x: Math.round(x), y: Math.round(y), width, height }, cell };
}
