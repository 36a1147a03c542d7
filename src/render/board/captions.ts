import type { Place } from '../../engine/scene.js';
import { leastBy } from '../../util/lists.js';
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
import { fill, outlined, stroke, traceBox } from '../drawing/pen.js';
import { BONE, HUES, INK, light, NIGHT, shade } from '../drawing/theme.js';
import { AIMED_SIZE } from '../tokens/placement.js';
import type { Stage } from './view.js';
import { boxOf, isShown, middleOf } from './view.js';

/** How much a caption may hide, in weighted square pixels, before it drops its name and shows only its note. */
const NAME_WORTH = 300;
/** The penalty for putting a caption inside a smaller place, where it would be read as that place's name. */
const MISLEADING = 8;
/** How much a minor banner may hide. */
const MINOR_WORTH = 900;
/** The least size of a square in a close view. */
const CLOSE = 30;

function areaOf(stage: Stage, { from, to }: Place): Box {
  return spanning([boxOf(stage, from), boxOf(stage, to)]);
}

function placesWithin(stage: Stage, outer: Box): Box[] {
  return stage.scene.places
    .filter(({ captionAt, faction }) => captionAt && !faction)
    .map((place) => areaOf(stage, place))
    .filter((box) => overlap(box, outer) === overlap(box, box) && overlap(box, box) < overlap(outer, outer));
}

/** A place's name and note. It stays in the part of the place that is shown, where it hides the least. */
export function drawCaption(stage: Stage, place: Place): void {
  const { name, captionAt, note, alert } = place;
  if (!captionAt) return;
  const { pen, cell, space } = stage;
  const whole = spanning([areaOf(stage, place), boxOf(stage, captionAt)]);
  const room = intersection(whole, stage.box);
  if (room.width < Math.min(whole.width, 100) || room.height < Math.min(whole.height, 50)) return;

  const size = clamp(cell * 0.55, 20, 27);
  const [padding, height] = [size * 0.27, size * 1.12];
  const noteStyle = { size, within: 120, align: 'center' } as const;
  const noteWidth = note ? widthOf(pen, note, noteStyle) + 2 * padding : 0;
  const within = Math.max(room.width - 10 - noteWidth - 2 * padding, 70);
  const nameStyle = { size: size * 0.86, within, colour: '#e2d9c2' };
  const nameWidth = widthOf(pen, name.toUpperCase(), nameStyle) + 2 * padding;
  // The edge of a place that lies mostly beyond the frame needs no caption, least of all a cut one.
  if (room.width < whole.width && widthOf(pen, name.toUpperCase(), { size: nameStyle.size }) > within * 1.2) return;
  const inner = placesWithin(stage, whole).map((box) => ({ box, weight: MISLEADING }));
  const search = { reach: { x: room.width, y: room.height }, within: grown(room, -4), avoid: inner, clear: true };
  const spots = (note ? [nameWidth, 0] : [nameWidth]).map((named) => ({
    named,
    ...space.clearest(boxAround(middleOf(stage, captionAt), named + noteWidth, height), search),
  }));
  const best = leastBy(spots, ({ named, hidden }) => hidden + (named > 0 ? 0 : NAME_WORTH));
  if (!best || best.hidden === Infinity || inner.some(({ box }) => overlap(box, best.box) > height * height)) return;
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

/** The name by which orders refer to a group of pieces, such as a squad. With no room beside them it lies over them, unless it is minor. */
export function drawBanner(stage: Stage, place: Place): void {
  const { name, note, captionAt, faction, minor } = place;
  const { pen, scene, cell, space } = stage;
  const colour = scene.factions[faction ?? '']?.colour;
  if (!colour || !captionAt || !isShown(stage, captionAt) || (minor && cell < CLOSE)) return;
  const nameStyle = { size: minor ? 23 : 27, within: 150 };
  const noteStyle = { size: 21, within: 170, colour: HUES[colour].bright };
  const nameWidth = widthOf(pen, name, nameStyle) + 12;
  const width = nameWidth + (note ? widthOf(pen, note, noteStyle) + 5 : 0);
  const wanted = boxAround(middleOf(stage, captionAt), width, nameStyle.size + 6);
  // A piece that is aimed at spills over a small square.
  const spill = Math.max(0, AIMED_SIZE - cell);
  const within = intersection(
    grown(areaOf(stage, place), Math.max(wanted.height + 6, width / 2 - cell / 2) + spill),
    stage.box,
  );
  const box = space.claimClear(
    wanted,
    { reach: { x: within.width, y: within.height }, within },
    minor ? MINOR_WORTH : Infinity,
  );
  if (!box) return;
  traceBox(pen, box, 5);
  outlined(pen, NIGHT, INK, 2.5);
  stroke(pen, HUES[colour].bright, 2);
  write(pen, name, moved(box, 6, box.height / 2), nameStyle);
  if (note) write(pen, note, moved(box, nameWidth - 1, box.height / 2 + 2), noteStyle);
}
