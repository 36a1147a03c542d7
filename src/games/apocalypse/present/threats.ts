import type { Square } from '../../../engine/board/grid.js';
import { unique } from '../../../util/lists.js';
import type { Position } from '../events.js';
import { partiesOf } from '../rules/attachments.js';
import { boxAt, cellOf, squareOf } from '../rules/board/cells.js';
import { boxesOf, cellsUnder, centreOf, enemiesOf, gapTo, occupants, unitsOf } from '../rules/board/units.js';
import { WALK } from '../rules/movement/pace.js';

export function enemies({ view, seat }: Position): Square[] {
  return enemiesOf(view, { seat }).flatMap((enemy) => cellsUnder(view, enemy).map(squareOf));
}

/** With the allies' units that the seat's models have joined. */
export function ownSquares({ view, seat }: Position): Square[] {
  const units = unique([...unitsOf(view, seat), ...partiesOf(view, seat).map(({ host }) => host)]);
  return units.map((unit) => squareOf(centreOf(view, unit)));
}

/** Within a walk. A square that one of the seat's units is on stands for that whole unit. */
export function isClose(position: Position, enemy: Square, used: Square): boolean {
  const { view, seat } = position;
  const boxes = position.remember(`boxes on ${used}`, () => {
    const unit = position.remember('occupants', () => occupants(view))[cellOf(used)];
    return unit?.seat === seat ? boxesOf(view, unit) : [boxAt(cellOf(used))];
  });
  return gapTo(boxAt(cellOf(enemy)), boxes) <= WALK;
}
