import type { Point } from '../../engine/board/grid.js';
import type { Ground } from '../../engine/scene.js';
import { leastBy, range, unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import type { DrawContext } from '../board/view.js';
import { along, clamp, moved, noise } from '../drawing/geometry.js';
import {
  fill,
  fillBox,
  fillBoxes,
  type Paint,
  type Pen,
  stroke,
  traceCircle,
  traceLine,
  tracePolygon,
} from '../drawing/pen.js';
import { faded, light, shade } from '../drawing/theme.js';

type Look = Ground['look'];

/** About how many pixels wide a texture is. It holds a whole number of squares, and repeats without a seam. */
const TEXTURE_WIDTH = { laid: 240, grown: 400 };

export const GROUND_COLOURS: Readonly<Record<Look, string>> = {
  grass: '#3d5a3a',
  dirt: '#76603f',
  street: '#4b5059',
  paving: '#75756f',
  wood: '#7a583a',
  tile: '#74827f',
  carpet: '#6d4650',
  rubble: '#615b54',
  water: '#27586f',
  landing: '#4d565a',
  roof: '#3d3234',
  forest: '#22392a',
};

/** The square canvas on which a texture is drawn. */
interface Surface {
  readonly pen: Pen;
  readonly side: number;
  readonly cell: number;
  /** The size of a pebble or a blade of grass, which grows more slowly than the squares do. */
  readonly grain: number;
}

/**
 * Scatters copies of a thing about `spacing` grains apart. One near an edge is repeated at the opposite edge, so that the
 * texture tiles. Each gets a `seed` from 0 to 1, by which to vary its look.
 */
function scatter({ side, grain }: Surface, spacing: number, draw: (at: Point, seed: number) => void): void {
  const reach = grain * Math.min(8, spacing * 1.1);
  const copies = (at: number): number[] => [0, ...(at < reach ? [side] : at > side - reach ? [-side] : [])];
  for (const index of range(Math.ceil((side / grain / spacing) ** 2))) {
    const at = { x: noise(index, spacing) * side, y: noise(spacing + 7, index) * side };
    for (const x of copies(at.x)) {
      for (const y of copies(at.y)) draw(moved(at, x, y), noise(index, index + spacing));
    }
  }
}

function blob(at: Point, radius: number, corners: number, seed: number): Point[] {
  return range(corners).map((corner) =>
    along(at, (corner / corners + seed) * 2 * Math.PI, radius * (0.65 + 0.5 * noise(corner, seed))),
  );
}

/** Patches in a few solid tones, which cost far fewer bytes than see-through ones. */
function mottle(surface: Surface, tones: readonly string[]): void {
  scatter(surface, 7, (at, seed) => {
    tracePolygon(surface.pen, blob(at, surface.grain * (2.5 + 4 * noise(seed, 1)), 17, seed));
    fill(surface.pen, must(tones[Math.floor(seed * tones.length)]));
  });
}

function stones(surface: Surface, spacing: number, size: number, colours: readonly string[]): void {
  const { pen, grain } = surface;
  scatter(surface, spacing, (at, seed) => {
    const radius = grain * size * (0.4 + noise(seed, 2));
    tracePolygon(pen, blob(moved(at, radius * 0.2, radius * 0.35), radius, 6, seed));
    fill(pen, shade(0.28));
    tracePolygon(pen, blob(at, radius, 6, seed));
    fill(pen, must(colours[Math.floor(seed * colours.length)]));
  });
}

function cracks(surface: Surface, spacing: number): void {
  scatter(surface, spacing, (at, seed) => {
    const bends = range(6).map((step) => along(at, seed * 7 + noise(step, seed) * 0.7, step * surface.grain * 0.9));
    traceLine(surface.pen, bends);
    stroke(surface.pen, shade(0.25), 1.2);
  });
}

/** Slabs or planks, about `height` pixels high and `length` times as long, each in its own tone. */
function brickwork(
  { pen, side, cell }: Surface,
  height: number,
  length: number,
  tone: (x: number, y: number) => string,
): void {
  const rows = (side / cell) * Math.max(1, Math.round(cell / height));
  const columns = Math.max(1, Math.round(rows / length));
  const slabs = range(rows).flatMap((row) => {
    const [top, bottom] = [Math.round((row * side) / rows), Math.round(((row + 1) * side) / rows)];
    const offset = length > 1 ? noise(row, 3) : 0;
    const leftOf = (column: number): number => Math.round(((column - 1 + offset) * side) / columns);
    return range(columns + 1).map((column) => {
      const slab = { x: leftOf(column), y: top, width: leftOf(column + 1) - leftOf(column), height: bottom - top };
      fillBox(pen, slab, tone((column - 1 + columns) % columns, row));
      return slab;
    });
  });
  const tops = unique(slabs.map(({ y }) => y)).map((y) => ({ x: 0, y, width: side, height: 1 }));
  fillBoxes(pen, [...tops, ...slabs.map((slab) => ({ ...slab, width: 1 }))], shade(0.22));
  fillBoxes(
    pen,
    tops.map((top) => moved(top, 0, 1)),
    light(0.07),
  );
}

function weathered(x: number, y: number): string {
  return shade(noise(x, y) * 0.17);
}

const TEXTURES: Readonly<Record<Look, (surface: Surface) => void>> = {
  grass(surface) {
    const { pen, grain } = surface;
    mottle(surface, ['#415e3b', '#3a5639']);
    scatter(surface, surface.cell < 30 ? 9 : 4.2, (at, seed) => {
      for (const blade of [-1, 0, 1]) {
        const root = moved(at, blade * grain * 0.25, 0);
        const tip = along(root, -1.7 + blade * 0.5 + seed * 0.4, grain * (1.15 - Math.abs(blade) * 0.3));
        tracePolygon(pen, [moved(root, -grain * 0.13, 0), tip, moved(root, grain * 0.13, 0)]);
        fill(pen, seed < 0.5 ? '#5f7f4a' : '#2c452f');
      }
    });
  },
  forest(surface) {
    const { pen, grain } = surface;
    scatter(surface, 3.4, (at, seed) => {
      for (const [layer, tone] of ['#15261d', '#2f5636', '#3f6d3f', '#56864a'].entries()) {
        const radius = grain * (2 + seed) * (1 - layer * 0.22);
        tracePolygon(pen, blob(moved(at, -layer * grain * 0.2, -layer * grain * 0.25), radius, 15, seed));
        fill(pen, tone);
      }
    });
  },
  dirt(surface) {
    mottle(surface, ['#7b6543', '#705b3c']);
    stones(surface, 4, 0.28, ['#8d7853', '#857a68', '#67533a']);
  },
  street(surface) {
    mottle(surface, ['#4e535c', '#484d56']);
    stones(surface, 4.5, 0.13, ['#656b74']);
    cracks(surface, 14);
  },
  paving(surface) {
    brickwork(surface, 38, 1, weathered);
    cracks(surface, 15);
  },
  wood: (surface) => brickwork(surface, surface.grain * 1.7, 7, weathered),
  tile(surface) {
    brickwork(surface, 30, 1, (x, y) => shade(((x + y) % 2) * 0.13 + noise(x, y) * 0.05));
    cracks(surface, 22);
  },
  carpet(surface) {
    const { pen, side, cell } = surface;
    const step = cell / Math.max(1, Math.round(cell / 30));
    for (const index of range(Math.round(side / step) ** 2)) {
      const across = Math.round(side / step);
      const at = { x: ((index % across) + 0.5) * step, y: (Math.floor(index / across) + 0.5) * step };
      tracePolygon(
        pen,
        range(4).map((corner) => along(at, (corner * Math.PI) / 2, step / 2)),
      );
      fill(pen, shade(0.1));
      traceCircle(pen, at, step * 0.09);
      fill(pen, faded('#e8c27a', 0.2));
    }
  },
  rubble(surface) {
    mottle(surface, ['#676159', '#5a544e']);
    stones(surface, 1.9, 0.65, ['#7d776e', '#8f887c', '#6c665f', '#84604c']);
  },
  water(surface) {
    const { pen, grain } = surface;
    mottle(surface, ['#2a5d75', '#25536a']);
    scatter(surface, 3.6, (at) => {
      traceLine(
        pen,
        range(13).map((step) => moved(at, step * grain * 0.2, Math.sin(step) * grain * 0.14)),
      );
      stroke(pen, faded('#bfe8ff', 0.22), 1.5);
    });
  },
  roof: (surface) => brickwork(surface, surface.grain * 1.5, 1.5, (x, y) => shade(noise(x, y) * 0.3)),
  landing(surface) {
    mottle(surface, ['#50595d', '#4a5357']);
    cracks(surface, 18);
  },
};

/** These are laid in step with the squares. */
const LAID: readonly Look[] = ['paving', 'wood', 'tile', 'carpet', 'roof'];
/** The others are drawn for the nearest of a few sizes of square, since each is slow to draw and large to keep. */
const GROWN_FOR = [24, 50, 66, 100];

/** A tile of about `width` pixels. The larger it is, the less it is seen to repeat, and the longer it takes to draw. */
export function textureOf(context: DrawContext, look: Look, squareSize: number, width?: number): Paint {
  const kind = LAID.includes(look) ? 'laid' : 'grown';
  const cell = kind === 'laid' ? squareSize : must(leastBy(GROWN_FOR, (size) => Math.abs(size - squareSize)));
  const side = cell * 2 * Math.max(1, Math.round((width ?? TEXTURE_WIDTH[kind]) / cell / 2));
  return context.sprites.tiled(context.pen, ['swatch', look, cell], side, (pen) => {
    fillBox(pen, { x: 0, y: 0, width: side, height: side }, GROUND_COLOURS[look]);
    TEXTURES[look]({ pen, side, cell, grain: clamp(cell / 9, 5.5, 10) });
  });
}
