import type { Square } from '../../engine/board/grid.js';
import { boxOf, middleOf, type Stage } from '../board/view.js';
import { along, angleOf, type Box, centreOf, clamp, distance, moved, ORIGIN } from '../drawing/geometry.js';
import { widthOf } from '../drawing/lettering.js';
import { stroke, traceLine } from '../drawing/pen.js';
import { GOLD, INK } from '../drawing/theme.js';
import { AIMED_SIZE } from '../tokens/placement.js';
import { drawPlate, plateAround } from '../tokens/token.js';
import { piecesSelected } from './spots.js';

/** Squares under this size are smaller than a label, which may then move aside, joined to its square by a line. */
const LEAST_CELL = 42;
/** From this size a square has room for a label beside the head of an arrow. */
const ROOMY_CELL = 100;
/** The width that a square must have for each character of a label inside it. */
const LEAST_CHARACTER = 13;
const PADDING = 4;
const BORDER = 1;
/** A label beside its square may lie on a wall or an arrow, but not on a piece. */
const MOST_HIDDEN = 350;
/** How many squares away the label of a piece in a crowd may go. */
const FURTHEST = 3;
/** How far above the middle of its square a tab is, in squares. */
const TAB_RISE = 0.42;

/**
 * Claims a place for a square's label, and gives what draws it. It goes in the middle of a square that is empty, or that
 * the selected pieces would leave. Otherwise it goes on clear ground near the square, or failing that in its corner.
 * A square's own name would misname a neighbour, so that is a tab on its upper edge.
 */
export function squareLabel(stage: Stage, at: Square, text: string): () => void {
  const { pen, cell, occupied, space, scene } = stage;
  const middle = middleOf(stage, at);
  const marks = [...scene.marks, ...(scene.aim?.marks ?? [])];
  const pointedAt = marks.some((mark) => mark.kind === 'way' && mark.squares.at(-1) === at);
  const leaving = piecesSelected(scene);
  const standing = (occupied.get(at) ?? []).filter(({ token }) => !leaving.includes(token));
  const taken = standing.length > 0 || (pointedAt && cell >= ROOMY_CELL);
  const aside = cell < Math.max(LEAST_CELL, text.length * LEAST_CHARACTER);
  const size = clamp(cell * (taken ? 0.28 : 0.5), 25, 38);
  // A label is never cut, since it must match its button.
  const shrinking = aside ? 1 : Math.min(1, (cell - 2 * BORDER - PADDING) / widthOf(pen, text, { size }));
  const style = { size: Math.floor(size * shrinking), padding: taken || shrinking < 0.95 ? PADDING : undefined };
  const centred = plateAround(pen, text, middle, style);
  const corner = moved(boxOf(stage, at), BORDER, BORDER);
  const isTab = taken && text === at && cell < ROOMY_CELL;
  const wanted = isTab
    ? moved(centred, 0, -cell * TAB_RISE)
    : taken
      ? { ...centred, x: corner.x, y: corner.y }
      : centred;
  const clearWithin = (squares: number): Box | undefined => {
    const reach = Math.max(cell, AIMED_SIZE) * squares;
    return space.claimClear(moved(centred, 0, -1), { reach: { x: reach, y: reach } }, MOST_HIDDEN);
  };
  const beside = taken && !isTab && cell < ROOMY_CELL ? (clearWithin(1) ?? clearWithin(FURTHEST)) : undefined;
  const spot = centreOf(beside ?? space.claim(wanted, { reach: aside ? { x: 56, y: 56 } : ORIGIN }));
  return () => {
    if ((beside || aside) && distance(spot, middle) > cell * 0.6) {
      traceLine(pen, [spot, along(middle, angleOf(middle, spot), taken ? Math.max(cell * 0.36, 18) : 0)]);
      stroke(pen, INK, 6);
      stroke(pen, GOLD, 3);
    }
    drawPlate(pen, text, spot, { ...style, paint: GOLD, colour: INK });
  };
}
