import { isComplete } from '../../../engine/orders/choices.js';
import { type Order, order } from '../../../engine/verb.js';
import type { Position } from '../events.js';
import { ZOMBIES } from '../state.js';
import { horde } from '../verbs/horde.js';
import { nextToAct, usualPlan, usualSpawn } from './playout.js';
import { orderOf, sketchOf } from './sketch.js';

/** The zombies' seat sends the horde after whoever is nearest, which wins far more than going for whoever leads. */
export function normalBot(position: Position): readonly Order[] {
  if (position.view.stage !== 'play') return [order('end')];
  const sketch = sketchOf(position.view);
  if (position.seat === ZOMBIES) {
    if (isComplete(position, horde, [])) return [order('horde')];
    return usualSpawn(sketch)?.map(orderOf) ?? [order('end')];
  }
  for (let pawn = nextToAct(sketch); pawn; pawn = nextToAct(sketch)) {
    const plan = usualPlan(sketch, pawn);
    if (plan.length > 0) return plan.map(orderOf);
    pawn.points = 0;
  }
  return [order('end')];
}
