import type { Point } from '../../engine/board/grid.js';

/** In pixels, from the top left. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function grown(box: Box, by: number): Box {
  return boxAround(centreOf(box), box.width + 2 * by, box.height + 2 * by);
}

export function moved<T extends Point>(thing: T, x: number, y: number): T {
  return { ...thing, x: thing.x + x, y: thing.y + y };
}

/** The least box that holds them all. */
export function spanning(boxes: readonly Box[]): Box {
  return boxes.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
    return { x, y, width: right - x, height: bottom - y };
  });
}

export function intersection(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return width > 0 ? width * Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)) : 0;
}

/** The box, moved no further than it takes to lie inside another. */
export function keptWithin(box: Box, outer: Box): Box {
  return {
    x: clamp(box.x, outer.x, outer.x + outer.width - box.width),
    y: clamp(box.y, outer.y, outer.y + outer.height - box.height),
    width: box.width,
    height: box.height,
  };
}

export function distance(a: Point, b: Point): number {
  // Several times as quick as Math.hypot.
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}

export function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function along({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

/** Looks random, from 0 to 1, and is always the same for the same two numbers. */
export function noise(a: number, b: number): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + 0.5) * 43758.5453;
  return wave - Math.floor(wave);
}
