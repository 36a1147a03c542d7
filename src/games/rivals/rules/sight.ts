import { OFFSETS, offsetBetween, type Point, pointOf, SIDES, type Square } from '../../../engine/board/grid.js';
import type { Edge } from '../../../engine/scene.js';
import type { Layout } from './layout.js';

function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

/** Every side in the straight, unbroken walls that a square stands against. Their doors do not break them. */
function wallsAgainst(layout: Layout, square: Point): Set<Edge> {
  const sides = new Set<Edge>();
  for (const across of SIDES.map((side) => OFFSETS[side])) {
    for (const sign of [1, -1]) {
      const along = { x: across.y * sign, y: across.x * sign };
      for (let at = square, edge = layout.edgeAt(at, across); edge; edge = layout.edgeAt(at, across)) {
        sides.add(edge);
        at = plus(at, along);
      }
    }
  }
  return sides;
}

/** Whether the line between the middles of two squares crosses no wall, other than one that `from` stands against. */
export function isInSight(layout: Layout, from: Square, to: Square): boolean {
  let at = pointOf(from);
  const seenThrough = wallsAgainst(layout, at);
  const isClear = (square: Point, way: Point): boolean => {
    const edge = layout.edgeAt(square, way);
    return edge?.kind !== 'wall' || seenThrough.has(edge);
  };
  const isClearVia = (first: Point, second: Point): boolean => isClear(at, first) && isClear(plus(at, first), second);

  const offset = offsetBetween(from, to);
  const [wide, high] = [Math.abs(offset.x), Math.abs(offset.y)];
  const across = { x: Math.sign(offset.x), y: 0 };
  const up = { x: 0, y: Math.sign(offset.y) };
  for (let x = 0, y = 0; x < wide || y < high; ) {
    // Below zero the line leaves this square sideways, above zero by its top or bottom, and at zero by its corner.
    const lean = (2 * x + 1) * high - (2 * y + 1) * wide;
    const clear = lean === 0 ? isClearVia(across, up) || isClearVia(up, across) : isClear(at, lean < 0 ? across : up);
    if (!clear) return false;
    if (lean <= 0) [at, x] = [plus(at, across), x + 1];
    if (lean >= 0) [at, y] = [plus(at, up), y + 1];
  }
  return true;
}
