import type { Point, Square } from '../../engine/board/grid.js';
import type { Ground, Scene } from '../../engine/scene.js';
import { type Box, centreOf, overlap } from '../drawing/geometry.js';
import type { Pen } from '../drawing/pen.js';
import type { Sprites } from '../drawing/sprites.js';
import { cellOf, type Frame } from '../framing.js';

/** What every part of a picture is drawn with. */
export interface Easel {
  readonly pen: Pen;
  readonly sprites: Sprites;
  readonly scene: Scene;
  /** Whether pieces are counters or chips. One picture has only one kind. */
  readonly counters: boolean;
}

/** The board as it lies on the picture. */
export interface View extends Easel, Frame {
  /** Where the shown squares are, in pixels. */
  readonly box: Box;
}

/** From squares, counted from the board's top left, to pixels. */
export function inPixels({ box, shown, cell }: View, { x, y, width, height }: Box): Box {
  return {
    x: box.x + (x - shown.x) * cell,
    y: box.y + (y - shown.y) * cell,
    width: width * cell,
    height: height * cell,
  };
}

export function boxOf(view: View, square: Square): Box {
  return inPixels(view, cellOf(view.scene, square));
}

export function middleOf(view: View, square: Square): Point {
  return centreOf(boxOf(view, square));
}

export function isShown(view: View, square: Square): boolean {
  return overlap(view.shown, cellOf(view.scene, square)) > 0;
}

/** Counted from the board's top left. Nothing where there is no square. */
export function groundAt({ terrain, grounds }: Scene, x: number, y: number): Ground | undefined {
  return grounds[terrain[y]?.[x] ?? ' '];
}
