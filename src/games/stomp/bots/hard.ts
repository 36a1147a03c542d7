import { bestByTrials } from '../../../engine/bots/search.js';
import { Dice } from '../../../engine/chance/dice.js';
import { type Order, order } from '../../../engine/verb.js';
import type { Position } from '../events.js';
import { DODGE } from '../rules/bites.js';
import { piecesOf } from '../rules/board.js';
import { ZOMBIES } from '../state.js';
import { likelyPlans, likelySpawns } from './plans.js';
import { commit, nextToAct, playOut } from './playout.js';
import { copyOf, orderOf, pawnAt, sketchOf } from './sketch.js';

/** For a whole turn, in zombies' moves. Four times as much wins a survivor no more games. */
const TURN_WORK = 12_000;

/** Decides piece by piece and then the spawns, trying each plan by playing out the rest of the turn and the game. */
export function hardBot({ view, seat }: Position, dice: Dice): readonly Order[] {
  if (view.stage !== 'play') return [order('end')];
  const sketch = sketchOf(view);
  const decisions = piecesOf(view, seat).length + (seat === ZOMBIES ? view.options.spawns : 0);
  const orders: Order[] = [];
  for (;;) {
    const pawn = nextToAct(sketch);
    const plans = pawn ? likelyPlans(sketch, pawn) : likelySpawns(sketch);
    if (plans.length === 0) return [...orders, order('end')];
    const best = bestByTrials(plans, TURN_WORK / decisions, dice, (plan, luck) => {
      const future = copyOf(sketch);
      commit(future, pawn && pawnAt(future, pawn.cell), plan, luck);
      return playOut(future, seat, luck);
    });
    orders.push(...best.map(orderOf));
    // What follows a roll depends on it, and an escape may end the turn.
    const probe = new Dice(() => DODGE);
    commit(sketch, pawn, best, probe);
    if (probe.used || best.at(-1)?.verb === 'escape') return orders;
  }
}
