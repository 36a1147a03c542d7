import { OFFSETS, SIDES } from '../../engine/board/grid.js';
import type { Ground } from '../../engine/scene.js';
import { groupedBy, range } from '../../util/lists.js';
import { type DrawContext, groundAt, type View } from '../board/view.js';
import { type Box, clamp, moved } from '../drawing/geometry.js';
import { fillBox, fillBoxes, isolated, stroke, traceLine } from '../drawing/pen.js';
import { faded, HUES } from '../drawing/theme.js';
import { type GroundSquare, stripsOf } from './squares.js';

const HATCH = 22;
export const DARKNESS = faded('#070a16', 0.52);

/** A tint is hatched, so that it is not told by colour alone and the ground still shows through. */
export function tintBoxes({ pen, sprites }: DrawContext, { tint, dark }: Ground, boxes: readonly Box[]): void {
  if (dark) fillBoxes(pen, boxes, DARKNESS);
  if (!tint) return;
  const hatch = sprites.tiled(pen, ['hatch', tint], HATCH, (hatchPen) => {
    fillBox(hatchPen, { x: 0, y: 0, width: HATCH, height: HATCH }, faded(HUES[tint].deep, 0.3));
    for (const x of range(3).map((stripe) => stripe * HATCH)) {
      traceLine(hatchPen, [
        { x: x + HATCH, y: -HATCH },
        { x: x - 2 * HATCH, y: 2 * HATCH },
      ]);
      stroke(hatchPen, faded(HUES[tint].mid, 0.4), 4);
    }
  });
  isolated(pen, () => {
    pen.imageSmoothingEnabled = false;
    fillBoxes(pen, boxes, hatch);
  });
}

export function drawTints(view: View, squares: readonly GroundSquare[]): void {
  const { pen, scene, cell } = view;
  const width = Math.round(clamp(cell * 0.06, 2, 5));
  for (const [ground, alike] of groupedBy(squares, (square) => square.ground)) {
    tintBoxes(view, ground, stripsOf(alike));
    if (!ground.tint) continue;
    for (const { x, y, box } of alike) {
      for (const step of SIDES.map((side) => OFFSETS[side])) {
        if (groundAt(scene, x + step.x, y - step.y)?.tint === ground.tint) continue;
        const corner = moved(box, step.x > 0 ? cell - width : 0, step.y < 0 ? cell - width : 0);
        fillBox(pen, step.x === 0 ? { ...corner, height: width } : { ...corner, width }, HUES[ground.tint].mid);
      }
    }
  }
}
