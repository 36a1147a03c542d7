import type { Point, Square } from '../engine/grid.js';
import { groupedBy, range } from '../engine/lists.js';
import { must } from '../engine/result.js';
import type { Mark } from '../engine/scene.js';
import { along, angleOf, boxAround, clamp, distance, moved } from './geometry.js';
import {
  fill,
  isolated,
  outlined,
  type Pen,
  placed,
  stroke,
  traceBox,
  traceCircle,
  traceLine,
  tracePolygon,
} from './pen.js';
import type { Space } from './space.js';
import type { Standing } from './standing.js';
import { BLOOD, BONE, GOLD, HUES, INK, PANEL, shade } from './theme.js';
import { middleOf, type View } from './view.js';

export type Of<K extends Mark['kind']> = Extract<Mark, { kind: K }>;

/** A mark is drawn in parts, so that lines pass under the tokens and only small signs lie over them. */
export interface Layers {
  readonly under?: () => void;
  readonly over?: () => void;
  /** Over the tokens' counts and codes too. */
  readonly label?: () => void;
}

export interface Stage extends View {
  readonly occupied: ReadonlyMap<Square, readonly Standing[]>;
  readonly space: Space;
}

const ORIGIN = { x: 0, y: 0 };

/** How far from the middle of a square its tokens reach. */
export function reachOn({ occupied, cell }: Stage, square: Square): number {
  const [first, second] = occupied.get(square) ?? [];
  return second ? cell * 0.42 : Math.min(cell * 0.46, (first?.box.width ?? 0) * 0.52);
}

function traceRounded(pen: Pen, points: readonly Point[], radius: number): void {
  pen.beginPath();
  points.forEach((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return pen.lineTo(point.x, point.y);
    const towards = (other: Point): Point =>
      along(point, angleOf(point, other), Math.min(radius, distance(point, other) / 2));
    const [entry, exit] = [towards(before), towards(after)];
    pen.lineTo(entry.x, entry.y);
    pen.quadraticCurveTo(point.x, point.y, exit.x, exit.y);
  });
}

function drawHead(pen: Pen, tip: Point, angle: number, size: number, colour: string): void {
  placed(pen, tip, angle, () => {
    tracePolygon(pen, [ORIGIN, { x: -size, y: size * 0.62 }, { x: -size * 0.78, y: 0 }, { x: -size, y: -size * 0.62 }]);
    outlined(pen, colour, INK, clamp(size * 0.09, 1.5, 2.5));
  });
}

export function way(stage: Stage, mark: Of<'way'>): Layers {
  const { pen, cell, space } = stage;
  const squares = mark.squares.filter((square, index) => square !== mark.squares[index - 1]);
  if (squares.length < 2) return {};
  const points = squares.map((square) => middleOf(stage, square));
  const [start, before, end] = [must(points[0]), must(points.at(-2)), must(points.at(-1))];
  const colour = HUES[mark.colour ?? 'white'].bright;
  const width = clamp(cell * 0.11, 4, 9);
  const head = width * 2.6;
  const angle = angleOf(before, end);
  const tip = along(end, angle, -reachOn(stage, must(squares.at(-1))) || head * 0.3);
  const dashes = mark.style === 'planned' ? [width * 0.1, width * 1.9] : [];
  space.takeLine(points, width * 2.5);
  return {
    under: () =>
      isolated(pen, () => {
        pen.lineCap = 'round';
        traceRounded(pen, [...points.slice(0, -1), along(tip, angle, -head * 0.7)], cell * 0.4);
        stroke(pen, shade(0.8), width + 4, dashes);
        stroke(pen, colour, width, dashes);
        traceCircle(pen, start, width * 0.95);
        outlined(pen, colour, INK, 2);
        traceCircle(pen, start, width * 0.42);
        fill(pen, INK);
      }),
    over: () => {
      if (mark.style === 'forced') drawHead(pen, along(tip, angle, -head * 0.62), angle, head, BONE);
      drawHead(pen, tip, angle, head, colour);
    },
  };
}

