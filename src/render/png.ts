import { type Canvas, createCanvas } from '@napi-rs/canvas';

const NO_FILTER = 0x08;
const QUICK = { filters: NO_FILTER, compressionLevel: 4 };
export const SMALL = { filters: NO_FILTER, compressionLevel: 8 };

export function shrunk(canvas: Canvas, scale: number): Canvas {
  const smaller = createCanvas(Math.ceil(canvas.width * scale), Math.ceil(canvas.height * scale));
  const pen = smaller.getContext('2d');
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(canvas, 0, 0, smaller.width, smaller.height);
  return smaller;
}

/** Encodes quickly; a picture that comes out too large is squeezed harder, and then made smaller. */
export async function pngOf(canvas: Canvas, mostBytes: number): Promise<Buffer> {
  for (const settings of [QUICK, SMALL]) {
    const png = await canvas.encode('png', settings);
    if (png.length < mostBytes) return png;
  }
  return pngOf(shrunk(canvas, 0.8), mostBytes);
}
