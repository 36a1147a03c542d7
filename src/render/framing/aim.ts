import type { Aim } from '../../engine/aim.js';
import type { Square } from '../../engine/board/grid.js';
import { type Scene, squaresMarked } from '../../engine/scene.js';
import { squaresSelected } from '../aim/spots.js';
import { type Box, grown, intersection, spanning } from '../drawing/geometry.js';
import { frameOfAction } from './action.js';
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
  spanOf, wholeOf,
  ZOOMS,
} from './frame.js';

/** With more targets than this outside it, the frame draws back. */
const MOST_POINTED_TO = 5;
/** The frame draws back to squares this small if that spares all pointing to targets; further with no piece selected. */
const LEAST_CELL = { selected: 42, choosing: 37 };
const CLOSEST_CELL = 68;

/**
 * The closest frame that holds the selection, the blocks and the orders on offer, and then as much as it can of the
 * targets, the legal squares, the threats, the player's other pieces and what has just happened. Nothing if only the whole board will do.
 */
export function frameOfAim(scene: Scene, aim: Aim, room: Room): Frame | undefined {
  const { selected = [], blocks = [], legal = [], targets = [], threats = [], others = [], marks = [] } = aim;
  const boxesOf = (squares: readonly Square[]): Box[] => squares.map((square) => cellOf(scene, square));
  const needed = [
    ...selected.map(({ at }) => at),
    ...blocks.flatMap(({ from, to }) => [from, to]),
    ...marks.flatMap(squaresMarked),
  ];
  const aimedAt = targets.map(({ at }) => at);
  const [first = legal[0] ?? threats[0]?.at ?? others[0]?.at] = [...needed, ...aimedAt];
  if (first === undefined) return frameOfAction(scene, room);

  const withMargin = (squares: readonly Square[], margin: number): Box[] =>
    squares.length > 0 ? [intersection(grown(spanOf(scene, squares), margin), wholeOf(scene))] : [];
  const core = spanning([spanOf(scene, [first, ...needed]), ...selected.flatMap(({ at }) => withMargin([at], 1))]);
  const wanted = [
    ...[0, 1].flatMap((margin) => withMargin(squaresSelected(scene), margin)),
    ...boxesOf(aimedAt),
    ...nearestTo(core, boxesOf(legal)),
    ...boxesOf([...threats, ...others].map(({ at }) => at)),
  ];
  const capacityAt = (cell: number): Room => capacityOf(scene, room, cell);
  const leftOut = (cell: number): number => {
    const focus = grownToHold(core, wanted, capacityAt(cell));
    return boxesOf(aimedAt).filter((box) => !fitsIn(spanning([focus, box]), focus)).length;
  };
  const usable = ZOOMS.filter((cell) => cell <= CLOSE_CELL && fitsIn(core, capacityAt(cell)));
  const cell = [
    fitsIn(grown(spanning([core, ...wanted]), 1), capacityAt(CLOSEST_CELL)) ? CLOSEST_CELL : undefined,
    usable.find((zoom) => zoom >= LEAST_CELL[selected.length > 0 ? 'selected' : 'choosing'] && leftOut(zoom) === 0),
    usable.find((zoom) => leftOut(zoom) <= MOST_POINTED_TO),
  ].find((zoom) => zoom !== undefined);
  if (cell === undefined) return undefined;

  const focus = grownToHold(core, wanted, capacityAt(cell));
  // Room to spare goes first to a margin, and then to whatever else is near, rather than to empty ground.
  const pieces = scene.tokens.flatMap(({ at, faction }) => (faction ? at : []));
  const context = [grown(focus, 1), ...nearestTo(core, boxesOf([...scene.marks.flatMap(squaresMarked), ...pieces]))];
  return frameAround(scene, grownToHold(focus, context, capacityAt(cell)), room, cell);
}
