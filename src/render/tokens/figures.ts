import type { Point } from '../../engine/board/grid.js';
import type { Colour, Faction, Icon } from '../../engine/scene.js';
import { range } from '../../util/lists.js';
import { along, boxAround, moved } from '../drawing/geometry.js';
import { write } from '../drawing/lettering.js';
import {
  fill,
  gradient,
  isolated,
  outlined,
  type Pen,
  stroke,
  traceBox,
  traceCircle,
  tracePolygon,
} from '../drawing/pen.js';
import { BONE, faded, HUES, INK, light, shade } from '../drawing/theme.js';
import { drawIcon, ICON_BOX } from '../icons.js';

/** Below this size a figure is a flat counter, and has no room for words. */
export const TINY = 28;
/** The face of a piece that has acted. Its rim keeps its side's colour. */
const SPENT = HUES.grey;

function corners(at: Point, count: number, radius: number): Point[] {
  return range(count).map((corner) => along(at, (corner / count - 0.25) * 2 * Math.PI, radius));
}

export function traceShape(pen: Pen, shape: Faction['shape'], at: Point, radius: number): void {
  if (shape === 'circle') traceCircle(pen, at, radius);
  else if (shape === 'square') traceBox(pen, boxAround(at, radius * 1.8), radius * 0.22);
  else if (shape === 'hexagon') tracePolygon(pen, corners(at, 6, radius * 1.07));
  else if (shape === 'diamond') tracePolygon(pen, corners(at, 4, radius * 1.17));
  else {
    const { x, y } = at;
    const half = radius * 0.9;
    pen.beginPath();
    pen.moveTo(x, y - radius * 1.02);
    pen.lineTo(x + half, y - radius * 0.8);
    pen.bezierCurveTo(x + half, y + radius * 0.2, x + half, y + radius * 0.65, x, y + radius * 1.1);
    pen.bezierCurveTo(x - half, y + radius * 0.65, x - half, y + radius * 0.2, x - half, y - radius * 0.8);
    pen.closePath();
  }
}

export interface Figure {
  readonly icon: Icon;
  /** Without one it is scenery, and has no base. */
  readonly faction?: Faction;
  readonly colour?: Colour;
  readonly spent?: boolean;
  readonly initials?: string;
  /** Drawn as a counter, which is bright all over, and so stands out on small squares better than a dark-faced chip. */
  readonly counter: boolean;
}

function drawScenery(pen: Pen, { icon, colour = 'grey' }: Figure, at: Point, size: number): void {
  const { bright, mid, deep } = HUES[colour];
  const outline = Math.max(1, size * 0.028);
  isolated(pen, () => {
    pen.shadowColor = shade(0.6);
    pen.shadowBlur = size * 0.07;
    pen.shadowOffsetX = size * 0.04;
    pen.shadowOffsetY = size * 0.05;
    drawIcon(pen, icon, at, { size, paint: INK, outline });
  });
  // Foliage is darker than a green side's pieces, so that it stays in the background.
  const tones = colour === 'green' ? ['#8fc46a', '#3f8a4c', '#1c4a34'] : [bright, bright, mid];
  drawIcon(pen, icon, at, {
    size,
    paint: gradient(pen, 0, ICON_BOX, tones),
    outline: outline / 3,
    outlineColour: deep,
  });
}

function writeInitials(pen: Pen, initials: string, at: Point, size: number, colour: string): void {
  write(pen, initials, at, { size: size * 0.56, colour, align: 'center', within: size * 0.74 });
}

function drawCounter(
  pen: Pen,
  { icon, initials, spent }: Figure,
  { shape, colour }: Faction,
  at: Point,
  size: number,
): void {
  const { bright, mid, deep } = HUES[colour];
  const radius = size * 0.47;
  if (size >= TINY) {
    traceShape(pen, shape, moved(at, size * 0.03, size * 0.1), radius * 1.06);
    fill(pen, shade(0.4));
    traceShape(pen, shape, moved(at, 0, size * 0.07), radius);
    outlined(pen, mid, INK, 1.5);
  }
  traceShape(pen, shape, at, radius);
  outlined(pen, bright, INK, 1.5);
  if (size >= TINY) {
    traceShape(pen, shape, at, radius - 1);
    stroke(pen, gradient(pen, at.y - radius, at.y + radius, [light(0.8), light(0), faded(deep, 0.35)]), 2);
  }
  if (spent) {
    traceShape(pen, shape, at, radius * 0.82);
    fill(pen, SPENT.deep);
  }
  const paint = spent ? SPENT.bright : INK;
  if (initials) writeInitials(pen, initials, at, size, paint);
  else
    drawIcon(pen, icon, at, {
      size: size * (shape === 'diamond' ? 0.62 : 0.7),
      paint,
      outline: 0.25,
      outlineColour: paint,
    });
}

function drawChip(
  pen: Pen,
  { icon, initials, spent }: Figure,
  { shape, colour }: Faction,
  at: Point,
  size: number,
): void {
  const { bright, mid, deep } = HUES[colour];
  const radius = size * 0.47;
  const border = Math.max(1.5, size * 0.022);
  isolated(pen, () => {
    pen.shadowColor = shade(0.75);
    pen.shadowBlur = size * 0.1;
    pen.shadowOffsetX = size * 0.02;
    pen.shadowOffsetY = size * 0.04;
    traceShape(pen, shape, moved(at, 0, size * 0.055), radius);
    stroke(pen, INK, border * 2);
  });
  fill(pen, deep);
  traceShape(pen, shape, at, radius);
  outlined(pen, gradient(pen, at.y - radius, at.y + radius * 2, [bright, bright, mid]), INK, border);
  traceShape(pen, shape, at, radius * 0.84);
  const face = spent ? [SPENT.mid, SPENT.deep] : [mid, deep];
  outlined(pen, gradient(pen, at.y - radius * 0.5, at.y + radius * 1.3, face), deep, border * 0.6);
  traceShape(pen, shape, at, radius * 0.97);
  stroke(pen, gradient(pen, at.y - radius, at.y, [light(0.7), light(0)]), border * 0.7);
  const paint = spent ? SPENT.bright : BONE;
  if (initials) return writeInitials(pen, initials, at, size, paint);
  const iconSize = size * (shape === 'diamond' ? 0.56 : 0.66);
  drawIcon(pen, icon, moved(at, 0, size * 0.018), {
    size: iconSize,
    paint: deep,
    outline: border,
    outlineColour: deep,
  });
  drawIcon(pen, icon, at, { size: iconSize, paint });
}

/** A piece without its state: on the board, on a card or in the legend. */
export function drawFigure(pen: Pen, figure: Figure, at: Point, size: number): void {
  const { faction, counter } = figure;
  if (!faction) return drawScenery(pen, figure, at, size);
  (counter || size < TINY ? drawCounter : drawChip)(pen, figure, faction, at, size);
}
