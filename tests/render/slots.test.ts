import { createCanvas } from '@napi-rs/canvas';
import { expect, it, vi } from 'vitest';
import { drawSlots, SLOT, slotRows } from '../../src/render/panels/slots.js';

/** The words that are written for a row of slots, on the narrowest card that has any. */
function written(...names: (string | null)[]) {
  const pen = createCanvas(215, SLOT).getContext('2d');
  const fillText = vi.spyOn(pen, 'fillText');
  const items = names.map((name) => (name === null ? null : { icon: 'fire-axe', name }));
  const rows = slotRows(pen, [{ name: 'Items', items }], 215);
  for (const row of rows) drawSlots(pen, row, { x: 0, y: 0, width: 215, height: SLOT });
  return { rows: rows.length, names: fillText.mock.calls.map(([text]) => text) };
}

it('a name takes the room of the empty slots beside it', () => {
  expect(written('Baseball bat', null, null, null)).toEqual({ rows: 1, names: ['Baseball bat'] });
});

it('names that do not fit a row take another, and are not cut', () => {
  const names = ['Sawn-off shotgun', 'First aid kit', 'Gasoline', 'Flashlight'];
  expect(written(...names, null, null).names).toEqual(names);
});
