import type { Scene } from '../engine/scene.js';
import type { Framing } from './framing/frame.js';
import { paint } from './paint.js';
import { pngOf } from './png.js';
import { queued } from './queue.js';

export type { Framing };

const MOST_BYTES = 600_000;

/** An opaque PNG of less than 600 KB. */
export function drawBoard(scene: Scene, framing: Framing = 'action'): Promise<Buffer> {
  return queued(async () => {
    const canvas = paint(scene, framing);
    const png = await pngOf(canvas, MOST_BYTES);
    // Frees its 5 MB now, rather than whenever the collector comes.
    canvas.height = 1;
    return png;
  });
}
