import { OFFSETS } from '../../engine/board/grid.js';
import { groupedBy } from '../../util/lists.js';
import { LEGAL } from '../aim/overlay.js';
import { squaresUnder } from '../aim/spots.js';
import { boxOf, inPixels, middleOf, type View } from '../board/view.js';
import { type Box, boxAround, centreOf, grown, moved } from '../drawing/geometry.js';
import { fill, fillBox, fillBoxes, stroke, traceBox, traceLine } from '../drawing/pen.js';
import { BLOOD, BONE, faded, GOLD, HUES, INK, light, RULE, shade } from '../drawing/theme.js';
import { wholeOf } from '../framing/frame.js';
import { GROUND_COLOURS } from '../ground/textures.js';
import { DARKNESS } from '../ground/tints.js';

/** A side with no more pieces than this has them drawn larger, so that they are not lost among a horde. */
const FEW = 8;

function drawGround(view: View): void {
  const { pen, scene, cell } = view;
  for (const [row, keys] of scene.terrain.entries()) {
    for (const { 0: run, index } of keys.matchAll(/(.)\1*/g)) {
      const ground = scene.grounds[run.charAt(0)];
      const strip = inPixels(view, { x: index, y: row, width: run.length, height: 1 });
      if (!ground) continue;
      fillBox(pen, strip, GROUND_COLOURS[ground.look]);
      fillBox(pen, strip, ground.dark ? DARKNESS : shade(0.3));
      if (ground.tint) fillBox(pen, strip, faded(HUES[ground.tint].mid, 0.3));
    }
  }
  const walls = scene.edges
    .filter(({ kind }) => kind !== 'broken' && kind !== 'open-door' && kind !== 'exit')
    .map(({ at, side }) => {
      const step = OFFSETS[side];
      const middle = moved(middleOf(view, at), (step.x * cell) / 2, (-step.y * cell) / 2);
      return step.x === 0 ? boxAround(middle, cell, 2) : boxAround(middle, 2, cell);
    });
  fillBoxes(pen, walls, light(0.75));
}

function drawPieces(view: View): void {
  const { pen, scene, cell } = view;
  const sides = [...groupedBy(scene.tokens, ({ faction }) => scene.factions[faction ?? '']?.colour)];
  for (const [colour, pieces] of sides.sort(([, a], [, b]) => b.length - a.length)) {
    if (!colour) continue;
    const size = Math.max(4, Math.round(cell * (pieces.length > FEW ? 0.85 : 1.35)));
    const dots = pieces.flatMap(squaresUnder).map((at) => boxAround(middleOf(view, at), size));
    fillBoxes(
      pen,
      dots.map((dot) => grown(dot, 1)),
      INK,
    );
    fillBoxes(pen, dots, HUES[colour].bright);
  }
}

/** Moves and shots, as thin lines. */
function drawTraces(view: View): void {
  const { pen, scene } = view;
  for (const mark of [...scene.marks, ...(scene.aim?.marks ?? [])]) {
    if (mark.kind !== 'way' && mark.kind !== 'attack') continue;
    const squares = mark.kind === 'way' ? mark.squares : [mark.from, mark.to];
    traceLine(
      pen,
      squares.map((at) => middleOf(view, at)),
    );
    stroke(pen, mark.kind === 'way' ? faded(HUES[mark.colour ?? 'white'].bright, 0.6) : HUES.red.bright, 2);
  }
}

function drawDeaths(view: View): void {
  const { pen, scene, cell } = view;
  const reach = Math.max(4, cell * 0.6);
  pen.beginPath();
  for (const { x, y } of scene.marks.flatMap((mark) => (mark.kind === 'removed' ? middleOf(view, mark.at) : []))) {
    for (const slant of [-reach, reach]) {
      pen.moveTo(x - reach, y - slant);
      pen.lineTo(x + reach, y + slant);
    }
  }
  stroke(pen, BONE, 5);
  stroke(pen, BLOOD, 3);
}

/** A map of the whole board and of what has happened on it, with a frame round the part that the picture shows. */
export function drawOverview(main: View, panel: Box): void {
  const { pen, sprites, scene } = main;
  const cell = Math.max(1, Math.floor((panel.width - 3) / Math.max(scene.columns, scene.rows)));
  const { x, y, width, height } = boxAround(centreOf(panel), scene.columns * cell, scene.rows * cell);
  const box = { x: Math.round(x), y: Math.round(y), width, height };
  const view = { ...main, cell, box, shown: wholeOf(scene) };
  traceBox(pen, panel, 6);
  fill(pen, INK);
  stroke(pen, RULE, 1.5);

  sprites.boards.stamp(pen, ['overview', scene.terrain, scene.grounds, scene.edges], box, (groundPen) =>
    drawGround({ ...view, pen: groundPen, box: { ...box, x: 0, y: 0 } }),
  );
  fillBoxes(
    pen,
    (scene.aim?.legal ?? []).map((at) => boxOf(view, at)),
    faded(LEGAL, 0.45),
  );
  drawTraces(view);
  drawPieces(view);
  drawDeaths(view);
  traceBox(pen, grown(inPixels(view, main.shown), -1), 2);
  stroke(pen, INK, 6);
  stroke(pen, GOLD, 3);
}
