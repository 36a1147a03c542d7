import type { Layers, MarkOf, Stage } from '../board/view.js';
import { boxOf, middleOf } from '../board/view.js';
import { along, angleOf, centreOf, clamp, distance, grown, moved } from '../drawing/geometry.js';
import { fill, outlined, stroke, traceBox, traceCircle, traceLine } from '../drawing/pen.js';
import { BONE, faded, GOLD, INK, shade } from '../drawing/theme.js';
import { drawPlate, plateAround } from '../tokens/token.js';

/** Squares under this size are smaller than a label, which may then move aside, joined to its square by a line. */
const LEAST_CELL = 33;
/** From this size a square has room for both a label and the head of an arrow. */
const ROOMY_CELL = 100;

function numbered(stage: Stage, { at }: MarkOf<'choice'>, text: string): () => void {
  const { pen, cell, occupied, space, scene } = stage;
  const middle = middleOf(stage, at);
  const pointedAt = scene.marks.some((mark) => mark.kind === 'way' && mark.squares.at(-1) === at);
  const taken = occupied.has(at) || (pointedAt && cell >= ROOMY_CELL);
  const style = { size: clamp(cell * (taken ? 0.28 : 0.5), 24, 38), within: Math.max(cell * 0.8, 110) };
  const wanted = plateAround(pen, text, taken ? moved(middle, -cell * 0.34, -cell * 0.34) : middle, style);
  const cramped = cell < LEAST_CELL || wanted.width > cell;
  const spot = centreOf(space.claim(wanted, cramped ? { x: 40, y: 40 } : { x: 0, y: 0 }));
  return () => {
    if (distance(spot, middle) > cell * 0.6) {
      traceLine(pen, [spot, along(middle, angleOf(middle, spot), taken ? cell * 0.4 : 0)]);
      stroke(pen, INK, 5);
      stroke(pen, GOLD, 2.5);
    }
    drawPlate(pen, text, spot, { ...style, paint: GOLD, colour: INK });
  };
}

/** A lit square, with its number or else a dot. */
export function choice(stage: Stage, mark: MarkOf<'choice'>): Layers {
  const { pen, cell, occupied } = stage;
  const { at, label } = mark;
  const colour = label ? GOLD : BONE;
  const under = (): void => {
    traceBox(pen, grown(boxOf(stage, at), -clamp(cell * 0.06, 1, 6)), cell * 0.1);
    fill(pen, faded(colour, label ? 0.2 : 0.12));
    stroke(pen, faded(colour, label ? 0.9 : 0.45), clamp(cell * 0.03, 1.5, 3));
    if (label || occupied.has(at)) return;
    traceCircle(pen, middleOf(stage, at), clamp(cell * 0.08, 2, 9));
    outlined(pen, BONE, shade(0.7), 1.5);
  };
  return { under, label: label ? numbered(stage, mark, label) : undefined };
}
