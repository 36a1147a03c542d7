import type { Scene } from '../engine/scene.js';
import { free } from './drawing/pen.js';
import { jpegOf } from './encoding.js';
import type { Framing } from './framing/frame.js';
import { paint } from './paint.js';

export type { Framing };

const MOST_BYTES = 300_000;

/** A JPEG of 300 KB at most, since one is uploaded at every tap. */
export function drawBoard(scene: Scene, framing: Framing = 'action'): Buffer {
  const canvas = paint(scene, framing);
  const jpeg = jpegOf(canvas, MOST_BYTES);
  free(canvas);
  return jpeg;
}
