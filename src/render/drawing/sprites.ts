import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Box } from './geometry.js';
import type { Pen } from './pen.js';

/** What a canvas costs besides its pixels. */
const OVERHEAD_BYTES = 32 * 1024;

function bytesOf({ width, height }: Canvas): number {
  return width * height * 4 + OVERHEAD_BYTES;
}

/** A cache of small pictures that are drawn once and used often. Past `mostBytes`, the least recently used are dropped. */
export class Sprites {
  private readonly kept: LRUCache<string, Canvas>;

  /** A cache of their own for ground textures, which are slow to make and must not be pushed out by whole boards. */
  readonly textures: Sprites;

  constructor(mostBytes: number, textures?: Sprites) {
    this.kept = new LRUCache({ maxSize: mostBytes, sizeCalculation: bytesOf });
    this.textures = textures ?? this;
  }

  /** `identity` holds everything, other than the size, that `draw` depends on. */
  get(identity: readonly unknown[], width: number, height: number, draw: (pen: Pen) => void): Canvas {
    const key = JSON.stringify([identity, width, height]);
    let sprite = this.kept.get(key);
    if (!sprite) {
      sprite = createCanvas(Math.ceil(width), Math.ceil(height));
      draw(sprite.getContext('2d'));
      this.kept.set(key, sprite);
    }
    return sprite;
  }

  /** Puts a sprite on whole pixels, where it stays sharp. */
  stamp(pen: Pen, identity: readonly unknown[], box: Box, draw: (pen: Pen) => void): void {
    pen.drawImage(this.get(identity, box.width, box.height, draw), Math.round(box.x), Math.round(box.y));
  }
}
