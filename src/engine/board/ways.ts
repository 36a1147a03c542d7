import type { Square } from './grid.js';

/** Each square reached, nearest first, with the length of its shortest way and the square before it. */
export type Ways = ReadonlyMap<Square, { readonly steps: number; readonly from?: Square }>;

/** Breadth first. Among equally short ways, the one whose earliest steps come first in `next` is kept. */
export function waysFrom(
  starts: readonly Square[],
  next: (square: Square) => Iterable<Square>,
  mostSteps = Number.POSITIVE_INFINITY,
): Ways {
  const ways = new Map<Square, { steps: number; from?: Square }>(starts.map((start) => [start, { steps: 0 }]));
  for (const [square, { steps }] of ways) {
    if (steps >= mostSteps) break;
    for (const neighbour of next(square)) {
      if (!ways.has(neighbour)) ways.set(neighbour, { steps: steps + 1, from: square });
    }
  }
  return ways;
}

/** The squares from the start to `end`, both included; none if it was not reached. */
export function wayTo(ways: Ways, end: Square): Square[] {
  const squares: Square[] = [];
  for (let at: Square | undefined = end; at && ways.has(at); at = ways.get(at)?.from) squares.push(at);
  return squares.reverse();
}

export function stepsTo(ways: Ways, square: Square): number {
  return ways.get(square)?.steps ?? Number.POSITIVE_INFINITY;
}
