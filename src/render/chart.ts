import { createCanvas } from '@napi-rs/canvas';
import { font } from './fonts.js';

export interface Chart {
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly series: readonly {
    readonly name: string;
    /** Rates from 0 to 1, each with its interval. */
    readonly points: readonly { readonly x: string; readonly y: number; readonly low: number; readonly high: number }[];
  }[];
}

export function drawChart({ title, series }: Chart): Promise<Buffer> {
  const canvas = createCanvas(800, 600);
  const pen = canvas.getContext('2d');
  pen.font = font('display', 36);
  pen.fillText(title, 12, 44);
  for (const { points } of series) {
    for (const [index, { low, high }] of points.entries()) {
      pen.fillRect(((index + 0.5) / points.length) * 800, 600 - high * 540, 4, (high - low) * 540);
    }
  }
  return canvas.encode('png');
}
