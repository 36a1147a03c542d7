import { squaresMarked } from '../../engine/aim.js';
import type { Mark, Scene } from '../../engine/scene.js';
import { groupedBy, leastBy, range, sum } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { type Box, grown, intersection, overlap, spanning } from '../drawing/geometry.js';
import { CLOSE_CELL, capacityOf, cellOf, type Frame, frameAround, grownToHold, nearestTo, type Room } from './frame.js';

/** The sizes of square in a post's close-up, closest first. */
const CELLS = [CLOSE_CELL, 42];
/** Closer still, for when those would be mostly empty ground, as between a gun and its far target. */
const TIGHT_CELLS = [68, 80];
/** The share of a close-up that should be within the margin of a piece, a wall or something that happened. */
const FULL_ENOUGH = 2 / 3;
/** A closer view is taken if it keeps this share of what the widest holds. */
const ENOUGH = 0.85;

/** What a mark is worth, shared among its squares. A link lasts for turns, so it is no news. */
const WORTH: Readonly<Record<Mark['kind'], number>> = {
  removed: 12,
  attack: 12,
  wall: 12,
  ring: 12,
  dice: 4,
  area: 4,
  arrived: 2,
  way: 2,
  link: 0,
};
/** The most that a piece is worth, and that a side's are together, so that a horde does not outweigh the survivors. */
const PIECE_WORTH = 1;
const SIDE_WORTH = 8;
/** The squares that are shown round the action, if there is room. */
const MARGIN = 2;

interface Interest {
  readonly box: Box;
  readonly worth: number;
  /** It is something that happened, and not just a piece. */
  readonly news: boolean;
}

function interestsOf(scene: Scene): Interest[] {
  const happened = scene.marks.flatMap((mark) =>
    squaresMarked(mark).map((at, _, all) => ({ at, worth: WORTH[mark.kind] / all.length, news: true })),
  );
  const sides = groupedBy(
    scene.tokens.filter(({ faction }) => faction),
    ({ faction = '' }) => scene.factions[faction]?.colour,
  );
  const standing = [...sides.values()].flatMap((pieces) =>
    pieces.map(({ at }) => ({ at, worth: Math.min(PIECE_WORTH, SIDE_WORTH / pieces.length), news: false })),
  );
  return [...happened, ...standing]
    .filter(({ worth }) => worth > 0)
    .map(({ at, ...interest }) => ({ box: cellOf(scene, at), ...interest }));
}

/** The interests in the window of a size that holds the most worth. */
function richest(scene: Scene, interests: readonly Interest[], { width, height }: Room): Interest[] {
  let best = { window: { x: 0, y: 0, width, height }, worth: -1 };
  for (const y of range(scene.rows - height + 1)) {
    const columns = range(scene.columns).map(() => 0);
    for (const { box, worth } of interests)
      if (box.y >= y && box.y < y + height) columns[box.x] = (columns[box.x] ?? 0) + worth;
    let worth = sum(columns.slice(0, width));
    for (const x of range(scene.columns - width + 1)) {
      if (worth > best.worth) best = { window: { x, y, width, height }, worth };
      worth += (columns[x + width] ?? 0) - (columns[x] ?? 0);
    }
  }
  return interests.filter(({ box }) => overlap(box, best.window) > 0);
}

/** The share of some squares that is not empty ground. */
export function fullnessOf(scene: Scene, shown: Box): number {
  const things = [...scene.tokens, ...scene.edges].map(({ at }) => at).concat(scene.marks.flatMap(squaresMarked));
  const filled = new Set<number>();
  for (const at of things) {
    const margin = grown(cellOf(scene, at), MARGIN);
    if (overlap(margin, shown) === 0) continue;
    const { x, y, width, height } = intersection(margin, shown);
    for (const row of range(height))
      for (const column of range(width)) filled.add((y + row) * scene.columns + x + column);
  }
  return filled.size / (shown.width * shown.height);
}

interface CloseUp {
  readonly frame: Frame;
  readonly worth: number;
  readonly fullness: number;
}

function closeUpAt(scene: Scene, interests: readonly Interest[], room: Room, cell: number): CloseUp {
  const capacity = capacityOf(scene, room, cell);
  const held = richest(scene, interests, capacity);
  const news = held.filter((interest) => interest.news);
  const subject = news.length > 0 ? news : held;
  const focus = spanning(subject.map(({ box }) => box));
  const context = [
    ...range(MARGIN).map((step) => grown(focus, step + 1)),
    ...nearestTo(
      focus,
      held.map(({ box }) => box),
    ),
  ];
  const frame = frameAround(scene, grownToHold(focus, context, capacity), room, cell);
  return { frame, worth: sum(subject.map(({ worth }) => worth)), fullness: fullnessOf(scene, frame.shown) };
}

/** The part of a large board where most has happened, or where the pieces are thickest. Nothing if it is empty. */
export function frameOfAction(scene: Scene, room: Room): Frame | undefined {
  const interests = interestsOf(scene);
  if (interests.length === 0) return undefined;
  const isFull = ({ fullness }: CloseUp): boolean => fullness >= FULL_ENOUGH;
  const usual = CELLS.map((cell) => closeUpAt(scene, interests, room, cell));
  const full = usual.filter(isFull);
  const closest = full.find(({ worth }) => worth >= ENOUGH * must(full.at(-1)).worth);
  if (closest) return closest.frame;
  const tight = TIGHT_CELLS.map((cell) => closeUpAt(scene, interests, room, cell));
  return must(tight.find(isFull) ?? leastBy([...usual, ...tight], ({ fullness }) => -fullness)).frame;
}
