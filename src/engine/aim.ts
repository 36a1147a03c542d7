import type { Square } from './board/grid.js';
import type { Mark } from './scene.js';

/** A piece, or a square. Any square of a group, such as a squad, stands for all of its pieces. */
export interface Spot {
  readonly at: Square;
  /** Which piece of a crowded square is meant. Default: all that stand there. */
  readonly name?: string;
}

export interface Target extends Spot {
  /** Up to 4 characters, as on its button. Leave it out where the piece's own mark names it. */
  readonly label?: string;
}

/** A rectangle of squares that one button stands for. */
export interface Block {
  /** Up to 4 characters, as on its button. */
  readonly label: string;
  /** Opposite corners. */
  readonly from: Square;
  readonly to: Square;
}

/** What a player is deciding, which a picture is framed on. It is never stored. */
export interface Aim {
  readonly selected?: readonly Spot[];
  /** All that can be picked. They are tinted. */
  readonly legal?: readonly Square[];
  /** They are always in the frame, however far it must draw back. */
  readonly blocks?: readonly Block[];
  /** What the buttons name, the most important first. Each is in the frame, or is pointed to from its edge. */
  readonly targets?: readonly Target[];
  /** The player's other pieces that buttons name. They are not marked, but each is in the frame or is pointed to. */
  readonly others?: readonly Spot[];
  /** The nearest first. Each is in the frame, or is pointed to. */
  readonly threats?: readonly Spot[];
  /** The squares that threats are measured from. Default: the selection's. */
  readonly threatened?: readonly Square[];
  /** What the orders on offer would do: a preview, or a suggestion. */
  readonly marks?: readonly Mark[];
}

export function squaresMarked(mark: Mark): readonly Square[] {
  if ('squares' in mark) return mark.squares;
  return 'at' in mark ? [mark.at] : [mark.from, mark.to];
}
