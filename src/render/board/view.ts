import type { Point, Square } from '../../engine/board/grid.js';
import type { Ground, Mark, Scene } from '../../engine/scene.js';
import { type Box, centreOf, overlap } from '../drawing/geometry.js';
import type { Pen } from '../drawing/pen.js';
import type { Sprites } from '../drawing/sprites.js';
import { cellOf, type Frame } from '../framing/frame.js';
import type { PlacedToken } from '../tokens/placement.js';
import type { LabelSpace } from './label-space.js';

/** What every part of a picture is drawn with. */
export interface DrawContext {
  readonly pen: Pen;
  readonly sprites: Sprites;
  readonly scene: Scene;
  /** Whether pieces are counters (bright, for small squares) or chips (dark-faced). Only a prominent piece differs. */
  readonly counters: boolean;
}

/** The board as it lies on the picture. */
export interface Viewport extends Frame {
  readonly scene: Scene;
  /** Where the shown squares are, in pixels. */
  readonly box: Box;
}

export interface View extends DrawContext, Viewport {}

/** A view that knows where its tokens stand and what room is left for labels. */
export interface Stage extends View {
  readonly occupied: ReadonlyMap<Square, readonly PlacedToken[]>;
  readonly space: LabelSpace;
}

export type MarkOf<K extends Mark['kind']> = Extract<Mark, { kind: K }>;

/** A mark is drawn in parts, so that lines pass under the tokens and only small signs lie over them. */
export interface Layers {
  readonly under?: () => void;
  readonly over?: () => void;
  /** Over the tokens' counts and codes too. */
  readonly label?: () => void;
}

/** From squares, counted from the board's top left, to pixels. */
export function inPixels({ box, shown, cell }: Viewport, { x, y, width, height }: Box): Box {
  return {
    x: box.x + (x - shown.x) * cell,
    y: box.y + (y - shown.y) * cell,
    width: width * cell,
    height: height * cell,
  };
}

export function boxOf(view: Viewport, square: Square): Box {
  return inPixels(view, cellOf(view.scene, square));
}

export function middleOf(view: Viewport, square: Square): Point {
  return centreOf(boxOf(view, square));
}

export function isShown(view: Viewport, square: Square): boolean {
  return overlap(view.shown, cellOf(view.scene, square)) > 0;
}

/** Counted from the board's top left. Nothing where there is no square. */
export function groundAt({ terrain, grounds }: Scene, x: number, y: number): Ground | undefined {
  return grounds[terrain[y]?.[x] ?? ' '];
}

/** How far from the middle of a square its tokens extend, in pixels. Arrows and pointers stop there. */
export function reachOn({ occupied, cell }: Stage, square: Square): number {
  const [first, second] = occupied.get(square) ?? [];
  return second ? cell * 0.42 : Math.min(cell * 0.46, (first?.box.width ?? 0) * 0.52);
}