function traceBurst(pen: Pen, at: Point, radius: number): void {
  const spikes = range(18).map((index) =>
    along(at, (index * Math.PI) / 9 + 0.2, radius * (index % 2 ? 0.52 : index % 4 ? 0.86 : 1.05)),
  );
  tracePolygon(pen, spikes);
}

function drawHit(pen: Pen, at: Point, radius: number): void {
  traceBurst(pen, at, radius);
  outlined(pen, BLOOD, INK, 2);
  traceBurst(pen, at, radius * 0.55);
  fill(pen, GOLD);
}

function drawMiss(pen: Pen, at: Point, radius: number): void {
  traceBurst(pen, at, radius * 0.85);
  outlined(pen, PANEL, INK, 2.5);
  stroke(pen, BONE, 1.8);
}

/** Several attacks along one line are one mark, which missed only if they all did. */
export function mergedAttacks(marks: readonly Mark[]): Of<'attack'>[] {
  const attacks = marks.filter((mark) => mark.kind === 'attack');
  return [...groupedBy(attacks, ({ from, to }) => `${from} ${to}`).values()].map((alike) => ({
    ...must(alike[0]),
    missed: alike.every(({ missed }) => missed),
  }));
}

export function attack(stage: Stage, mark: Of<'attack'>): Layers {
  const { pen, cell, space } = stage;
  const [from, to] = [middleOf(stage, mark.from), middleOf(stage, mark.to)];
  const radius = clamp(cell * 0.2, 9, 19);
  const angle = mark.from === mark.to ? 0.75 * Math.PI : angleOf(from, to);
  const close = distance(from, to) < cell * 1.1;
  // At close quarters it keeps to its own right, clear of a grip and of a blow struck back.
  const aside = (point: Point): Point =>
    along(point, angle + Math.PI / 2, close && mark.from !== mark.to ? cell * 0.33 : 0);
  const impact = aside(along(to, angle, -cell * (mark.from === mark.to ? 0.58 : 0.48)));
  const tail = close ? along(impact, angle, -Math.min(cell * 0.42, 48)) : from;
  space.take(boxAround(impact, radius * 2));
  space.takeLine([tail, impact], 8);
  const streak = (): void => {
    const side = (turn: number): Point => along(impact, angle + (turn * Math.PI) / 2, radius * 0.3);
    tracePolygon(pen, [tail, side(1), side(-1)]);
    outlined(pen, mark.missed ? BONE : HUES.red.bright, shade(0.8), 1.5);
  };
  const tracer = (): void => {
    const width = clamp(cell * 0.05, 2.5, 5);
    const dashes = mark.missed ? [width * 2.5, width * 2.5] : [];
    traceLine(pen, [tail, impact]);
    stroke(pen, shade(0.7), width + 3, dashes);
    stroke(pen, mark.missed ? BONE : HUES.red.bright, width, dashes);
  };
  return {
    under: close ? undefined : tracer,
    over: () => {
      if (close && mark.from !== mark.to) streak();
      (mark.missed ? drawMiss : drawHit)(pen, impact, radius);
    },
  };
}

export function link(stage: Stage, mark: Of<'link'>): Layers {
  const { pen, cell } = stage;
  const [from, to] = [middleOf(stage, mark.from), middleOf(stage, mark.to)];
  const size = clamp(cell * 0.17, 7, 19);
  const count = 2 * Math.max(1, Math.round((distance(from, to) - cell * 0.7) / size / 1.6)) + 1;
  const middle = moved(from, (to.x - from.x) / 2, (to.y - from.y) / 2);
  const rings = range(count).sort((a, b) => (a % 2) - (b % 2));
  return {
    over: () =>
      placed(pen, middle, angleOf(from, to), () => {
        for (const index of rings) {
          const at = { x: (index - (count - 1) / 2) * size * 0.68, y: 0 };
          traceBox(pen, boxAround(at, size * (index % 2 ? 0.9 : 1), index % 2 ? 1 : size * 0.68), size * 0.34);
          stroke(pen, INK, size * 0.2 + 3.5);
          stroke(pen, BONE, size * 0.2);
        }
      }),
  };
}
