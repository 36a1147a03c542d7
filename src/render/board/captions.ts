import { leastBy } from '../../engine/lists.js';
import type { Place } from '../../engine/scene.js';
import {
  type Box,
  boxAround,
  centreOf,
  clamp,
  grown,
  intersection,
  moved,
  overlap,
  spanning,
} from '../drawing/geometry.js';
import { widthOf, write } from '../drawing/lettering.js';
import { fill, stroke, traceBox } from '../drawing/pen.js';
import { BONE, HUES, light, shade } from '../drawing/theme.js';
import type { Stage } from './stage.js';
import { boxOf, middleOf } from './view.js';

/** How much a caption may hide, in weighted square pixels, before it drops its name and shows only its note. */
const NAME_WORTH = 300;
/** In a place that it surrounds, a caption would be taken for that place's. */
const MISLEADING = 8;

function areaOf(stage: Stage, { from, to }: Place): Box {
  return spanning([boxOf(stage, from), boxOf(stage, to)]);
}

function placesWithin(stage: Stage, outer: Box): Box[] {
  return stage.scene.places
    .filter(({ captionAt }) => captionAt)
    .map((place) => areaOf(stage, place))
    .filter((box) => overlap(box, outer) === overlap(box, box) && overlap(box, box) < overlap(outer, outer));
}

/** A place's name and note. It stays in the part of the place that is shown, and steps aside for all else. */
export function drawCaption(stage: Stage, place: Place): void {
  const { name, captionAt, note, alert } = place;
  if (!captionAt) return;
  const { pen, cell, space } = stage;
  const whole = spanning([areaOf(stage, place), boxOf(stage, captionAt)]);
  const room = intersection(whole, stage.box);
  if (room.width < Math.min(whole.width, 100) || room.height < Math.min(whole.height, 50)) return;

  const size = clamp(cell * 0.5, 20, 24);
  const [padding, height] = [size * 0.27, size * 1.12];
  const noteStyle = { size, within: 120, align: 'center' } as const;
  const noteWidth = note ? widthOf(pen, note, noteStyle) + 2 * padding : 0;
  const within = Math.max(room.width - 10 - noteWidth - 2 * padding, 70);
  const nameStyle = { size: size * 0.86, within, colour: '#e2d9c2' };
  const nameWidth = widthOf(pen, name.toUpperCase(), nameStyle) + 2 * padding;
  const inner = placesWithin(stage, whole).map((box) => ({ box, weight: MISLEADING }));
  const search = { reach: { x: room.width, y: room.height }, within: grown(room, -4), avoid: inner };
  const spots = (note ? [nameWidth, 0] : [nameWidth]).map((named) => ({
    named,
    ...space.clearest(boxAround(middleOf(stage, captionAt), named + noteWidth, height), search),
  }));
  const best = leastBy(spots, ({ named, hidden }) => hidden + (named > 0 ? 0 : NAME_WORTH));
  if (!best || inner.some(({ box }) => overlap(box, best.box) > height * height)) return;
  const { box, named } = best;
  space.take(box, 3);

  traceBox(pen, box, 4);
  fill(pen, alert ? HUES.red.deep : shade(0.62));
  stroke(pen, alert ? HUES.red.bright : light(0.16), 1.5);
  if (named > 0) write(pen, name.toUpperCase(), moved(box, padding, height / 2), nameStyle);
  if (!note) return;
  const tab = { ...moved(box, named, 0), width: noteWidth };
  traceBox(pen, tab, 4);
  fill(pen, alert ? HUES.red.mid : shade(0.75));
  write(pen, note, centreOf(tab), { ...noteStyle, colour: BONE });
}
