import { OFFSETS, SIDES } from '../../engine/board/grid.js';
import type { Ground, Scene } from '../../engine/scene.js';
import { range } from '../../util/lists.js';
import { groundAt, inPixels, type View } from '../board/view.js';
import { type Box, boxAround, centreOf, clamp, moved, noise } from '../drawing/geometry.js';
import { write } from '../drawing/lettering.js';
import { fill, fillBox, fillBoxes, type Pen, placed, stroke, traceCircle, tracePolygon } from '../drawing/pen.js';
import { BONE, faded, GOLD, INK, shade } from '../drawing/theme.js';
import type { GroundSquare } from './squares.js';
import { GROUND_COLOURS } from './textures.js';

type Look = Ground['look'];

/** Each is drawn along the top of a square, from (0, 0) to (cell, 0), and reaches down into it. */
type Verge = (pen: Pen, cell: number, seed: number) => void;

const kerb: Verge = (pen, cell) => {
  const depth = Math.round(cell * 0.12);
  fillBox(pen, { x: 0, y: depth, width: cell, height: 2 }, shade(0.35));
  fillBox(pen, { x: 0, y: 0, width: cell, height: depth }, '#777a78');
  for (const joint of range(4))
    fillBox(pen, { x: Math.round((joint * cell) / 4), y: 0, width: 1, height: depth }, shade(0.3));
};

const parapet: Verge = (pen, cell) => {
  const depth = Math.round(clamp(cell * 0.07, 2, 9));
  fillBox(pen, { x: 0, y: depth, width: cell, height: depth }, shade(0.3));
  fillBox(pen, { x: 0, y: 0, width: cell, height: depth }, '#574c4b');
};

const overgrowth: Verge = (pen, cell, seed) => {
  const blades = 2 * Math.ceil(cell / 9);
  const fringe = range(blades + 1).map((index) => ({
    x: (index * cell) / blades,
    y: clamp(cell * 0.07, 2, 8) * ((index % 2) * 0.9 + noise(index, seed) * 0.9),
  }));
  tracePolygon(pen, [{ x: 0, y: 0 }, ...fringe, { x: cell, y: 0 }]);
  fill(pen, GROUND_COLOURS.grass);
};

const hazardStripes: Verge = (pen, cell) => {
  const depth = clamp(cell * 0.12, 5, 12);
  const stripes = Math.max(1, Math.round(cell / depth / 2));
  const step = cell / stripes;
  fillBox(pen, { x: 0, y: 0, width: cell, height: depth }, INK);
  // One path for all the stripes is much quicker than a path each.
  const corners = range(stripes).flatMap((index) => [
    { x: index * step, y: depth },
    { x: (index + 0.5) * step, y: 0 },
    { x: (index + 1) * step, y: 0 },
    { x: (index + 0.5) * step, y: depth },
  ]);
  tracePolygon(pen, corners);
  fill(pen, GOLD);
};

function vergeBetween(look: Look, beyond: Look | undefined): Verge | undefined {
  if (look === beyond) return undefined;
  if (look === 'roof') return parapet;
  if (look === 'landing') return hazardStripes;
  if (look === 'street') return beyond && beyond !== 'landing' ? kerb : undefined;
  return beyond === 'grass' && ['dirt', 'water', 'rubble'].includes(look) ? overgrowth : undefined;
}

function drawVerges({ pen, scene, cell }: View, { x, y, ground, box }: GroundSquare): void {
  for (const [turns, side] of SIDES.entries()) {
    const verge = vergeBetween(ground.look, groundAt(scene, x + OFFSETS[side].x, y - OFFSETS[side].y)?.look);
    if (!verge) continue;
    placed(pen, centreOf(box), (turns * Math.PI) / 2, () => {
      pen.translate(-cell / 2, -cell / 2);
      verge(pen, cell, noise(x + turns, y));
    });
  }
}

