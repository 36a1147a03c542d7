import { createRequire } from 'node:module';
import { Path2D } from '@napi-rs/canvas';
import type { Point } from '../engine/board/grid.js';
import type { Icon } from '../engine/scene.js';
import { isolated, type Paint, type Pen } from './drawing/pen.js';
import { INK } from './drawing/theme.js';

/** Every icon is one path in a box of this size. A gradient for an icon is measured in it too. */
export const ICON_BOX = 512;

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json') as {
  icons: Record<Icon, { body: string }>;
};
const paths = new Map<Icon, Path2D>();

export function isIcon(name: string): boolean {
  return Object.hasOwn(icons, name);
}

/** A name that is not in the set is drawn as a pawn, so that a stored scene can always be shown. */
function pathOf(name: Icon): Path2D {
  if (!isIcon(name)) return pathOf('meeple');
  const path = paths.get(name) ?? new Path2D(/ d="([^"]+)"/.exec(icons[name]?.body ?? '')?.[1]);
  paths.set(name, path);
  return path;
}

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
