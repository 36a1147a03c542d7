// The renderer of the posted pictures, run in the browser so that the board is sharp at every size.

import { createCanvas } from '@napi-rs/canvas';
import type { Point } from '../../engine/board/grid.js';
import type { Scene, Token } from '../../engine/scene.js';
import { piecesAimedAt } from '../../render/aim/spots.js';
import { drawView, hasCounters } from '../../render/board/board.js';
import { type Box, centreOf, distance, grown } from '../../render/drawing/geometry.js';
import { Sprites } from '../../render/drawing/sprites.js';
import type { Frame } from '../../render/framing/frame.js';
import { placeTokens } from '../../render/tokens/placement.js';
import { leastBy } from '../../util/lists.js';
import { loadFonts } from './font-files.js';
import { fetchIcons, lacksIcons } from './icon-set.js';

/** In the picture's pixels, for the rim of a whole board. */
const RIM = 8;

const sprites = new Sprites({ boards: 32, parts: 12, states: 6, patterns: 16 });

export interface Painting {
  readonly canvas: HTMLCanvasElement;
  /** What it covers, in squares from the board's top left. */
  readonly area: Box;
  /** The piece that is drawn at a point, which is given in the same way, or within so many squares of it. */
  pieceAt(point: Point, reach?: number): Token | undefined;
}

function paintNow(scene: Scene, { shown, cell }: Frame): Painting {
  const rim = shown.width === scene.columns && shown.height === scene.rows ? RIM : 0;
  const box = { x: rim, y: rim, width: shown.width * cell, height: shown.height * cell };
  const canvas = createCanvas(box.width + 2 * rim, box.height + 2 * rim);
  const viewport = { scene, shown, cell, box };
  const placements = placeTokens(viewport, piecesAimedAt(scene));
  drawView({ ...viewport, pen: canvas.getContext('2d'), sprites, counters: hasCounters(cell) }, placements);
  return {
    canvas: canvas as unknown as HTMLCanvasElement,
    area: grown(shown, rim / cell),
    pieceAt({ x, y }, reach = 0) {
      const pixel = { x: rim + (x - shown.x) * cell, y: rim + (y - shown.y) * cell };
      const away = ({ box }: { box: Box }): number => distance(centreOf(box), pixel) - box.width * 0.55;
      const nearest = leastBy(
        placements.filter(({ token }) => token.faction),
        away,
      );
      return nearest && away(nearest) < reach * cell ? nearest.token : undefined;
    },
  };
}

export async function paint(scene: Scene, frame: Frame): Promise<Painting> {
  const labels = [
    ...scene.places.map(({ name }) => name),
    ...scene.tokens.flatMap(({ code, initials }) => [code, initials]),
  ];
  await loadFonts(`a${labels.join('')}`);
  const painting = paintNow(scene, frame);
  if (!lacksIcons()) return painting;
  await fetchIcons();
  // Some of the cached sprites were drawn without their icons.
  sprites.clear();
  return paint(scene, frame);
}
