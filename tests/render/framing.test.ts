import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Aim } from '../../src/engine/aim.js';
import { pointOf, squareAt, squaresOf } from '../../src/engine/board/grid.js';
import type { Mark, Scene } from '../../src/engine/scene.js';
import { overlap } from '../../src/render/drawing/geometry.js';
import { fullnessOf } from '../../src/render/framing/action.js';
import { cellOf } from '../../src/render/framing/frame.js';
import { layoutOf } from '../../src/render/layout.js';
import type { Framing } from '../../src/render/picture.js';
import { difference, pixelsIn } from './pixels.js';
import { field, fullCard, survivor, zombie } from './scenes.js';

const arrivals = (...squares: string[]) => squares.map((at): Mark => ({ kind: 'arrived', at }));

function shows(scene: Scene, framing: Framing, square: string) {
  return overlap(layoutOf(scene, framing).shown, cellOf(scene, square)) === 1;
}

function isWhole(scene: Scene, framing: Framing) {
  const { shown, footer } = layoutOf(scene, framing);
  return shown.width === scene.columns && shown.height === scene.rows && !footer.overview;
}

describe('framing', () => {
  it('shows a small board whole, unless asked to zoom', () => {
    const scene = field(14, 14, { marks: arrivals('b2') });
    expect(isWhole(scene, 'action')).toBe(true);
    expect(shows(scene, { around: ['b2'] }, 'n14')).toBe(false);
  });

  it('closes in on the action of a large board', () => {
    const scene = field(48, 48, { marks: arrivals('c3', 'f7') });
    expect(layoutOf(scene, 'action').cell).toBeGreaterThan(50);
    expect(isWhole(scene, 'whole')).toBe(true);
  });

  it('shows all of a large board that has nothing on it', () => {
    expect(isWhole(field(48, 48), 'action')).toBe(true);
  });

  it('closes in on a death when things happened all over the board, and shows the rest beside it', () => {
    const marks: Mark[] = [...arrivals('a1', 'b2', 'av1'), { kind: 'removed', at: 'av48' }];
    const scene = field(48, 48, { marks });
    expect([shows(scene, 'action', 'av48'), shows(scene, 'action', 'a1')]).toEqual([true, false]);
    expect(layoutOf(scene, 'action').footer.overview).toBeGreaterThan(300);
  });

  it('leaves out the empty ground between a gun and its far target', () => {
    const army = squaresOf({ columns: 5, rows: 5 })
      .map(pointOf)
      .map(({ x, y }) => survivor(squareAt(x + 20, y + 20)));
    const marks = ['ak35', 'ai9', 'x9'].map((to): Mark => ({ kind: 'attack', from: 'w23', to }));
    const scene = field(48, 48, { tokens: [...army, zombie('ak35'), zombie('ai9'), zombie('x9')], marks });
    const { shown } = layoutOf(scene, 'action');
    expect(army.filter(({ at }) => !shows(scene, 'action', at))).toEqual([]);
    expect(fullnessOf(scene, shown)).toBeGreaterThan(0.6);
  });

  describe('on a small board that eight cards cramp', () => {
    const names = ['Ann', 'Ben', 'Cal', 'Dee', 'Eve', 'Fay', 'Gus', 'Hal'];
    const town = (aim?: Aim) =>
      field(12, 12, { tokens: [survivor('f6'), survivor('g6', 'Cal')], cards: names.map(fullCard), aim });
    const selected = [{ at: 'f6' }];

    it('keeps only the cards that bear on an aim, which gives the squares room', () => {
      const { footer, cell, shown } = layoutOf(town({ selected, targets: [{ at: 'g6' }] }), 'action');
      expect(footer.rows.flatMap(({ cards }) => cards.map(({ title }) => title))).toEqual(['Ann', 'Cal']);
      expect(cell).toBeGreaterThan(1.2 * layoutOf(town(), 'action').cell);
      expect(shown.width).toBe(12);
    });

    it('zooms to a short reach, and not to a long one', () => {
      expect(layoutOf(town({ selected, legal: ['d6', 'h6', 'f4', 'f8'] }), 'action').cell).toBeGreaterThanOrEqual(100);
      expect(isWhole(town({ selected, legal: ['a6', 'l6', 'f1', 'f12'] }), 'action')).toBe(true);
    });
  });

  it('closes in on the pieces when nothing happened', () => {
    const scene = field(48, 48, { tokens: [zombie('c40'), zombie('h44')] });
    expect(['c40', 'h44', 'x24'].map((square) => shows(scene, 'action', square))).toEqual([true, true, false]);
  });

  it('prefers the choices to what happened', () => {
    const scene = field(48, 48, { marks: arrivals('a1'), aim: { legal: ['ao40'] } });
    expect([shows(scene, 'action', 'ao40'), shows(scene, 'action', 'a1')]).toEqual([true, false]);
  });

  it('shows pieces beyond the frame on the overview', () => {
    const scene = field(48, 48, { marks: arrivals('c3') });
    const { height, footer } = layoutOf(scene, 'action');
    const below = { x: 0, y: height - footer.height, width: 1000, height: footer.height };
    const withZombie = pixelsIn({ ...scene, tokens: [zombie('at45')] }, below, 'action');
    expect(difference(pixelsIn(scene, below, 'action'), withZombie)).toBeGreaterThan(0);
  });

  it('never leaves out a square that was asked for, or runs off the board or the picture', () => {
    const side = fc.integer({ min: 1, max: 60 });
    const spots = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 3 });
    const property = fc.property(side, side, spots, fc.boolean(), (columns, rows, picked, zoom) => {
      const around = picked.map(([x, y]) => squareAt(x % columns, y % rows));
      const scene = field(columns, rows, zoom ? {} : { aim: { selected: around.map((at) => ({ at })) } });
      const framing = zoom ? { around } : 'action';
      const { shown, box, height } = layoutOf(scene, framing);
      expect(around.filter((square) => !shows(scene, framing, square))).toEqual([]);
      expect(overlap(shown, { x: 0, y: 0, width: columns, height: rows })).toBe(shown.width * shown.height);
      expect(overlap(box, { x: 0, y: 0, width: 1000, height })).toBe(box.width * box.height);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
