import { drawCaption } from './captions.js';
import { drawCoordinates } from './coordinates.js';
import { drawEdges } from './edges.js';
import { grown } from './geometry.js';
import { drawGround } from './ground.js';
import { markLayers } from './marks.js';
import { isolated, traceBox } from './pen.js';
import { Space } from './space.js';
import { standingsOf } from './standing.js';
import { drawBody, drawState } from './token.js';
import type { View } from './view.js';

/** How far walls and tokens on the rim may reach past it. */
const OVERHANG = 9;

/** The squares and all that is on them, from back to front. */
export function drawView(view: View): void {
  const { pen, scene } = view;
  const standings = standingsOf(view);
  const space = new Space(grown(view.box, OVERHANG - 2));
  for (const { box, token } of standings) space.take(box, token.faction ? 2 : 0.7);
  const stage = { ...view, space, occupied: new Set(standings.map(({ token }) => token.at)) };

  drawGround(view);
  drawCoordinates(view);
  isolated(pen, () => {
    traceBox(pen, grown(view.box, OVERHANG));
    pen.clip();
    drawEdges(view);
    const layers = markLayers(stage);
    for (const { under } of layers) under?.();
    for (const place of scene.places) drawCaption(stage, place);
    for (const { token, box } of standings) drawBody(view, token, box);
    for (const { over } of layers) over?.();
    for (const { token, box } of standings) drawState(view, token, box);
    for (const { label } of layers) label?.();
  });
}
