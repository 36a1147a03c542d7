import type { Square } from '../../engine/board/grid.js';
import type { Mark } from '../../engine/scene.js';
import type { Standing } from '../tokens/standing.js';
import type { Space } from './space.js';
import type { View } from './view.js';

/** A view that knows where its tokens stand and what room is left for labels. */
export interface Stage extends View {
  readonly occupied: ReadonlyMap<Square, readonly Standing[]>;
  readonly space: Space;
}

export type Of<K extends Mark['kind']> = Extract<Mark, { kind: K }>;

/** A mark is drawn in parts, so that lines pass under the tokens and only small signs lie over them. */
export interface Layers {
  readonly under?: () => void;
  readonly over?: () => void;
  /** Over the tokens' counts and codes too. */
  readonly label?: () => void;
}

/** How far from the middle of a square its tokens reach. */
export function reachOn({ occupied, cell }: Stage, square: Square): number {
  const [first, second] = occupied.get(square) ?? [];
  return second ? cell * 0.42 : Math.min(cell * 0.46, (first?.box.width ?? 0) * 0.52);
}
