import type { Dice } from '../../../engine/chance/dice.js';
import { type Order, order } from '../../../engine/verb.js';
import { end } from '../end.js';
import type { Position } from '../events.js';
import { caughtIn } from '../overrun.js';
import type { Team } from '../state.js';
import { type World, worldOf } from '../world.js';
import { planCampbells } from './campbells.js';
import { Draft, type Taste } from './draft.js';
import { planMadmen } from './madmen.js';
import { planZombies } from './zombies.js';

const PLANNERS: Readonly<Record<Team, (draft: Draft, taste: Taste) => void>> = {
  zombies: planZombies,
  campbells: planCampbells,
  madmen: planMadmen,
};

/** The rest of the side's turn, short of `end`. It is played out on `world`. */
export function draftTurn(world: World, dice: Dice, taste: Taste = (usual) => usual): Draft {
  const draft = new Draft(world, dice);
  // A scenario can begin with somebody in an overrun room, whom the first order would kill in the middle of a plan.
  if (caughtIn(world).length === 0) PLANNERS[world.turn](draft, taste);
  return draft;
}

export function ordersOf(draft: Draft): Order[] {
  return draft.isOpen ? [...draft.orders, order(end.name)] : draft.orders;
}

export function normalBot({ view }: Position, dice: Dice): readonly Order[] {
  return ordersOf(draftTurn(worldOf(view), dice));
}
