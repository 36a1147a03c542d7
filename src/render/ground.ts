import { OFFSETS, type Point, SIDES } from '../engine/grid.js';
import { groupedBy, range } from '../engine/lists.js';
import { must } from '../engine/result.js';
import type { Ground } from '../engine/scene.js';
import { type Box, centreOf, clamp, distance, grown, moved } from './geometry.js';
import { drawGroundwork } from './groundwork.js';
import { fillBox, isolated, type Pen } from './pen.js';
import { swatchOf } from './swatches.js';
import { faded, HUES, INK, light, shade } from './theme.js';
import { groundAt, inPixels, type View } from './view.js';

/** A square that is shown. `x` and `y` count from the board's top left. */
export interface Plot extends Point {
  readonly ground: Ground;
  readonly box: Box;
}

function plotsOf(view: View): Plot[] {
  const { shown, scene } = view;
  return range(shown.width * shown.height).flatMap((index) => {
    const [x, y] = [shown.x + (index % shown.width), shown.y + Math.floor(index / shown.width)];
    const ground = groundAt(scene, x, y);
    return ground ? [{ x, y, ground, box: inPixels(view, { x, y, width: 1, height: 1 }) }] : [];
  });
}

/** One path for many boxes is far quicker than a fill for each. */
function fillBoxes(pen: Pen, boxes: readonly Box[], paint: Pen['fillStyle']): void {
  pen.beginPath();
  for (const { x, y, width, height } of boxes) pen.rect(x, y, width, height);
  pen.fillStyle = paint;
  pen.fill();
}

/** Neighbours in a row, joined. */
function stripsOf(plots: readonly Plot[]): Box[] {
  const strips: Box[] = [];
  for (const { box } of plots) {
    const last = strips.at(-1);
    if (last?.y === box.y && last.x + last.width === box.x)
      strips[strips.length - 1] = { ...last, width: last.width + box.width };
    else strips.push(box);
  }
  return strips;
}

/** The board's thickness and shadow, which follow a stepped rim too. */
function drawSlab({ pen }: View, strips: readonly Box[]): void {
  for (const [reach, drop, paint] of [
    [6, 2, shade(0.5)],
    [4, 0, '#6f6653'],
    [2, 0, INK],
  ] as const) {
    for (const strip of strips) fillBox(pen, moved(grown(strip, reach), 0, drop), paint);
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

const LIGHT_STEP = 0.05;

/** Light falls off towards the corners, a square at a time: a smooth fall would double the picture's bytes. */
function drawLight({ pen, box }: View, plots: readonly Plot[]): void {
  const middle = centreOf(box);
  const reach = distance(middle, box);
  for (const plot of plots) {
    const gloom = (distance(middle, centreOf(plot.box)) / reach) ** 2 * 0.4 - 0.08;
    const level = (Math.round(gloom / LIGHT_STEP) + ((plot.x + plot.y) % 2)) * LIGHT_STEP;
    fillBox(pen, plot.box, level < 0 ? light(-level * 0.7) : shade(level));
  }
}

function drawGrid({ pen, cell }: View, plots: readonly Plot[]): void {
  const width = cell > 70 ? 2 : 1;
  for (const [offset, thickness, paint] of [
    [0, width, shade(cell > 30 ? 0.5 : 0.28)],
    [width, 1, light(cell > 30 ? 0.12 : 0.04)],
  ] as const) {
    for (const strip of stripsOf(plots)) fillBox(pen, { ...moved(strip, 0, offset), height: thickness }, paint);
    for (const { box } of plots) fillBox(pen, { ...moved(box, offset, 0), width: thickness }, paint);
  }
}

export function washOf({ tint, dark }: Ground): string[] {
  return [...(tint ? [faded(HUES[tint].mid, 0.4)] : []), ...(dark ? [faded('#070a16', 0.62)] : [])];
}

/** A tinted area has a bright border too, so that it is not told by colour alone. */
function drawWashes({ pen, scene, cell }: View, plots: readonly Plot[]): void {
  const width = Math.round(clamp(cell * 0.06, 2, 5));
  for (const [ground, alike] of groupedBy(plots, (plot) => plot.ground)) {
    for (const wash of washOf(ground)) for (const strip of stripsOf(alike)) fillBox(pen, strip, wash);
    if (!ground.tint) continue;
    const borders = alike.flatMap(({ x, y, box }) =>
      SIDES.map((side) => OFFSETS[side])
        .filter((step) => groundAt(scene, x + step.x, y - step.y)?.tint !== ground.tint)
        .map((step) => ({
          ...moved(box, step.x > 0 ? cell - width : 0, step.y < 0 ? cell - width : 0),
          ...(step.x === 0 ? { height: width } : { width }),
        })),
    );
    fillBoxes(pen, borders, faded(HUES[ground.tint].bright, 0.7));
  }
}

export function drawGround(view: View): void {
  const plots = plotsOf(view);
  drawSlab(view, stripsOf(plots));
  drawTextures(view, plots);
  drawGroundwork(view, plots);
  drawLight(view, plots);
  drawGrid(view, plots);
  drawWashes(view, plots);
}
