import type { Point } from '../../engine/board/grid.js';
import type { Ground } from '../../engine/scene.js';
import { range } from '../../util/lists.js';
import { groundAt, inPixels, type View } from '../board/view.js';
import { type Box, grown } from '../drawing/geometry.js';

/** A square of ground. `x` and `y` count from the board's top left, and `box` is in pixels. */
export interface GroundSquare extends Point {
  readonly ground: Ground;
  readonly box: Box;
}

/** The squares that are shown, and one more all round, which fades into the margin. */
export function groundSquaresOf(view: View): GroundSquare[] {
  const around = grown(view.shown, 1);
  return range(around.width * around.height).flatMap((index) => {
    const [x, y] = [around.x + (index % around.width), around.y + Math.floor(index / around.width)];
    const ground = groundAt(view.scene, x, y);
    return ground ? [{ x, y, ground, box: inPixels(view, { x, y, width: 1, height: 1 }) }] : [];
  });
}

/** Neighbours in a row, joined, which are quicker to fill. */
export function stripsOf(squares: readonly GroundSquare[]): Box[] {
  const strips: { x: number; y: number; width: number; height: number }[] = [];
  for (const { box } of squares) {
    const last = strips.at(-1);
    if (last?.y === box.y && last.x + last.width === box.x) last.width += box.width;
    else strips.push({ ...box });
  }
  return strips;
}
