import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import type { Point } from '../../engine/board/grid.js';
import type { Box } from './geometry.js';

export type Pen = SKRSContext2D;
export type Paint = Pen['fillStyle'];

/** Whatever `draw` does to the pen's transform, clip and styles ends with it. */
export function isolated(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}

/** Draws with the origin at a point, and the x axis turned by an angle. */
export function placed(pen: Pen, { x, y }: Point, angle: number, draw: () => void): void {
  isolated(pen, () => {
    pen.translate(x, y);
    pen.rotate(angle);
    draw();
  });
}

export function fill(pen: Pen, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill();
}

export function stroke(pen: Pen, paint: Paint, width: number, dashes?: number[]): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  if (dashes) pen.setLineDash(dashes);
  pen.stroke();
  if (dashes) pen.setLineDash([]);
}

/** Fills the path, with a border outside it. */
export function outlined(pen: Pen, paint: Paint, border: Paint, width: number): void {
  stroke(pen, border, width * 2);
  fill(pen, paint);
}

export function fillBox(pen: Pen, { x, y, width, height }: Box, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fillRect(x, y, width, height);
}

/** Setting a paint is slow, so this is much quicker than `fillBox` for each. */
export function fillBoxes(pen: Pen, boxes: readonly Box[], paint: Paint): void {
  pen.fillStyle = paint;
  for (const { x, y, width, height } of boxes) pen.fillRect(x, y, width, height);
}

export function traceBox(pen: Pen, { x, y, width, height }: Box, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
}

export function traceCircle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function traceLine(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function tracePolygon(pen: Pen, points: readonly Point[]): void {
  traceLine(pen, points);
  pen.closePath();
}

/** From top to bottom, through evenly spaced colours. */
export function gradient(pen: Pen, top: number, bottom: number, colours: readonly string[]): Paint {
  const paint = pen.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries()) paint.addColorStop(index / (colours.length - 1), colour);
  return paint;
}

/** Gives back a canvas's memory now, rather than whenever the collector comes. */
export function free(canvas: Canvas): void {
  canvas.height = 1;
}

/** A disc that fades from one colour at its middle to another at its rim. */
export function glow(pen: Pen, at: Point, radius: number, inner: string, outer: string): void {
  const paint = pen.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  paint.addColorStop(0, inner);
  paint.addColorStop(1, outer);
  traceCircle(pen, at, radius);
  fill(pen, paint);
}
