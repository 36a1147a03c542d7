import { type Point, SIDES } from '../../engine/board/grid.js';
import type { Edge } from '../../engine/scene.js';
import { range } from '../../util/lists.js';
import { along, type Box, boxAround, clamp, grown, moved, noise, ORIGIN, overlap } from '../drawing/geometry.js';
import {
  fill,
  fillBox,
  fillBoxes,
  gradient,
  outlined,
  type Pen,
  placed,
  stroke,
  traceBox,
  traceCircle,
  traceLine,
} from '../drawing/pen.js';
import { BONE, faded, GOLD, HUES, INK, shade } from '../drawing/theme.js';
import { drawIcon } from '../icons.js';
import type { DrawContext, Stage } from './view.js';
import { boxOf, middleOf } from './view.js';

const PLASTER = '#ddd3bc';
const TIMBER = '#e39a3e';
const DOOR = '#d0622f';
const BORDER = 2;

/** An edge is drawn along the x axis, about the origin, with its own square below it. */
interface Span {
  readonly length: number;
  readonly thickness: number;
}

/** The stretches of masonry in an edge. */
function masonryOf(kind: Edge['kind'], { length, thickness }: Span): Box[] {
  if (kind === 'exit' || kind === 'built') return [];
  const whole = boxAround(ORIGIN, length + thickness, thickness);
  if (kind === 'wall') return [whole];
  const width = thickness / 2 + length * (kind === 'broken' ? 0.08 : 0.5 - openingOf(length) / length / 2);
  return [
    { ...whole, width },
    { ...whole, x: -whole.x - width, width },
  ];
}

function openingOf(length: number): number {
  return Math.min(length * 0.76, 28 + length * 0.34);
}

function plank(pen: Pen, box: Box, colour: string): void {
  traceBox(pen, box, 1.5);
  outlined(pen, colour, INK, BORDER);
  fillBox(pen, { ...box, y: box.y + box.height * 0.62, height: box.height * 0.38 }, shade(0.22));
}

function door(pen: Pen, { length, thickness }: Span, colour: string): void {
  plank(pen, boxAround(ORIGIN, openingOf(length), thickness * 1.5), colour);
}

const FITTINGS: Readonly<Record<Exclude<Edge['kind'], 'wall'>, (pen: Pen, span: Span) => void>> = {
  built(pen, { length, thickness }) {
    const breadth = Math.max(8, thickness * 1.6);
    plank(pen, boxAround(ORIGIN, length, breadth), TIMBER);
    for (const x of [-0.3, 0, 0.3])
      fillBox(pen, boxAround({ x: x * length, y: 0 }, breadth * 0.22, breadth), HUES.orange.deep);
  },
  broken(pen, { length, thickness }) {
    fillBox(pen, boxAround(ORIGIN, length * 0.8, thickness), shade(0.4));
    for (const index of range(4)) {
      const at = { x: (index - 1.5) * length * 0.19, y: (index % 2 ? 0.45 : -0.45) * thickness };
      placed(pen, at, noise(index, 1) * 3, () => {
        traceBox(pen, boxAround(ORIGIN, thickness * 0.8, thickness * 0.55));
        outlined(pen, PLASTER, INK, 1);
      });
    }
  },
  door(pen, span) {
    door(pen, span, DOOR);
    traceCircle(pen, { x: openingOf(span.length) * 0.3, y: 0 }, span.thickness * 0.3);
    outlined(pen, GOLD, INK, 1);
  },
  'locked-door'(pen, span) {
    door(pen, span, HUES.grey.mid);
    drawIcon(pen, 'padlock', ORIGIN, { size: span.thickness * 2.9, paint: GOLD, outline: BORDER + 0.5 });
  },
  'open-door'(pen, { length, thickness }) {
    const opening = openingOf(length);
    fillBox(pen, boxAround(ORIGIN, opening, thickness), faded(BONE, 0.22));
    placed(pen, { x: -opening / 2, y: 0 }, 0.75, () =>
      plank(pen, { x: 0, y: -thickness * 0.35, width: opening * 0.62, height: thickness * 0.7 }, DOOR),
    );
  },
  window(pen, { length, thickness }) {
    traceBox(pen, boxAround(ORIGIN, openingOf(length), thickness * 0.7));
    outlined(pen, '#74cdf5', INK, 1.5);
  },
  exit(pen, { length, thickness }) {
    const colour = HUES.yellow.bright;
    const lit = gradient(pen, 0, length * 0.45, [faded(colour, 0.42), faded(colour, 0.1), faded(colour, 0)]);
    fillBox(pen, { x: -length / 2, y: 0, width: length, height: length * 0.45 }, lit);
    fillBox(pen, boxAround(ORIGIN, length, Math.max(3, thickness * 0.4)), colour);
    const size = clamp(length * 0.13, 6, 15);
    for (const y of [size * 0.7, size * 1.55]) {
      traceLine(pen, [
        { x: -size, y: y + size * 0.7 },
        { x: 0, y },
        { x: size, y: y + size * 0.7 },
      ]);
      stroke(pen, shade(0.55), size * 0.34 + 3);
      stroke(pen, y < size ? BONE : colour, size * 0.34);
    }
  },
};

