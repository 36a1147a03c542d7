import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Scene } from '../../src/engine/scene.js';
import type { Box } from '../../src/render/drawing/geometry.js';
import { cellOf } from '../../src/render/framing/frame.js';
import { layoutOf } from '../../src/render/layout.js';
import { paint } from '../../src/render/paint.js';
import type { Framing } from '../../src/render/picture.js';

export async function decoded(file: Buffer) {
  const image = await loadImage(file);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return { width: image.width, height: image.height, pixels: Buffer.from(canvas.data()) };
}

export function pixelsIn(scene: Scene, { x, y, width, height }: Box, framing: Framing = 'whole') {
  return Buffer.from(paint(scene, framing).getContext('2d').getImageData(x, y, width, height).data);
}

export function squareBox(scene: Scene, square: string, framing: Framing = 'whole') {
  const { box, cell, shown } = layoutOf(scene, framing);
  const { x, y } = cellOf(scene, square);
  return { x: box.x + (x - shown.x) * cell, y: box.y + (y - shown.y) * cell, width: cell, height: cell };
}

export function squarePixels(scene: Scene, square: string, framing: Framing = 'whole') {
  return pixelsIn(scene, squareBox(scene, square, framing), framing);
}

/** The share of pixels that plainly differ. */
export function difference(a: Buffer, b: Buffer) {
  let differing = 0;
  for (let index = 0; index < a.length; index += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a[index + channel]! - b[index + channel]!) > 12)) differing++;
  }
  return differing / (a.length / 4);
}

/** The least difference between any two. */
export function leastDifference(pictures: Buffer[]) {
  return Math.min(...pictures.flatMap((a, index) => pictures.slice(index + 1).map((b) => difference(a, b))));
}
