import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import type { Scene } from '../engine/scene.js';
import { range } from '../util/lists.js';
import { must } from '../util/result.js';
import { fillBox, free } from './drawing/pen.js';
import { NIGHT, WIDTH } from './drawing/theme.js';
import { frameFrom, gifOf, WRAPPING_BYTES } from './gif.js';
import { layoutOf } from './layout.js';
import { paint } from './paint.js';

const WIDEST = 720;
/** The width of a phone's preview. To fit the limit, frames shrink to this before any is left out. */
const READABLE = 400;
const NARROWEST = 16;
const MOST_FRAMES = 150;
const FRAME_MS = 1100;
const LAST_FRAME_MS = 4000;
/** How far a frame's palette is from the best, from 1 to 30. Better ones take much longer. */
const ROUGHNESS = 12;
/** After this many frames, the size of the whole GIF is estimated from theirs. */
const SAMPLE = 6;

/** Spread evenly, and always with the last. */
function spread<T>(items: readonly T[], count: number): T[] {
  return range(count).map((index) =>
    must(items[Math.round((count > 1 ? index / (count - 1) : 1) * (items.length - 1))]),
  );
}

/** Encodes a GIF's frames one by one. Pixels that match the frame before are made transparent, which saves most of the bytes. */
function frameEncoder(width: number, height: number): (scene: Scene) => Buffer {
  const before = new Uint32Array(width * height);
  return (scene) => {
    const picture = paint(scene, 'whole');
    const canvas = createCanvas(width, height);
    const pen = canvas.getContext('2d');
    fillBox(pen, { x: 0, y: 0, width, height }, NIGHT);
    pen.imageSmoothingQuality = 'medium';
    pen.drawImage(picture, 0, 0, width, Math.round((picture.height * width) / WIDTH));
    const image = pen.getImageData(0, 0, width, height);
    free(picture);
    const pixels = new Uint32Array(image.data.buffer);
    for (let index = 0; index < pixels.length; index++) {
      const pixel = pixels[index] ?? 0;
      if (pixel === before[index]) pixels[index] = 0;
      before[index] = pixel;
    }
    pen.putImageData(image, 0, 0);
    const still = canvas.encodeSync('gif', ROUGHNESS);
    free(canvas);
    return still;
  };
}

/** The GIF, or, as soon as it is plain that it will not fit, how many bytes it would take. */
async function tryGif(
  scenes: readonly Scene[],
  width: number,
  shape: number,
  mostBytes: number,
): Promise<Buffer | number> {
  const height = Math.round(width * shape);
  const encode = frameEncoder(width, height);
  const frames: Buffer[] = [];
  let bytes = WRAPPING_BYTES;
  for (const [index, scene] of scenes.entries()) {
    const left = scenes.length - 1 - index;
    const frame = frameFrom(encode(scene), left > 0 ? FRAME_MS : LAST_FRAME_MS);
    // Boards that people are waiting for go between the frames.
    await nextTurnOfLoop();
    frames.push(frame);
    bytes += frame.length;
    const estimate = bytes + (index > 0 ? ((bytes - must(frames[0]).length) / index) * left : 0);
    if (bytes > mostBytes || (index >= SAMPLE && estimate > mostBytes)) return estimate;
  }
  return gifOf(frames, width, height);
}

/** A replay as a GIF of at most `mostBytes`. To fit, its frames become smaller, and then fewer. */
export async function animate(scenes: readonly Scene[], mostBytes: number): Promise<Buffer> {
  if (scenes.length === 0) throw new RangeError('A replay needs at least one scene');
  let [width, count] = [WIDEST, Math.min(scenes.length, MOST_FRAMES)];
  while (width >= NARROWEST) {
    const chosen = spread(scenes, count);
    let tallest = 0;
    for (const scene of chosen) {
      tallest = Math.max(tallest, layoutOf(scene, 'whole').height);
      await nextTurnOfLoop();
    }
    const made = await tryGif(chosen, width, tallest / WIDTH, mostBytes);
    if (typeof made !== 'number') return made;
    const share = (mostBytes / made) * 0.9;
    if (width > READABLE) width = Math.max(READABLE, Math.floor(width * Math.sqrt(share)));
    else if (count > 1) count = Math.max(1, Math.floor(count * share));
    else width = Math.floor(width * Math.sqrt(share));
  }
  throw new RangeError(`No replay fits in ${mostBytes} bytes`);
}