interface PlacedEdge {
  readonly kind: Edge['kind'];
  readonly at: Point;
  /** Quarter turns clockwise from a north side. */
  readonly turns: number;
}

function stampFitting({ pen, sprites }: DrawContext, { kind, at, turns }: PlacedEdge, span: Span): void {
  if (kind === 'wall') return;
  const reach = Math.ceil(span.length / 2 + span.thickness + BORDER);
  const box = boxAround({ x: Math.floor(at.x), y: Math.floor(at.y) }, 2 * reach);
  const middle = moved(at, -box.x, -box.y);
  sprites.parts.stamp(pen, ['fitting', kind, turns, span, middle], box, (spritePen) =>
    placed(spritePen, middle, (turns * Math.PI) / 2, () => FITTINGS[kind](spritePen, span)),
  );
}

/** Draws every shadow, then every outline, then every wall, so that walls that meet share one outline and one shadow. */
export function drawPlacedEdges(context: DrawContext, edges: readonly PlacedEdge[], length: number): void {
  const { pen } = context;
  const span = { length, thickness: 2 * Math.round(clamp(length * 0.065, 2, 6)) };
  const masonry = edges.flatMap(({ kind, at, turns }) =>
    masonryOf(kind, span).map(({ x, y, width, height }) =>
      moved(turns % 2 ? { x: y, y: x, width: height, height: width } : { x, y, width, height }, at.x, at.y),
    ),
  );
  pen.beginPath();
  for (const { x, y, width, height } of masonry.map((box) => grown(box, span.thickness * 0.45))) {
    pen.rect(x + span.thickness * 0.4, y + span.thickness * 0.6, width, height);
  }
  fill(pen, shade(0.33));
  const tops = masonry.map((box) => ({ ...box, height: box.height - Math.round(span.thickness * 0.3) }));
  fillBoxes(
    pen,
    masonry.map((box) => grown(box, BORDER)),
    INK,
  );
  fillBoxes(pen, masonry, '#9d927a');
  fillBoxes(pen, tops, PLASTER);
  for (const edge of edges) stampFitting(context, edge, span);
}

export function drawEdges(view: Stage): void {
  const { scene, cell } = view;
  const near = grown(view.box, 1);
  const edges = scene.edges
    .filter(({ at }) => overlap(near, boxOf(view, at)) > 0)
    .map(({ at, side, kind }) => {
      const turns = SIDES.indexOf(side);
      const { x, y } = along(middleOf(view, at), ((turns - 1) * Math.PI) / 2, cell / 2);
      return { kind, turns, at: { x: Math.round(x * 2) / 2, y: Math.round(y * 2) / 2 } };
    });
  for (const { at, turns, kind } of edges) {
    const across = clamp(cell * 0.3, 8, 22);
    if (kind !== 'wall' || cell < 60)
      view.space.take(turns % 2 ? boxAround(at, across, cell) : boxAround(at, cell, across), 0.8);
  }
  drawPlacedEdges(view, edges, cell);
}
