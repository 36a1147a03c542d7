import type { Point } from '../../engine/board/grid.js';
import type { Meter } from '../../engine/scene.js';
import { range } from '../../util/lists.js';
import { along, moved } from '../drawing/geometry.js';
import { widthOf, write } from '../drawing/lettering.js';
import { outlined, type Pen, stroke, tracePolygon } from '../drawing/pen.js';
import { BLOOD, BONE, GOLD, INK } from '../drawing/theme.js';

export type MeterKind = 'harm' | 'energy';

/** A longer meter is written as a number. */
export const MOST_PIPS = 5;
const PITCH = 0.98;

function traceDrop(pen: Pen, { x, y }: Point, size: number): void {
  pen.beginPath();
  pen.moveTo(x, y - size * 0.56);
  pen.arc(x, y + size * 0.14, size * 0.38, -0.55, Math.PI + 0.55);
  pen.closePath();
}

/** Harm is a red drop, and energy a gold diamond. */
export function drawPip(pen: Pen, kind: MeterKind, full: boolean, at: Point, size: number): void {
  if (kind === 'harm') traceDrop(pen, at, size);
  else
    tracePolygon(
      pen,
      range(4).map((corner) => along(at, (corner * Math.PI) / 2, size * 0.46)),
    );
  outlined(pen, full ? { harm: BLOOD, energy: GOLD }[kind] : '#2a2e35', INK, Math.max(1.5, size * 0.13));
  if (kind === 'harm' || !full) stroke(pen, full ? BONE : '#8a8f96', Math.max(1, size * 0.065));
}

export function meterWidth(pen: Pen, { value, of }: Meter, size: number): number {
  return of <= MOST_PIPS ? of * size * PITCH : size * 1.1 + widthOf(pen, `${value}/${of}`, { size });
}

/** In a row that begins at `left`. */
export function drawMeter(pen: Pen, kind: MeterKind, { value, of }: Meter, left: Point, size: number): void {
  for (const index of range(of <= MOST_PIPS ? of : 1)) {
    drawPip(pen, kind, index < value, moved(left, (index + 0.5) * size * PITCH, 0), size);
  }
  if (of > MOST_PIPS) write(pen, `${value}/${of}`, moved(left, size * 1.1, 0), { size, outline: 2 });
}
