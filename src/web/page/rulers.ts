import { byId, el } from '../../browser/dom.js';
import { columnName, type Size } from '../../engine/board/grid.js';
import { range } from '../../util/lists.js';
import type { Camera } from './camera.js';

/** The least distance between two labels, in CSS pixels. */
const PITCH = 19;

/** The names of the columns and rows, which stay at the screen's edges wherever the board is. */
export function drawRulers({ seen, square }: Camera, { columns, rows }: Size): void {
  const every = Math.ceil(PITCH / square);
  const label = (text: string, side: 'left' | 'top', squares: number): HTMLElement => {
    const element = el('span', {}, text);
    element.style[side] = `${(squares + 0.5) * square}px`;
    return element;
  };
  const named = (count: number): number[] => range(count).filter((index) => index % every === 0);
  // Where the board does not fill the screen, they come in to meet it.
  byId('columns').style.top = `${Math.max(0, -seen.y * square - 4)}px`;
  byId('rows').style.left = `${Math.max(0, -seen.x * square - 4)}px`;
  byId('columns').replaceChildren(...named(columns).map((x) => label(columnName(x), 'left', x - seen.x)));
  byId('rows').replaceChildren(...named(rows).map((y) => label(String(y + 1), 'top', rows - 1 - y - seen.y)));
}
