import type { Token } from '../../engine/scene.js';
import { groupedBy } from '../../util/lists.js';
import { drawRing } from '../aim/overlay.js';
import type { DrawContext } from '../board/view.js';
import { type Box, distance, grown, spanning } from '../drawing/geometry.js';
import { fill, type Pen } from '../drawing/pen.js';
import { INK } from '../drawing/theme.js';
import type { PlacedToken } from './placement.js';
import { drawBody, drawFootprint } from './token.js';

const COACHWORK = { paint: '#2f5f78', trim: '#dbe7ee' };

function fillRounded(pen: Pen, boxes: readonly Box[], by: number, paint: string): void {
  pen.beginPath();
  for (const { x, y, width, height } of boxes.map((box) => grown(box, by))) pen.roundRect(x, y, width, height, 8 + by);
  fill(pen, paint);
}

/** One plate under a vehicle and all who sit in it. */
function drawCoachwork(pen: Pen, together: readonly PlacedToken[]): void {
  const boxes = together.map(({ box }, index) => {
    const next = together[index + 1]?.box;
    return next && distance(box, next) < box.width * 1.3 ? spanning([box, next]) : box;
  });
  fillRounded(pen, boxes, 7, INK);
  fillRounded(pen, boxes, 5, COACHWORK.trim);
  fillRounded(pen, boxes, 2, COACHWORK.paint);
}

/** Pieces without their codes and meters. Those with a ring come last, so that their neighbours do not hide it. */
export function drawPieces(
  context: DrawContext,
  placements: readonly PlacedToken[],
  rings: ReadonlyMap<Token, string>,
): void {
  for (const [vehicle, together] of groupedBy(placements, ({ token }) => token.vehicle))
    if (vehicle !== undefined) drawCoachwork(context.pen, together);
  const layers = groupedBy(
    placements.filter(({ isPinned }) => !isPinned),
    ({ token }) => rings.has(token),
  );
  for (const layer of [layers.get(false) ?? [], layers.get(true) ?? []]) {
    for (const placement of layer) {
      const colour = rings.get(placement.token);
      if (colour) drawRing(context, placement, colour);
    }
    for (const { token, footprint } of layer) if (footprint) drawFootprint(context, token, footprint);
    for (const { token, box } of layer) drawBody(context, token, box);
  }
  for (const { token, box } of placements.filter(({ isPinned }) => isPinned)) {
    fillRounded(context.pen, [box], 0, INK);
    drawBody(context, token, box);
  }
}
