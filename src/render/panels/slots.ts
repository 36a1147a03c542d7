// The things that a card's owner carries. Each takes the room that its name needs, and empty slots what is left.

import type { Card } from '../../engine/scene.js';
import { sum } from '../../util/lists.js';
import { capitalised } from '../../util/words.js';
import { type Box, moved } from '../drawing/geometry.js';
import { widthOf, write } from '../drawing/lettering.js';
import { fill, type Pen, stroke, traceBox } from '../drawing/pen.js';
import { INK, RULE, shade } from '../drawing/theme.js';
import { drawIcon } from '../icons.js';

export const SLOT = 31;
const GAP = 4;
const PADDING = 5;
const ICON = 27;
const LEAST_EMPTY = 12;
const NAME = { size: 20, colour: INK };

type Slots = NonNullable<Card['slots']>;
type Item = Slots[number]['items'][number];

interface Slot {
  readonly item: Item;
  readonly icon: boolean;
  /** The least, with the gap after it. */
  readonly width: number;
}

function slotOf(pen: Pen, item: Item, icon: boolean): Slot {
  const content = item ? widthOf(pen, capitalised(item.name), NAME) + 2 * PADDING + (icon ? ICON : 0) : LEAST_EMPTY;
  return { item, icon, width: Math.ceil(content) + GAP };
}

function lengthOf(row: readonly Slot[]): number {
  return sum(row.map(({ width }) => width)) - GAP;
}

function wrapped(slots: readonly Slot[], room: number): Slot[][] {
  const rows: Slot[][] = [];
  for (const slot of slots) {
    const last = rows.at(-1);
    if (last && lengthOf([...last, slot]) <= room) last.push(slot);
    else rows.push([slot]);
  }
  return rows;
}

/** Names are never cut to save a row. Icons are left out if that saves one. */
export function slotRows(pen: Pen, slots: Slots, room: number): Slot[][] {
  return slots.flatMap(({ items }) => {
    const rowsWith = (icon: boolean): Slot[][] =>
      wrapped(
        items.map((item) => slotOf(pen, item, icon)),
        room,
      );
    const [pictured, plain] = [rowsWith(true), rowsWith(false)];
    return plain.length < pictured.length ? plain : pictured;
  });
}

export function drawSlots(pen: Pen, slots: readonly Slot[], row: Box): void {
  const spare = (row.width - lengthOf(slots)) / slots.length;
  let { x } = row;
  for (const { item, icon, width } of slots) {
    const box = { x, y: row.y + 1, width: width + spare - GAP, height: row.height - 4 };
    x += width + spare;
    traceBox(pen, box, 4);
    fill(pen, item ? '#e6dcc3' : shade(0.35));
    if (!item) {
      stroke(pen, RULE, 1, [4, 3]);
      continue;
    }
    const indent = PADDING + (icon ? ICON : 0);
    if (icon) drawIcon(pen, item.icon, moved(box, 16, box.height / 2), { size: 24, paint: INK });
    write(pen, capitalised(item.name), moved(box, indent, box.height / 2), { ...NAME, within: box.width - indent - 2 });
  }
}
