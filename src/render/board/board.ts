import { groupedBy, range } from '../../util/lists.js';
import { choiceLayers, drawLegalSquares, reserveChoices, ringsOf } from '../aim/overlay.js';
import { centreOf, grown } from '../drawing/geometry.js';
import { fillBox, gradient, isolated, placed, traceBox } from '../drawing/pen.js';
import { faded, NIGHT } from '../drawing/theme.js';
import { drawGround } from '../ground/ground.js';
import { diceLayers } from '../marks/dice.js';
import { markLayers } from '../marks/marks.js';
import { drawPieces } from '../tokens/pieces.js';
import type { PlacedToken } from '../tokens/placement.js';
import { drawState } from '../tokens/token.js';
import { drawBanner, drawCaption } from './captions.js';
import { drawCoordinates, drawGuides } from './coordinates.js';
import { drawEdges } from './edges.js';
import { LabelSpace } from './label-space.js';
import type { View } from './view.js';

/** How far walls, tokens and the squares beyond the frame may reach past it. */
const OVERHANG = 10;
/** How far a token's code hangs below it. */
const CODE_OVERHANG = 10;
/** On squares of fewer pixels than this, pieces are drawn as counters. */
const LEAST_FOR_CHIPS = 85;

export function hasCounters(cell: number): boolean {
  return cell < LEAST_FOR_CHIPS;
}

/** Where the board goes on past the frame, it fades away. */
function fadeCutSides({ pen, scene, shown, box }: View): void {
  const cut = [shown.y > 0, shown.x + shown.width < scene.columns, shown.y + shown.height < scene.rows, shown.x > 0];
  for (const turns of range(4).filter((side) => cut[side])) {
    const [length, depth] = turns % 2 ? [box.height, box.width] : [box.width, box.height];
    const top = -depth / 2 - OVERHANG;
    placed(pen, centreOf(box), (turns * Math.PI) / 2, () => {
      const band = { x: -length / 2 - OVERHANG, y: top, width: length + 2 * OVERHANG, height: OVERHANG };
      fillBox(pen, band, gradient(pen, top, top + OVERHANG, [NIGHT, faded(NIGHT, 0.3)]));
    });
  }
}

/** The ground is cached, since it seldom changes. A post's close-up is not, since it shows other squares each turn. */
function drawTerrain(view: View): void {
  const { pen, sprites, scene, shown, box } = view;
  const draw = (onto: View): void => {
    drawGuides(onto);
    drawGround(onto);
  };
  if (!scene.aim && (shown.width < scene.columns || shown.height < scene.rows)) return draw(view);
  sprites.boards.stamp(pen, ['terrain', scene.terrain, scene.grounds, shown], grown(box, OVERHANG), (layerPen) =>
    draw({ ...view, pen: layerPen, box: { ...box, x: OVERHANG, y: OVERHANG } }),
  );
}

/** The squares and all that is on them, from back to front. */
export function drawView(view: View, placements: readonly PlacedToken[]): void {
  const { pen, scene } = view;
  const { aim = {} } = scene;
  const space = new LabelSpace(grown(view.box, OVERHANG - 3));
  for (const { token, box, footprint = box } of placements) {
    space.take(footprint, token.faction ? 2 : 0.7);
    if (token.code) space.take({ ...box, y: box.y + box.height, height: CODE_OVERHANG }, 6);
  }
  const stage = { ...view, space, occupied: groupedBy(placements, ({ token }) => token.at) };
  reserveChoices(stage, aim);

  isolated(pen, () => {
    traceBox(pen, grown(view.box, OVERHANG));
    pen.clip();
    drawTerrain(view);
    drawLegalSquares(stage, aim.legal ?? []);
    drawEdges(stage);
    fadeCutSides(view);
    // Whatever is listed first has the first pick of places for its labels.
    const lines = markLayers(stage);
    const choices = choiceLayers(stage, aim);
    const layers = [...lines, ...diceLayers(stage), ...choices];
    for (const { under } of layers) under?.();
    for (const place of scene.places) if (!place.faction) drawCaption(stage, place);
    drawPieces(view, placements, ringsOf(scene));
    for (const { over } of layers) over?.();
    for (const { token, box } of placements) drawState(view, token, box);
    for (const place of scene.places) drawBanner(stage, place);
    for (const { label } of layers) label?.();
  });
  if (scene.coordinates !== false) drawCoordinates(view);
}
