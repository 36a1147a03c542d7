import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Box } from './geometry.js';
import type { Pen } from './pen.js';

/** What a canvas costs besides its pixels. */
const OVERHEAD_BYTES = 32 * 1024;

function bytesOf({ width, height }: Canvas): number {
  return width * height * 4 + OVERHEAD_BYTES;
}

/** Small pictures that are drawn once and used often. The least recently used go when they pass a size. */
export class Sprites {
  private readonly kept = new Map<string, Canvas>();
  private bytes = 0;

  /** Where ground textures are kept. They are slow to make, so whole boards must not push them out. */
  readonly textures: Sprites;

  constructor(
    private readonly mostBytes: number,
    textures?: Sprites,
  ) {
    this.textures = textures ?? this;
  }

  /** `identity` holds everything, other than the size, that `draw` depends on. */
  get(identity: readonly unknown[], width: number, height: number, draw: (pen: Pen) => void): Canvas {
    const key = JSON.stringify([identity, width, height]);
    let sprite = this.kept.get(key);
    if (!sprite) {
      sprite = createCanvas(Math.ceil(width), Math.ceil(height));
      draw(sprite.getContext('2d'));
      this.bytes += bytesOf(sprite);
    }
    this.kept.delete(key);
    this.kept.set(key, sprite);
    for (const [oldKey, old] of this.kept) {
      if (this.bytes <= this.mostBytes) break;
      this.kept.delete(oldKey);
      this.bytes -= bytesOf(old);
    }
    return sprite;
  }

  /** Puts a sprite on whole pixels, where it stays sharp. */
  stamp(pen: Pen, identity: readonly unknown[], box: Box, draw: (pen: Pen) => void): void {
    pen.drawImage(this.get(identity, box.width, box.height, draw), Math.round(box.x), Math.round(box.y));
  }
}
