import { columnName } from '../engine/grid.js';
import { range } from '../engine/lists.js';
import { boxAround, clamp } from './geometry.js';
import { write } from './lettering.js';
import { fillBox } from './pen.js';
import { MUTED } from './theme.js';
import type { View } from './view.js';

/** The room that coordinates take on each side of the board. */
export const GUTTER = 44;
const LEAST_PITCH = 30;

/** On all four sides. Where squares are too small for a label each, every second or third has one, and a tick. */
export function drawCoordinates({ pen, scene, box, shown, cell }: View): void {
  const every = Math.ceil(LEAST_PITCH / cell);
  const style = { size: clamp(cell * 0.55, 25, 29), align: 'center', colour: '#e2d9c2' } as const;
  for (const index of range(shown.width).filter((column) => (shown.x + column) % every === 0)) {
    const x = box.x + (index + 0.5) * cell;
    for (const [y, outwards] of [
      [box.y, -1],
      [box.y + box.height, 1],
    ] as const) {
      write(pen, columnName(shown.x + index), { x, y: y + outwards * 25 - 3 }, style);
      if (every > 1) fillBox(pen, boxAround({ x, y: y + outwards * 6 }, 2, 7), MUTED);
    }
  }
  for (const index of range(shown.height)) {
    const row = scene.rows - shown.y - index;
    if ((row - 1) % every !== 0) continue;
    const y = box.y + (index + 0.5) * cell;
    for (const [x, outwards] of [
      [box.x, -1],
      [box.x + box.width, 1],
    ] as const) {
      write(pen, String(row), { x: x + outwards * 25, y }, { ...style, within: GUTTER - 12 });
      if (every > 1) fillBox(pen, boxAround({ x: x + outwards * 6, y }, 7, 2), MUTED);
    }
  }
}
