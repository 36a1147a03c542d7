import type { Spot } from '../engine/aim.js';
import type { Square } from '../engine/board/grid.js';
import type { Scene, Token } from '../engine/scene.js';
import type { Pointer } from './aim/pointers.js';
import { piecesAt } from './aim/spots.js';
import { isShown } from './board/view.js';
import { WIDTH } from './drawing/theme.js';
import type { Framing } from './framing/frame.js';
import { layoutOf } from './layout.js';
import { AIMED_SIZE } from './tokens/placement.js';

const PHONE = 400;

/** What a picture would show. */
export interface Survey {
  shows(square: Square): boolean;
  /** Whether a pointer at the edge of the frame stands for the square. */
  pointsTo(square: Square): boolean;
  /** Whether one does so with a name and a distance. */
  spellsOut(square: Square): boolean;
  /**
   * In pixels, when the picture is 400 wide: on the board, among the crowded squares under it, or on its pointer. Of
   * several pieces, the smallest; 0 for one that is not drawn; nothing if no piece stands there.
   */
  pieceWidth(spot: Spot): number | undefined;
}

function standsFor({ piece }: Pointer, token: Token): boolean {
  return piece === token || (token.group !== undefined && piece?.group === token.group);
}

/** Lays a picture out without drawing it. */
export function survey(scene: Scene, framing: Framing = 'action'): Survey {
  const layout = layoutOf(scene, framing);
  const drawn = [...layout.placements, ...layout.crowds.flatMap(({ placements }) => placements)];
  const widthOf = (piece: Token): number =>
    Math.max(
      layout.pointers.some((pointer) => standsFor(pointer, piece)) ? AIMED_SIZE : 0,
      ...drawn.filter(({ token }) => token === piece).map(({ box }) => box.width),
    );
  const pointersTo = (square: Square): Pointer[] => layout.pointers.filter(({ squares }) => squares.includes(square));
  return {
    shows: (square) => isShown(layout, square),
    pointsTo: (square) => pointersTo(square).length > 0,
    spellsOut: (square) => pointersTo(square).some(({ name, distance }) => name && distance),
    pieceWidth(spot) {
      const widths = piecesAt(scene, spot).map(widthOf);
      return widths.length > 0 ? (Math.min(...widths) * PHONE) / WIDTH : undefined;
    },
  };
}
