import type { Spot } from '../engine/aim.js';
import type { Square } from '../engine/board/grid.js';
import type { Scene } from '../engine/scene.js';
import { overlap } from './drawing/geometry.js';
import { WIDTH } from './drawing/theme.js';
import { cellOf, type Framing } from './framing.js';
import { layoutOf } from './paint.js';

const PHONE = 400;

/** What a picture would show. */
export interface Survey {
  shows(square: Square): boolean;
  /** Whether a pointer at the edge of the frame stands for the square. */
  pointsTo(square: Square): boolean;
  /** In pixels, when the picture is 400 wide. Nothing if no piece is drawn for it. */
  pieceWidth(spot: Spot): number | undefined;
}

/** Lays a picture out without drawing it. */
export function survey(scene: Scene, framing: Framing = 'action'): Survey {
  const { frame } = layoutOf(scene, framing);
  const shows = (square: Square): boolean => overlap(frame.shown, cellOf(scene, square)) > 0;
  return {
    shows,
    pointsTo: () => false,
    pieceWidth: ({ at }) => (shows(at) ? (frame.cell * 0.9 * PHONE) / WIDTH : undefined),
  };
}
