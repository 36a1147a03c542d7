import type { Dice } from '../../../engine/chance/dice.js';
import { END, type Order, order } from '../../../engine/verb.js';
import type { Position } from '../events.js';
import { caughtIn } from '../rules/overrun.js';
import { type World, worldOf } from '../rules/world.js';
import type { Team } from '../state.js';
import { planCampbells } from './campbells.js';
import { planMadmen } from './madmen.js';
import { TurnPlan } from './turn-plan.js';
import type { Reweigh } from './weights.js';
import { planZombies } from './zombies.js';

const PLANNERS: Readonly<Record<Team, (plan: TurnPlan, reweigh: Reweigh) => void>> = {
  zombies: planZombies,
  campbells: planCampbells,
  madmen: planMadmen,
};

/** The rest of the side's turn, short of `end`. It is played out on `world`. */
export function planTurn(world: World, dice: Dice, reweigh: Reweigh = (usual) => usual): TurnPlan {
  const plan = new TurnPlan(world, dice);
  // A scenario can begin with somebody in an overrun room, whom the first order would kill in the middle of a plan.
  if (caughtIn(world).length === 0) PLANNERS[world.turn](plan, reweigh);
  return plan;
}

export function ordersOf(plan: TurnPlan): Order[] {
  return plan.isOpen ? [...plan.orders, order(END)] : plan.orders;
}

export function normalBot({ view }: Position, dice: Dice): readonly Order[] {
  return ordersOf(planTurn(worldOf(view), dice));
}
