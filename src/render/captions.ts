import type { Place } from '../engine/scene.js';
import type { Stage } from './arrows.js';
import { boxAround, centreOf, clamp, grown, intersection, moved, spanning } from './geometry.js';
import { widthOf, write } from './lettering.js';
import { fill, stroke, traceBox } from './pen.js';
import { BONE, GOLD, HUES, INK, light, shade } from './theme.js';
import { boxOf, middleOf } from './view.js';

/** A place's name and note. It stays in the part of the place that is shown, and steps aside for tokens. */
export function drawCaption(stage: Stage, { name, from, to, captionAt, note, alert }: Place): void {
  if (!captionAt) return;
  const { pen, cell, space } = stage;
  const whole = spanning([from, to, captionAt].map((square) => boxOf(stage, square)));
  const room = intersection(whole, stage.box);
  if (room.width < Math.min(whole.width, 100) || room.height < Math.min(whole.height, 50)) return;

  const size = clamp(cell * 0.45, 21, 24);
  const padding = size * 0.3;
  const noteStyle = { size, within: 120, colour: alert ? BONE : INK, align: 'center' } as const;
  const noteWidth = note ? widthOf(pen, note, noteStyle) + 2 * padding : 0;
  const nameStyle = { size: size * 0.9, within: Math.max(room.width - 12, 110) - noteWidth - 2 * padding };
  const nameWidth = widthOf(pen, name.toUpperCase(), nameStyle) + 2 * padding;
  const wanted = boxAround(middleOf(stage, captionAt), nameWidth + noteWidth, size * 1.25);
  const reach = { x: Math.min(room.width / 2, 200), y: Math.min(room.height, 200) };
  const box = space.find(wanted, reach, grown(room, wanted.height * 0.4));

  traceBox(pen, box, 4);
  fill(pen, alert ? HUES.red.deep : shade(0.72));
  stroke(pen, alert ? HUES.red.bright : light(0.3), 1.5);
  write(pen, name.toUpperCase(), moved(box, padding, box.height / 2), nameStyle);
  if (!note) return;
  const tab = { ...moved(box, nameWidth, 0), width: noteWidth };
  traceBox(pen, tab, 4);
  fill(pen, alert ? HUES.red.mid : GOLD);
  write(pen, note, centreOf(tab), noteStyle);
}
