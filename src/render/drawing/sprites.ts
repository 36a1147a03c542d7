import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { must } from '../../util/result.js';
import type { Box } from './geometry.js';
import { free, type Paint, type Pen } from './pen.js';

const MEGABYTE = 1024 * 1024;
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

/** Past its room, the least recently used sprites are dropped. */
class Shelf {
  private readonly kept: LRUCache<string, Canvas>;

  constructor(megabytes: number) {
    this.kept = new LRUCache({ maxSize: megabytes * MEGABYTE, sizeCalculation: bytesOf, dispose: free });
  }

  /** Puts a sprite on whole pixels, where it stays sharp. */
  stamp(pen: Pen, identity: readonly unknown[], { x, y, width, height }: Box, draw: (pen: Pen) => void): void {
    const key = JSON.stringify([identity, width, height]);
    const known = this.kept.get(key);
    const sprite = known ?? drawn(width, height, draw);
    pen.drawImage(sprite, Math.round(x), Math.round(y));
    if (!known) this.kept.set(key, sprite);
  }

  clear(): void {
    this.kept.clear();
  }
}

/** How many megabytes of each kind are kept. */
export type Room = Readonly<Record<'boards' | 'parts' | 'states' | 'patterns', number>>;

/**
 * A cache of pictures that are drawn once and used often. The kinds are kept apart, so that what is large or changes
 * often cannot push out the rest. An `identity` holds everything, other than the size, that its `draw` depends on.
 */
export class Sprites {
  /** The ground of a board, or of a part of one. */
  readonly boards: Shelf;
  /** What looks the same in every game of its kind: figures, doors, litter. */
  readonly parts: Shelf;
  /** What changes with play: cards, counts and meters. */
  readonly states: Shelf;
  private readonly patterns: LRUCache<string, Exclude<Paint, string>>;

  constructor(room: Room) {
    this.boards = new Shelf(room.boards);
    this.parts = new Shelf(room.parts);
    this.states = new Shelf(room.states);
    this.patterns = new LRUCache({ maxSize: room.patterns * MEGABYTE });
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
    for (const shelf of [this.boards, this.parts, this.states]) shelf.clear();
  }
}
