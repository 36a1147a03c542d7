import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { free } from './drawing/pen.js';

/** At the first, a board looks like its PNG even at full size. The second is for the few that are too busy to fit. */
const QUALITIES = [68, 60];

export function shrunk(canvas: Canvas, scale: number): Canvas {
  const smaller = createCanvas(Math.ceil(canvas.width * scale), Math.ceil(canvas.height * scale));
  const pen = smaller.getContext('2d');
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(canvas, 0, 0, smaller.width, smaller.height);
  return smaller;
}

/** The best JPEG that fits. A picture that is still too large at the lowest quality is made smaller. */
export function jpegOf(canvas: Canvas, mostBytes: number): Buffer {
  for (const quality of QUALITIES) {
    const jpeg = canvas.encodeSync('jpeg', quality);
    if (jpeg.length <= mostBytes) return jpeg;
  }
  const smaller = shrunk(canvas, 0.9);
  const jpeg = jpegOf(smaller, mostBytes);
  free(smaller);
  return jpeg;
}