/** The box that spans the unbroken row and column of squares that have this one's look. */
function stretchOf(scene: Scene, { x, y, ground }: Omit<GroundSquare, 'box'>): Box {
  const reach = (right: number, down: number): number => {
    let steps = 0;
    while (groundAt(scene, x + (steps + 1) * right, y + (steps + 1) * down)?.look === ground.look) steps++;
    return steps;
  };
  const [left, up] = [reach(-1, 0), reach(0, -1)];
  return { x: x - left, y: y - up, width: left + 1 + reach(1, 0), height: up + 1 + reach(0, 1) };
}

interface Road {
  readonly stretch: Box;
  readonly across: boolean;
  readonly breadth: number;
}

/** The road that a square of street is in. A junction or a plaza is in none. */
function roadAt({ scene, cell }: View, square: Omit<GroundSquare, 'box'>): Road | undefined {
  const stretch = stretchOf(scene, square);
  const across = stretch.width > stretch.height;
  const [breadth, length] = across ? [stretch.height, stretch.width] : [stretch.width, stretch.height];
  const widest = cell > 100 ? 1 : 2;
  return breadth <= widest && length > breadth ? { stretch, across, breadth } : undefined;
}

/** Dashes down the middle of a road, and a zebra crossing where it meets a junction. */
function drawRoadPaint(view: View, square: GroundSquare): void {
  const { pen, scene, cell } = view;
  const road = roadAt(view, square);
  if (!road || (road.across ? square.y !== road.stretch.y : square.x !== road.stretch.x)) return;
  const { stretch, across, breadth } = road;
  const isJunction = (step: number): boolean => {
    const next = across ? moved(square, step, 0) : moved(square, 0, step);
    return groundAt(scene, next.x, next.y)?.look === 'street' && !roadAt(view, next);
  };
  const [middle, here] = [centreOf(inPixels(view, stretch)), centreOf(square.box)];
  const thickness = Math.round(clamp(cell * 0.04, 2, 5));
  const stripes = Math.floor((breadth * cell * 0.7) / (thickness * 4));
  placed(pen, across ? { x: here.x, y: middle.y } : { x: middle.x, y: here.y }, across ? 0 : Math.PI / 2, () => {
    for (const end of [-1, 1]) {
      const zebra = range(isJunction(end) ? stripes : 0).map((stripe) =>
        boxAround(
          { x: end * cell * 0.36, y: (stripe - (stripes - 1) / 2) * thickness * 4 },
          cell * 0.18,
          thickness * 2,
        ),
      );
      if (zebra.length > 0) fillBoxes(pen, zebra, faded(BONE, 0.3));
      else fillBox(pen, boxAround({ x: (end * cell) / 4, y: 0 }, cell / 4, thickness), faded('#e3c765', 0.5));
    }
  });
}

/** Each is found from its top left square, wherever the frame is. */
function padsOf(scene: Scene): Box[] {
  const isPad = (x: number, y: number): boolean => groundAt(scene, x, y)?.look === 'landing';
  const pads: Box[] = [];
  for (const y of range(scene.rows)) {
    for (const x of range(scene.columns)) {
      const ground = groundAt(scene, x, y);
      if (ground?.look === 'landing' && !isPad(x - 1, y) && !isPad(x, y - 1))
        pads.push(stretchOf(scene, { x, y, ground }));
    }
  }
  return pads;
}

function drawHelipad(view: View, stretch: Box): void {
  const { pen } = view;
  const pad = inPixels(view, stretch);
  const radius = Math.min(pad.width, pad.height) * 0.32;
  traceCircle(pen, centreOf(pad), radius);
  stroke(pen, faded(BONE, 0.45), radius * 0.11);
  write(pen, 'H', centreOf(pad), { face: 'body', size: radius * 1.4, colour: faded(BONE, 0.45), align: 'center' });
}

/** The details that depend on neighbouring squares: kerbs, road lines, ragged lawns and the paint on a landing pad. */
export function drawMarkings(view: View, squares: readonly GroundSquare[]): void {
  for (const square of squares) {
    drawVerges(view, square);
    if (square.ground.look === 'street') drawRoadPaint(view, square);
  }
  for (const pad of padsOf(view.scene)) drawHelipad(view, pad);
}
