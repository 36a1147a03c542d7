import type { Point } from '../../engine/board/grid.js';
import { must } from '../../util/result.js';
import { type Layers, type MarkOf, middleOf, reachOn, type Stage } from '../board/view.js';
import { along, angleOf, clamp, distance, ORIGIN } from '../drawing/geometry.js';
import { fill, isolated, outlined, type Pen, placed, stroke, traceCircle, tracePolygon } from '../drawing/pen.js';
import { BONE, HUES, INK, shade } from '../drawing/theme.js';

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

export function way(stage: Stage, mark: MarkOf<'way'>): Layers {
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
