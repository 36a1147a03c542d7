import { setImmediate } from 'node:timers/promises';
import { GifEncoder } from '@napi-rs/canvas';
import type { Scene } from '../engine/scene.js';
import { paint } from './picture.js';

export async function animate(scenes: readonly Scene[], mostBytes: number): Promise<Buffer> {
  const encoder = new GifEncoder(800, 860, { quality: 30 });
  for (const scene of scenes) {
    const { data } = paint(scene, 'whole').getContext('2d').getImageData(0, 0, 800, 860);
    encoder.addFrame(new Uint8Array(data.buffer), 800, 860, { delay: 900 });
    await setImmediate();
  }
  const gif = encoder.finish();
  const half = scenes.filter((_, index) => index % 2 === 0);
  return gif.length <= mostBytes || scenes.length < 2 ? gif : animate(half, mostBytes);
}
