import { OFFSETS } from '../../engine/board/grid.js';
import { inPixels, type View } from '../board/view.js';
import { type Box, boxAround, centreOf, grown, moved } from '../drawing/geometry.js';
import { fill, fillBox, stroke, traceBox } from '../drawing/pen.js';
import { BONE, faded, GOLD, HUES, INK, RULE, shade } from '../drawing/theme.js';
import { cellOf } from '../framing.js';
import { GROUND_COLOURS } from '../ground/textures.js';
import { DARKNESS } from '../ground/tints.js';

export const OVERVIEW = 208;

/** A small map of the whole board, with a frame round the part that the picture shows. */
export function drawOverview(main: View, panel: Box): void {
  const { pen, scene } = main;
  const cell = Math.max(1, Math.floor((panel.width - 3) / Math.max(scene.columns, scene.rows)));
  const { x, y, width, height } = boxAround(centreOf(panel), scene.columns * cell, scene.rows * cell);
  const box = { x: Math.round(x), y: Math.round(y), width, height };
  const view = { ...main, cell, box, shown: { x: 0, y: 0, width: scene.columns, height: scene.rows } };
  traceBox(pen, panel, 6);
  fill(pen, INK);
  stroke(pen, RULE, 1.5);

  for (const [row, keys] of scene.terrain.entries()) {
    for (const { 0: run, index } of keys.matchAll(/(.)\1*/g)) {
      const ground = scene.grounds[run.charAt(0)];
      const strip = inPixels(view, { x: index, y: row, width: run.length, height: 1 });
      if (!ground) continue;
      fillBox(pen, strip, GROUND_COLOURS[ground.look]);
      fillBox(pen, strip, ground.dark ? DARKNESS : shade(0.25));
      if (ground.tint) fillBox(pen, strip, faded(HUES[ground.tint].mid, 0.3));
    }
  }
  for (const { at, side, kind } of scene.edges) {
    if (kind === 'broken' || kind === 'open-door' || kind === 'exit') continue;
    const step = OFFSETS[side];
    const middle = moved(centreOf(inPixels(view, cellOf(scene, at))), (step.x * cell) / 2, (-step.y * cell) / 2);
    fillBox(pen, step.x === 0 ? boxAround(middle, cell, 1.5) : boxAround(middle, 1.5, cell), BONE);
  }
  for (const token of scene.tokens) {
    const faction = scene.factions[token.faction ?? ''];
    const middle = centreOf(inPixels(view, cellOf(scene, token.at)));
    if (faction) fillBox(pen, boxAround(middle, Math.max(4, cell * 0.6)), HUES[faction.colour].bright);
  }
  traceBox(pen, grown(inPixels(view, main.shown), -1), 2);
  stroke(pen, INK, 6);
  stroke(pen, GOLD, 3);
}
