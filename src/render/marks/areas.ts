import { OFFSETS, pointOf, SIDES, type Square, squareAt } from '../../engine/board/grid.js';
import { boxOf, type Layers, type MarkOf, middleOf, type Stage, type View } from '../board/view.js';
import { along, boxAround, clamp, moved } from '../drawing/geometry.js';
import { fill, fillBoxes, stroke, traceBox, traceCircle } from '../drawing/pen.js';
import { faded, HUES } from '../drawing/theme.js';

/** The border of a set of squares. */
export function traceOutline(view: View, squares: readonly Square[]): void {
  const { pen, cell } = view;
  const inside = new Set(squares);
  pen.beginPath();
  for (const square of inside) {
    const { x, y } = pointOf(square);
    for (const [turns, side] of SIDES.entries()) {
      if (inside.has(squareAt(x + OFFSETS[side].x, y + OFFSETS[side].y))) continue;
      const corner = (turn: number): [number, number] => {
        const at = along(middleOf(view, square), ((turn - 1.5) * Math.PI) / 2, cell * Math.SQRT1_2);
        return [at.x, at.y];
      };
      pen.moveTo(...corner(turns));
      pen.lineTo(...corner(turns + 1));
    }
  }
}

export function area(stage: Stage, { squares, colour }: MarkOf<'area'>): Layers {
  const { pen, cell } = stage;
  const boxes = [...new Set(squares)].map((square) => boxOf(stage, square));
  return {
    under: () => {
      fillBoxes(pen, boxes, faded(HUES[colour].bright, 0.36));
      traceOutline(stage, squares);
      stroke(pen, HUES[colour].bright, clamp(cell * 0.06, 2, 4));
    },
  };
}

/** A bright frame round a wall that has just gone up or come down, or is about to. */
export function wall(stage: Stage, { at, side }: MarkOf<'wall'>): Layers {
  const { pen, cell, space } = stage;
  const step = OFFSETS[side];
  const middle = moved(middleOf(stage, at), (step.x * cell) / 2, (-step.y * cell) / 2);
  const [length, breadth] = [cell + 14, clamp(cell * 0.44, 18, 30)];
  const box = step.x === 0 ? boxAround(middle, length, breadth) : boxAround(middle, breadth, length);
  space.take(box, 3);
  return {
    over: () => {
      traceBox(pen, box, 8);
      fill(pen, faded(HUES.yellow.bright, 0.2));
      stroke(pen, HUES.yellow.deep, 7);
      stroke(pen, HUES.yellow.bright, 4);
    },
  };
}

/** What a player draws round a square to point at it. */
export function ring(stage: Stage, at: Square): Layers {
  const { pen, cell } = stage;
  return {
    over: () => {
      traceCircle(pen, middleOf(stage, at), clamp(cell * 0.62, 30, 76));
      stroke(pen, HUES.yellow.deep, 14);
      stroke(pen, HUES.yellow.bright, 8);
    },
  };
}
