import type { Square } from '../../../engine/board/grid.js';
import { stepsTo } from '../../../engine/board/ways.js';
import { speedOf } from '../content/zombies.js';
import type { Position } from '../events.js';
import { infestedZones, mobAt, survivorsOf, zombiesAt } from '../rules/board.js';
import { waysOn } from '../rules/map.js';

export function enemies({ view }: Position): Square[] {
  return infestedZones(view).flatMap((zone) => Array<Square>(zombiesAt(view, zone)).fill(zone));
}

export function ownSquares({ view, seat }: Position): Square[] {
  return survivorsOf(view, seat).map(({ at }) => at);
}

/** Whether the zombies on `enemy` could reach `used` in their next phase, by open ways, at a zone an action. */
export function isClose({ view }: Position, enemy: Square, used: Square): boolean {
  return stepsTo(waysOn(view.map, enemy), used) <= Math.max(1, speedOf(view.mission, mobAt(view, enemy)));
}
