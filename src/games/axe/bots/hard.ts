import { bestByTrials, type Trial } from '../../../engine/bots/search.js';
import type { Dice } from '../../../engine/chance/dice.js';
import { type Order, orderText } from '../../../engine/verb.js';
import { range } from '../../../util/lists.js';
import type { Position } from '../events.js';
import { endTurn } from '../rules/turns.js';
import { copyOf, type World, worldOf } from '../rules/world.js';
import { seatOf, type Team } from '../state.js';
import { ordersOf, planTurn } from './normal.js';
import { prospectsOf } from './prospects.js';
import type { TurnPlan } from './turn-plan.js';

const PLANS = 24;
const FACTORS = [0.1, 0.4, 1, 1, 2, 4];
const ROUNDS_AHEAD = 3;
/** In turns played out. */
const BUDGET = 400;

/** Plays on from the plan with `normal` in every seat. */
function playOut(plan: TurnPlan, seat: Team, lastRound: number, dice: Dice): Trial {
  let world = copyOf(plan.world);
  if (plan.isOpen) endTurn(world, dice);
  let work = 0;
  for (; !world.ending && world.round <= lastRound; work++) {
    const next = planTurn(world, dice);
    world = next.world;
    if (next.isOpen) endTurn(world, dice);
  }
  return { score: prospectsOf(world, seat), work };
}

/** The turn of `normal` first, then the different ones that it would play with other weights. */
function plansFor(world: World, dice: Dice): TurnPlan[] {
  const plans = new Map<string, TurnPlan>();
  for (const index of range(PLANS)) {
    const plan = planTurn(copyOf(world), dice, (usual) => (index === 0 ? usual : usual * dice.pick(FACTORS)));
    plans.set(plan.orders.map(orderText).sort().join(), plan);
  }
  return [...plans.values()];
}

export function hardBot({ view }: Position, dice: Dice): readonly Order[] {
  const seat = seatOf(view, view.turn);
  const trial = (plan: TurnPlan, luck: Dice): Trial => playOut(plan, seat, view.round + ROUNDS_AHEAD, luck);
  return ordersOf(bestByTrials(plansFor(worldOf(view), dice), BUDGET, dice, trial));
}
