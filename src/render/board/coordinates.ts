import { columnName } from '../../engine/board/grid.js';
import { range } from '../../util/lists.js';
import { boxAround, clamp } from '../drawing/geometry.js';
import { write } from '../drawing/lettering.js';
import { fillBox } from '../drawing/pen.js';
import { MUTED, PANEL } from '../drawing/theme.js';
import type { View } from './view.js';

/** The room that coordinates take on each side of the board. */
export const GUTTER = 44;
/** The least distance between labels of one character, and of two. */
const PITCH = { narrow: 26, wide: 36, rows: 29 };

interface Label {
  readonly text: string;
  /** The middle of its column or row, in pixels. */
  readonly at: number;
}

/** Where squares are too small for a label each, every second or third has one. */
function labelsOf({ scene, box, shown, cell }: View): { columns: Label[]; rows: Label[] } {
  const pitch = columnName(shown.x + shown.width - 1).length > 1 ? PITCH.wide : PITCH.narrow;
  return {
    columns: range(shown.width)
      .filter((index) => (shown.x + index) % Math.ceil(pitch / cell) === 0)
      .map((index) => ({ text: columnName(shown.x + index), at: box.x + (index + 0.5) * cell })),
    rows: range(shown.height)
      .filter((index) => (scene.rows - shown.y - index - 1) % Math.ceil(PITCH.rows / cell) === 0)
      .map((index) => ({ text: String(scene.rows - shown.y - index), at: box.y + (index + 0.5) * cell })),
  };
}

/** Faint lines that lead the eye from the coordinates across whatever is off the board. */
export function drawGuides(view: View): void {
  const { pen, box } = view;
  const { columns, rows } = labelsOf(view);
  for (const { at } of columns) fillBox(pen, { ...box, x: Math.floor(at), width: 1 }, PANEL);
  for (const { at } of rows) fillBox(pen, { ...box, y: Math.floor(at), height: 1 }, PANEL);
}

/** On all four sides, with ticks if some are left out. */
export function drawCoordinates(view: View): void {
  const { pen, box, shown, cell } = view;
  const { columns, rows } = labelsOf(view);
  const style = { size: clamp(cell * 0.55, 25, 29), align: 'center', colour: '#e2d9c2' } as const;
  for (const outwards of [-1, 1]) {
    const y = outwards < 0 ? box.y : box.y + box.height;
    for (const { text, at } of columns) {
      write(pen, text, { x: at, y: y + outwards * 25 - 3 }, style);
      if (columns.length < shown.width) fillBox(pen, boxAround({ x: at, y: y + outwards * 6 }, 2, 7), MUTED);
    }
    const x = outwards < 0 ? box.x : box.x + box.width;
    for (const { text, at } of rows) {
      write(pen, text, { x: x + outwards * 26, y: at }, { ...style, within: GUTTER - 14 });
      if (rows.length < shown.height) fillBox(pen, boxAround({ x: x + outwards * 6, y: at }, 7, 2), MUTED);
    }
  }
}
