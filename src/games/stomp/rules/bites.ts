import { chanceOfFace } from '../../../engine/chance/odds.js';
import type { Play } from '../events.js';
import { figureOf } from '../events.js';
import { type Piece, type State, ZOMBIES } from '../state.js';
import { endIfNoSurvivors } from './turns.js';

export const BITE_COST = 2;
export const DODGE = 4;
export const BITE_CHANCE = 1 - chanceOfFace(DODGE);

export function isNextBiteLast({ options }: State, { bites }: Piece): boolean {
  return bites + 1 >= options.bites;
}

/** One try at a bite, which the survivor may dodge. A `free` one costs the zombie no points. */
export function lunge(play: Play, zombie: Piece, survivor: Piece, { free }: { free: boolean }): void {
  const { state } = play;
  if (!free) zombie.points -= BITE_COST;
  const roll = play.dice.d6(survivor.seat);
  const bitten = roll < DODGE;
  if (bitten) survivor.bites++;
  const tally = { bites: survivor.bites, of: state.options.bites };
  const audience = { affects: [survivor.seat] };
  play.emit({ type: 'bite', by: figureOf(zombie), target: figureOf(survivor), roll, bitten, free, ...tally }, audience);
  if (!bitten) return;
  if (![ZOMBIES, survivor.seat, ...state.honoured].includes(zombie.seat)) state.honoured.push(zombie.seat);

  if (survivor.bites < state.options.bites) {
    if (!survivor.heldBy.includes(zombie.id)) survivor.heldBy.push(zombie.id);
    return;
  }
  play.emit({ type: 'turned', piece: figureOf(survivor) }, audience);
  Object.assign(survivor, { kind: 'zombie', bites: 0, heldBy: [] });
  endIfNoSurvivors(state);
}
