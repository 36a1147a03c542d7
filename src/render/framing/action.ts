import type { Square } from '../../engine/board/grid.js';
import { type Mark, type Scene, squaresMarked } from '../../engine/scene.js';
import { groupedBy, range, sum } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { type Box, overlap, spanning } from '../drawing/geometry.js';
import { CLOSE_CELL, capacityOf, cellOf, type Frame, frameAround, type Room } from './frame.js';

/** The sizes of square in a post's close-up, closest first. */
const CELLS = [CLOSE_CELL, 42];
/** A closer view is taken if it keeps this share of what the widest holds. */
const ENOUGH = 0.85;

/** What a mark is worth, shared among its squares. A link lasts for turns, so it is no news. */
const WORTH: Readonly<Record<Mark['kind'], number>> = {
  choice: 100,
  selected: 100,
  removed: 12,
  attack: 12,
  wall: 12,
  dice: 4,
  area: 4,
  arrived: 2,
  way: 2,
  link: 0,
};
/** What a side's pieces are worth together, so that a few survivors count for as much as a horde. */
const SIDE_WORTH = 8;

interface Interest {
  readonly box: Box;
  readonly worth: number;
}

function interestsOf(scene: Scene): Interest[] {
  const shared = (squares: readonly Square[], worth: number): Interest[] =>
    squares.map((square) => ({ box: cellOf(scene, square), worth: worth / squares.length }));
  const sides = groupedBy(
    scene.tokens.filter(({ faction }) => faction),
    ({ faction = '' }) => scene.factions[faction]?.colour,
  );
  return [
    ...scene.marks.flatMap((mark) => shared(squaresMarked(mark), WORTH[mark.kind])),
    ...[...sides.values()].flatMap((pieces) =>
      shared(
        pieces.map(({ at }) => at),
        SIDE_WORTH,
      ),
    ),
  ].filter(({ worth }) => worth > 0);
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

/** The part of a large board where most has happened, or where the pieces are thickest. Nothing if it is empty. */
export function frameOfAction(scene: Scene, room: Room): Frame | undefined {
  const interests = interestsOf(scene);
  const views = CELLS.map((cell) => {
    const held = richest(scene, interests, capacityOf(scene, room, cell));
    return { cell, held, worth: sum(held.map(({ worth }) => worth)) };
  });
  const { cell, held } = must(views.find(({ worth }) => worth >= ENOUGH * must(views.at(-1)).worth));
  return held.length > 0 ? frameAround(scene, spanning(held.map(({ box }) => box)), room, cell) : undefined;
}
