import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { must } from '../../util/result.js';
import type { Box } from './geometry.js';
import { free, type Paint, type Pen } from './pen.js';

/** What a canvas costs besides its pixels. */
const OVERHEAD_BYTES = 32 * 1024;

function bytesOf({ width, height }: Canvas): number {
  return width * height * 4 + OVERHEAD_BYTES;
}

function drawn(width: number, height: number, draw: (pen: Pen) => void): Canvas {
  const canvas = createCanvas(Math.ceil(width), Math.ceil(height));
  draw(canvas.getContext('2d'));
  return canvas;
}

/**
 * A cache of small pictures that are drawn once and used often. Past their room, the least recently used are dropped.
 * An `identity` holds everything, other than the size, that its `draw` depends on.
 */
export class Sprites {
  private readonly kept: LRUCache<string, Canvas>;
  /** Apart from the rest, since they are slow to make and must not be pushed out by whole boards. */
  private readonly patterns: LRUCache<string, Exclude<Paint, string>>;

  constructor(bytes: number, patternBytes = bytes) {
    // Those that are dropped are left to the collector. Their size makes it come often, which keeps the whole heap small.
    this.kept = new LRUCache({ maxSize: bytes, sizeCalculation: bytesOf });
    this.patterns = new LRUCache({ maxSize: patternBytes });
  }

  /** Puts a sprite on whole pixels, where it stays sharp. */
  stamp(pen: Pen, identity: readonly unknown[], { x, y, width, height }: Box, draw: (pen: Pen) => void): void {
    const key = JSON.stringify([identity, width, height]);
    const sprite = this.kept.get(key) ?? drawn(width, height, draw);
    pen.drawImage(sprite, Math.round(x), Math.round(y));
    this.kept.set(key, sprite);
  }

  /** A square tile, repeated. The pattern has a copy of its pixels, so the tile itself is not kept. */
  tiled(pen: Pen, identity: readonly unknown[], side: number, draw: (pen: Pen) => void): Paint {
    const key = JSON.stringify([identity, side]);
    let pattern = this.patterns.get(key);
    if (!pattern) {
      const tile = drawn(side, side, draw);
      pattern = must(pen.createPattern(tile, 'repeat'));
      this.patterns.set(key, pattern, { size: bytesOf(tile) });
      free(tile);
    }
    return pattern;
  }

  /** Keeps the patterns. */
  clear(): void {
    for (const sprite of this.kept.values()) free(sprite);
    this.kept.clear();
  }
}
