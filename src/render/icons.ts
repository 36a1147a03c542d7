import type { Point } from '../engine/board/grid.js';
import type { Icon } from '../engine/scene.js';
import { isolated, type Paint, type Pen } from './drawing/pen.js';
import { INK } from './drawing/theme.js';
import { pathOf } from './icon-set.js';

/** Every icon is one path in a box of this size. A gradient for an icon is measured in it too. */
export const ICON_BOX = 512;

export interface IconStyle {
  readonly size: number;
  readonly paint: Paint;
  /** The width of a border round it. */
  readonly outline?: number;
  readonly outlineColour?: string;
}

export function drawIcon(pen: Pen, name: Icon, centre: Point, style: IconStyle): void {
  const { size, paint, outline, outlineColour = INK } = style;
  const scale = size / ICON_BOX;
  isolated(pen, () => {
    pen.transform(scale, 0, 0, scale, centre.x - size / 2, centre.y - size / 2);
    if (outline) {
      pen.strokeStyle = outlineColour;
      pen.lineJoin = 'round';
      pen.lineWidth = (2 * outline) / scale;
      pen.stroke(pathOf(name));
    }
    pen.fillStyle = paint;
    pen.fill(pathOf(name));
  });
}
