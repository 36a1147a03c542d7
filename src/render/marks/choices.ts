import type { Square } from '../../engine/board/grid.js';
import { boxOf, type Layers, type MarkOf, middleOf, type Stage } from '../board/view.js';
import { along, angleOf, centreOf, clamp, distance, grown, moved } from '../drawing/geometry.js';
import { widthOf } from '../drawing/lettering.js';
import { fill, stroke, traceBox, traceLine } from '../drawing/pen.js';
import { faded, GOLD, INK } from '../drawing/theme.js';
import { drawPlate, plateAround } from '../tokens/token.js';

/** Squares under this size are smaller than a label, which may then move aside, joined to its square by a line. */
const LEAST_CELL = 42;
/** From this size a square has room for a label beside its piece, or beside the head of an arrow. */
const ROOMY_CELL = 100;
/** The width that a square must have for each character of a label inside it. */
const LEAST_CHARACTER = 13;
const PADDING = 4;
const BORDER = 1;

/** Claims a place for a square's label, and gives what draws it. On an empty square it stays inside the square. */
export function squareLabel(stage: Stage, at: Square, text: string): () => void {
  const { pen, cell, occupied, space, scene } = stage;
  const middle = middleOf(stage, at);
  const marks = [...scene.marks, ...(scene.aim?.marks ?? [])];
  const pointedAt = marks.some((mark) => mark.kind === 'way' && mark.squares.at(-1) === at);
  const taken = occupied.has(at) || (pointedAt && cell >= ROOMY_CELL);
  const aside = cell < (taken ? ROOMY_CELL : Math.max(LEAST_CELL, text.length * LEAST_CHARACTER));
  const size = clamp(cell * (taken ? 0.28 : 0.5), 25, 38);
  // A label is never cut, since it must match its button.
  const shrinking = Math.min(1, (cell - 2 * BORDER - PADDING) / widthOf(pen, text, { size }));
  const style = aside
    ? { size }
    : { size: Math.floor(size * shrinking), padding: shrinking < 0.95 ? PADDING : undefined };
  const corner = Math.max(cell * 0.34, 24);
  const wanted = plateAround(pen, text, taken ? moved(middle, -corner, -corner) : middle, style);
  const spot = centreOf(space.claim(wanted, { reach: aside ? { x: 56, y: 56 } : { x: 0, y: 0 } }));
  return () => {
    if (distance(spot, middle) > cell * 0.6) {
      traceLine(pen, [spot, along(middle, angleOf(middle, spot), taken ? Math.max(cell * 0.36, 18) : 0)]);
      stroke(pen, INK, 6);
      stroke(pen, GOLD, 3);
    }
    drawPlate(pen, text, spot, { ...style, paint: GOLD, colour: INK });
  };
}

/** A lit square, with its label if it has one. */
export function choice(stage: Stage, { at, label }: MarkOf<'choice'>): Layers {
  const { pen, cell } = stage;
  const under = (): void => {
    traceBox(pen, grown(boxOf(stage, at), -clamp(cell * 0.06, 1, 6)), cell * 0.1);
    fill(pen, faded(GOLD, 0.2));
    stroke(pen, faded(GOLD, 0.9), clamp(cell * 0.03, 1.5, 3));
  };
  return { under, label: label ? squareLabel(stage, at, label) : undefined };
}
