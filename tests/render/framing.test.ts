import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { squareAt } from '../../src/engine/board/grid.js';
import type { Mark, Scene } from '../../src/engine/scene.js';
import { overlap } from '../../src/render/drawing/geometry.js';
import { cellOf } from '../../src/render/framing.js';
import { layoutOf } from '../../src/render/paint.js';
import type { Framing } from '../../src/render/picture.js';
import { difference, pixelsIn } from './pixels.js';
import { field, zombie } from './scenes.js';

const arrivals = (...squares: string[]) => squares.map((at): Mark => ({ kind: 'arrived', at }));

function shows(scene: Scene, framing: Framing, square: string) {
  return overlap(layoutOf(scene, framing).frame.shown, cellOf(scene, square)) === 1;
}

function isWhole(scene: Scene, framing: Framing) {
  const { frame, footer } = layoutOf(scene, framing);
  return frame.shown.width === scene.columns && frame.shown.height === scene.rows && !footer.overview;
}

describe('framing', () => {
  it('shows a small board whole, unless asked to zoom', () => {
    const scene = field(14, 14, { marks: arrivals('b2') });
    expect(isWhole(scene, 'action')).toBe(true);
    expect(shows(scene, { around: ['b2'] }, 'n14')).toBe(false);
  });

  it('closes in on the action of a large board', () => {
    const scene = field(48, 48, { marks: arrivals('c3', 'f7') });
    expect(layoutOf(scene, 'action').frame.cell).toBeGreaterThan(50);
    expect(isWhole(scene, 'whole')).toBe(true);
  });

  it('shows all of a large board when nothing happened, or things happened all over it', () => {
    expect(isWhole(field(48, 48), 'action')).toBe(true);
    expect(isWhole(field(48, 48, { marks: arrivals('a1', 'av48') }), 'action')).toBe(true);
  });

  it('prefers the choices to what happened', () => {
    const scene = field(48, 48, { marks: [...arrivals('a1'), { kind: 'choice', at: 'ao40', label: '1' }] });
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
      const scene = field(columns, rows, { marks: arrivals(...around) });
      const framing = zoom ? { around } : 'action';
      const { frame, box, height } = layoutOf(scene, framing);
      expect(around.filter((square) => !shows(scene, framing, square))).toEqual([]);
      expect(overlap(frame.shown, { x: 0, y: 0, width: columns, height: rows })).toBe(
        frame.shown.width * frame.shown.height,
      );
      expect(overlap(box, { x: 0, y: 0, width: 1000, height })).toBe(box.width * box.height);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
