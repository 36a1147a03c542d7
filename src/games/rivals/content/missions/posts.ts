import { type Square, squareAt } from '../../../../engine/board/grid.js';
import type { State } from '../../state.js';
import { isGoods } from '../items.js';

// Places to which the zombies' bot may send one zombie each. A square that comes twice takes two.

export function postsOnGoods({ loot }: State): Square[] {
  return loot.filter(({ item }) => isGoods(item)).map(({ at }) => at);
}

/** Enough for every zombie to take the nearest corner. */
export function postsInCorners({ map, zombies }: State): Square[] {
  const corners = [0, map.columns - 1].flatMap((x) => [0, map.rows - 1].map((y) => squareAt(x, y)));
  return zombies.flatMap(() => corners);
}
