import { bestByTrials, type Trial } from '../../../engine/bots/search.js';
import type { Dice } from '../../../engine/chance/dice.js';
import { type Order, orderText } from '../../../engine/verb.js';
import { range } from '../../../util/lists.js';
import type { Position } from '../events.js';
import { seatOf, type Team } from '../state.js';
import { endTurn } from '../turns.js';
import { copyOf, type World, worldOf } from '../world.js';
import type { Draft } from './draft.js';
import { draftTurn, ordersOf } from './normal.js';
import { prospectsOf } from './prospects.js';

const DRAFTS = 24;
const FACTORS = [0.1, 0.4, 1, 1, 2, 4];
const ROUNDS_AHEAD = 3;
/** In turns played out. */
const BUDGET = 400;

/** Plays on from the draft with `normal` in every seat. */
function playOut(draft: Draft, seat: Team, lastRound: number, dice: Dice): Trial {
  let world = copyOf(draft.world);
  if (draft.isOpen) endTurn(world, dice);
  let work = 0;
  for (; !world.ending && world.round <= lastRound; work++) {
    const next = draftTurn(world, dice);
    world = next.world;
    if (next.isOpen) endTurn(world, dice);
  }
  return { score: prospectsOf(world, seat), work };
}

/** The turn of `normal` first, then the different ones that it would play with other tastes. */
function draftsFor(world: World, dice: Dice): Draft[] {
  const drafts = new Map<string, Draft>();
  for (const index of range(DRAFTS)) {
    const draft = draftTurn(copyOf(world), dice, (usual) => (index === 0 ? usual : usual * dice.pick(FACTORS)));
    drafts.set(draft.orders.map(orderText).sort().join(), draft);
  }
  return [...drafts.values()];
}

export function hardBot({ view }: Position, dice: Dice): readonly Order[] {
  const seat = seatOf(view, view.turn);
  const trial = (draft: Draft, luck: Dice): Trial => playOut(draft, seat, view.round + ROUNDS_AHEAD, luck);
  return ordersOf(bestByTrials(draftsFor(worldOf(view), dice), BUDGET, dice, trial));
}
