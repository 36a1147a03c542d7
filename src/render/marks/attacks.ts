import type { Point } from '../../engine/board/grid.js';
import type { Mark } from '../../engine/scene.js';
import { groupedBy, range } from '../../util/lists.js';
import { must } from '../../util/result.js';
import type { Layers, MarkOf, Stage } from '../board/view.js';
import { middleOf } from '../board/view.js';
import { along, angleOf, boxAround, clamp, distance, moved } from '../drawing/geometry.js';
import {
  fill,
  outlined,
  type Pen,
  placed,
  stroke,
  traceBox,
  traceCircle,
  traceLine,
  tracePolygon,
} from '../drawing/pen.js';
import { BLOOD, BONE, GOLD, HUES, INK, PANEL, shade } from '../drawing/theme.js';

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
export function mergedAttacks(marks: readonly Mark[]): MarkOf<'attack'>[] {
  const attacks = marks.filter((mark) => mark.kind === 'attack');
  return [...groupedBy(attacks, ({ from, to }) => `${from} ${to}`).values()].map((alike) => ({
    ...must(alike[0]),
    missed: alike.every(({ missed }) => missed),
  }));
}

export function attack(stage: Stage, mark: MarkOf<'attack'>): Layers {
  const { pen, cell, space } = stage;
  const [from, to] = [middleOf(stage, mark.from), middleOf(stage, mark.to)];
  const radius = clamp(cell * 0.2, 9, 19);
  const angle = mark.from === mark.to ? 0.75 * Math.PI : angleOf(from, to);
  const close = distance(from, to) < cell * 1.1;
  // Between neighbours the mark is shifted to the attacker's right, so that it hides neither a link nor a counter-attack.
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
    const width = clamp(cell * 0.08, 4, 6);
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

/** A dotted line to cross hairs on the target. */
export function plannedAttack(stage: Stage, mark: MarkOf<'attack'>): Layers {
  const { pen, cell, space } = stage;
  const [from, to] = [middleOf(stage, mark.from), middleOf(stage, mark.to)];
  const radius = clamp(cell * 0.52, 30, 54);
  const inked = (dashes?: number[]): void => {
    stroke(pen, INK, 8, dashes);
    stroke(pen, HUES.red.bright, 4.5, dashes);
  };
  space.takeLine([from, to], 8);
  return {
    under: () => {
      traceLine(pen, [from, to]);
      inked([12, 9]);
    },
    over: () => {
      traceCircle(pen, to, radius);
      inked();
      for (const angle of range(4).map((turns) => (turns * Math.PI) / 2)) {
        traceLine(pen, [along(to, angle, radius * 0.72), along(to, angle, radius * 1.25)]);
        inked();
      }
    },
  };
}

export function link(stage: Stage, mark: MarkOf<'link'>): Layers {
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
