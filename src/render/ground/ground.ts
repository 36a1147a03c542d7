import { groupedBy } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { inPixels, type View } from '../board/view.js';
import { type Box, centreOf, distance, grown, moved } from '../drawing/geometry.js';
import { fillBoxes, isolated } from '../drawing/pen.js';
import { INK, light, shade } from '../drawing/theme.js';
import { drawGroundwork } from './groundwork.js';
import { drawLitter } from './litter.js';
import { type Plot, plotsOf, stripsOf } from './plots.js';
import { swatchOf } from './swatches.js';
import { drawWashes } from './washes.js';

const LIGHT_STEP = 0.05;
/** Squares up to this size get a plain grid, and are not chequered. */
const FINE = 30;

/** The board's thickness and shadow, which follow a stepped rim too. */
function drawSlab({ pen }: View, strips: readonly Box[]): void {
  for (const [reach, drop, paint] of [
    [6, 2, shade(0.5)],
    [4, 0, '#6f6653'],
    [2, 0, INK],
  ] as const) {
    fillBoxes(
      pen,
      strips.map((strip) => moved(grown(strip, reach), 0, drop)),
      paint,
    );
  }
}

function drawTextures(view: View, plots: readonly Plot[]): void {
  const { pen, sprites, cell } = view;
  const origin = inPixels(view, { x: 0, y: 0, width: 0, height: 0 });
  for (const [look, alike] of groupedBy(plots, ({ ground }) => ground.look)) {
    isolated(pen, () => {
      pen.translate(origin.x, origin.y);
      pen.imageSmoothingEnabled = false;
      pen.fillStyle = must(pen.createPattern(swatchOf(sprites, look, cell), 'repeat'));
      for (const { x, y, width, height } of stripsOf(alike)) pen.fillRect(x - origin.x, y - origin.y, width, height);
    });
  }
}

/** Light falls off towards the corners, a square at a time: a smooth fall would double the picture's bytes. */
function drawLight({ pen, box, cell }: View, plots: readonly Plot[]): void {
  const middle = centreOf(box);
  const reach = distance(middle, box);
  const stepsOf = (plot: Plot): number => {
    const gloom = (distance(middle, centreOf(plot.box)) / reach) ** 2 * 0.4 - 0.08;
    return Math.round(gloom / LIGHT_STEP) + (cell > FINE ? (plot.x + plot.y) % 2 : 0);
  };
  for (const [steps, alike] of groupedBy(plots, stepsOf)) {
    fillBoxes(pen, stripsOf(alike), steps < 0 ? light(-steps * LIGHT_STEP * 0.7) : shade(steps * LIGHT_STEP));
  }
}

/** Each line is a groove with a lit lip, so that squares look like tiles. */
function drawGrid({ pen, cell }: View, all: readonly Plot[]): void {
  const plots = all.filter(({ ground }) => ground.look !== 'roof');
  const strips = stripsOf(plots);
  const lines = (offset: number, thickness: number): Box[] => [
    ...strips.map(({ x, y, width }) => ({ x, y: y + offset, width, height: thickness })),
    ...plots.map(({ box }) => ({ x: box.x + offset, y: box.y, width: thickness, height: cell })),
  ];
  const groove = Math.ceil(cell / 62);
  fillBoxes(pen, lines(0, groove), shade(cell > FINE ? 0.55 : 0.32));
  if (cell > FINE) fillBoxes(pen, lines(groove, 1), light(0.12));
}

export function drawGround(view: View): void {
  const plots = plotsOf(view);
  drawSlab(view, stripsOf(plots));
  drawTextures(view, plots);
  for (const plot of plots) drawLitter(view, plot);
  drawGroundwork(view, plots);
  drawLight(view, plots);
  drawGrid(view, plots);
  drawWashes(view, plots);
}
