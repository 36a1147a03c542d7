import { range } from '../../util/lists.js';
import { noise } from '../drawing/geometry.js';
import { write } from '../drawing/lettering.js';
import { fill, fillBox, glow, gradient, type Pen, traceCircle, tracePolygon } from '../drawing/pen.js';
import type { Sprites } from '../drawing/sprites.js';
import { faded, GOLD, NIGHT, WIDTH } from '../drawing/theme.js';
import { drawIcon } from '../icons.js';

export const HEADER = 78;
const BAND = { x: 0, y: 0, width: WIDTH, height: HEADER };
const INSET = 26;
const HORIZON = HEADER - 7;
const MOON = { x: 590, y: 44 };

/** Icon, distance from the moon, and height. */
const SKYLINE = [
  ['dead-wood', -92, 58],
  ['tombstone', -52, 22],
  ['shambling-zombie', -2, 54],
  ['shambling-zombie', 48, 40],
  ['raise-zombie', 88, 27],
] as const;

function drawDusk(pen: Pen): void {
  fillBox(pen, BAND, gradient(pen, 0, HEADER, ['#160d14', '#3d1218', '#7d2219']));
  glow(pen, MOON, 190, faded('#ff8a3c', 0.5), faded('#ff8a3c', 0));
  traceCircle(pen, MOON, 33);
  fill(pen, '#f8d9a0');
  for (const [icon, offset, size] of SKYLINE) {
    drawIcon(pen, icon, { x: MOON.x + offset, y: HORIZON + 3 - size / 2 }, { size, paint: NIGHT });
  }
  const grass = range(WIDTH / 4 + 1).map((index) => ({
    x: index * 4,
    y: HORIZON + 2 * Math.sin(index / 14) - (index % 2) * noise(index, 0) * 7,
  }));
  tracePolygon(pen, [{ x: 0, y: HEADER }, ...grass, { x: WIDTH, y: HEADER }]);
  fill(pen, NIGHT);
}

export function drawHeader(pen: Pen, sprites: Sprites, title: string, status: string): void {
  sprites.parts.stamp(pen, ['dusk'], BAND, drawDusk);
  write(pen, title.toUpperCase(), { x: INSET, y: 35 }, { size: 42, within: 450, outline: 2 });
  write(
    pen,
    status.toUpperCase(),
    { x: WIDTH - INSET, y: 35 },
    { size: 30, colour: GOLD, align: 'right', within: 285, outline: 2 },
  );
}
