import type { Point } from '../../engine/grid.js';
import type { Colour } from '../../engine/scene.js';
import type { Layers, Of, Stage } from '../board/stage.js';
import { middleOf } from '../board/view.js';
import { boxAround, centreOf, clamp, moved, noise, ORIGIN } from '../drawing/geometry.js';
import { write } from '../drawing/lettering.js';
import { fill, outlined, type Pen, placed, stroke, traceBox, traceCircle, traceLine } from '../drawing/pen.js';
import { BONE, HUES, INK, shade } from '../drawing/theme.js';

const MOST_DICE = 8;
/** Each face's pips, as places in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function drawDie(pen: Pen, face: number | string, colour: Colour, at: Point, size: number): void {
  const pips = typeof face === 'number' ? PIPS[face - 1] : undefined;
  placed(pen, at, (noise(at.x, at.y) - 0.5) * 0.25, () => {
    traceBox(pen, boxAround({ x: 0, y: size * 0.09 }, size), size * 0.2);
    outlined(pen, HUES[colour].mid, INK, 2);
    traceBox(pen, boxAround(ORIGIN, size), size * 0.2);
    outlined(pen, HUES[colour].bright, shade(0.8), 1.5);
    if (!pips) write(pen, String(face), ORIGIN, { size: size * 0.7, colour: INK, align: 'center', within: size * 0.9 });
    for (const pip of pips ?? []) {
      traceCircle(pen, { x: ((pip % 3) - 1) * size * 0.27, y: (Math.floor(pip / 3) - 1) * size * 0.27 }, size * 0.105);
      fill(pen, INK);
    }
  });
}

/** A row of dice on the clearest ground near their square, on a thread from it. */
export function dice(stage: Stage, { at, faces, colour = 'white' }: Of<'dice'>): Layers {
  if (faces.length === 0) return {};
  const { pen, cell, space } = stage;
  const shown =
    faces.length > MOST_DICE ? [...faces.slice(0, MOST_DICE - 1), `+${faces.length - MOST_DICE + 1}`] : faces;
  const size = clamp(cell * 0.42, 27, 36);
  const pitch = size * 1.16;
  const middle = middleOf(stage, at);
  const wanted = boxAround(moved(middle, 0, -cell * 0.3), pitch * shown.length, pitch);
  const box = space.claim(wanted, { x: cell * 0.7 + wanted.width / 2, y: cell * 0.8 + pitch * 1.5 });
  return {
    under: () => {
      traceLine(pen, [middle, centreOf(box)]);
      stroke(pen, BONE, 2, [3, 4]);
    },
    label: () => {
      for (const [index, face] of shown.entries()) {
        drawDie(pen, face, colour, moved(box, (index + 0.5) * pitch, pitch / 2), size);
      }
    },
  };
}
