// A square that is too crowded to read on the board is shown again under it, with its pieces side by side.

import type { Square } from '../../engine/board/grid.js';
import type { Token } from '../../engine/scene.js';
import { groupedBy, sortedBy, sum } from '../../util/lists.js';
import { ringsOf } from '../aim/overlay.js';
import type { View } from '../board/view.js';
import { type Box, boxAround, moved } from '../drawing/geometry.js';
import { write } from '../drawing/lettering.js';
import { fill, stroke, traceBox } from '../drawing/pen.js';
import { GOLD, MARGIN, PANEL, RULE, WIDTH } from '../drawing/theme.js';
import { drawPieces } from '../tokens/pieces.js';
import { AIMED_SIZE, type PlacedToken, READABLE_SIZE } from '../tokens/placement.js';
import { drawState } from '../tokens/token.js';

export const CROWD_ROW = 86;
export const MOST_CROWD_ROWS = 2;
const NAME = 58;
const PITCH = 66;
const SIZE = 56;
const GAP = 8;
const ROOM = WIDTH - 2 * MARGIN;

interface Crowd {
  readonly at: Square;
  readonly tokens: readonly Token[];
}

export interface PlacedCrowd {
  readonly at: Square;
  readonly box: Box;
  readonly placements: readonly PlacedToken[];
}

function widthOf({ tokens }: Crowd): number {
  return Math.min(ROOM, NAME + tokens.length * PITCH + GAP);
}

/** The squares whose pieces are too small on the board, in rows, those that the player is aiming at first. */
export function crowdRows(placements: readonly PlacedToken[], aimedAt: ReadonlySet<Token>): Crowd[][] {
  const isCramped = (here: readonly PlacedToken[]): boolean => {
    const pieces = here.filter(({ token }) => token.faction);
    const leastOfPair = pieces.some(({ token }) => aimedAt.has(token)) ? AIMED_SIZE : READABLE_SIZE;
    const least = here.length > 2 ? SIZE : leastOfPair;
    return pieces.length > 1 && pieces.some(({ box }) => box.width < least);
  };
  const crowds = [...groupedBy(placements, ({ token }) => token.at)]
    .filter(([, here]) => isCramped(here))
    .map(([at, here]) => ({ at, tokens: here.map(({ token }) => token) }));
  const rows: Crowd[][] = [];
  for (const crowd of sortedBy(crowds, ({ tokens }) => (tokens.some((token) => aimedAt.has(token)) ? 0 : 1))) {
    const row = rows.find((others) => sum([...others, crowd].map((each) => widthOf(each) + GAP)) - GAP <= ROOM);
    if (row) row.push(crowd);
    else rows.push([crowd]);
  }
  return rows;
}

export function placeCrowds(rows: readonly (readonly Crowd[])[], top: number): PlacedCrowd[] {
  return rows.flatMap((row, index) => {
    let x = (WIDTH - sum(row.map((crowd) => widthOf(crowd) + GAP)) + GAP) / 2;
    return row.map((crowd) => {
      const box = { x, y: top + index * CROWD_ROW, width: widthOf(crowd), height: CROWD_ROW - GAP };
      const pitch = (box.width - NAME - GAP) / crowd.tokens.length;
      x += box.width + GAP;
      const placements = crowd.tokens.map((token, place) => ({
        token,
        box: boxAround(moved(box, NAME + (place + 0.5) * pitch, box.height / 2 - 2), Math.min(SIZE, Math.round(pitch))),
      }));
      return { at: crowd.at, box, placements };
    });
  });
}

export function drawCrowd(view: View, { at, box, placements }: PlacedCrowd): void {
  const { pen, scene } = view;
  traceBox(pen, box, 8);
  fill(pen, PANEL);
  stroke(pen, RULE, 1.5);
  write(pen, at, moved(box, NAME / 2 + 2, box.height / 2), {
    size: 30,
    colour: GOLD,
    align: 'center',
    within: NAME - 8,
  });
  drawPieces(view, placements, ringsOf(scene));
  for (const { token, box: place } of placements) drawState(view, token, place);
}
