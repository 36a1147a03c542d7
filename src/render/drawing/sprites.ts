import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { must } from '../../util/result.js';
import type { Box } from './geometry.js';
import { free, type Paint, type Pen } from './pen.js';

/** What a canvas costs besides its pixels. */
const OVERHEAD_BYTES = 32 * 1024;
/** In pixels. Whatever is larger counts as a board. */
const LARGEST_PART = 400 * 400;

function bytesOf({ width, height }: Canvas): number {
  return width * height * 4 + OVERHEAD_BYTES;
}

function drawn(width: number, height: number, draw: (pen: Pen) => void): Canvas {
  const canvas = createCanvas(Math.ceil(width), Math.ceil(height));
  draw(canvas.getContext('2d'));
  return canvas;
}

/** How many bytes of each kind are kept. They are apart, so that a few whole boards cannot push out the rest. */
export interface Room {
  readonly boards: number;
  readonly parts: number;
  readonly patterns: number;
}

function canvases(maxSize: number): LRUCache<string, Canvas> {
  return new LRUCache({ maxSize, sizeCalculation: bytesOf, dispose: free });
}

/**
 * A cache of pictures that are drawn once and used often. Past their room, the least recently used are dropped.
 * An `identity` holds everything, other than the size, that its `draw` depends on.
 */
export class Sprites {
  private readonly boards: LRUCache<string, Canvas>;
  private readonly parts: LRUCache<string, Canvas>;
  private readonly patterns: LRUCache<string, Exclude<Paint, string>>;

  constructor(room: Room) {
    this.boards = canvases(room.boards);
    this.parts = canvases(room.parts);
    this.patterns = new LRUCache({ maxSize: room.patterns });
  }

  /** Puts a sprite on whole pixels, where it stays sharp. */
  stamp(pen: Pen, identity: readonly unknown[], { x, y, width, height }: Box, draw: (pen: Pen) => void): void {
    const key = JSON.stringify([identity, width, height]);
    const kept = width * height > LARGEST_PART ? this.boards : this.parts;
    const known = kept.get(key);
    const sprite = known ?? drawn(width, height, draw);
    pen.drawImage(sprite, Math.round(x), Math.round(y));
    if (!known) kept.set(key, sprite);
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
    this.boards.clear();
    this.parts.clear();
  }
}
