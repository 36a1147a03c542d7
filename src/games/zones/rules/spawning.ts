import type { Square } from '../../../engine/board/grid.js';
import { type Kind, kindsIn, kindsOf, type Mob, mobOfAll, sizeOf, zombieOf } from '../content/zombies.js';
import type { Play } from '../events.js';
import { emitAt } from '../secrets.js';
import type { State, Step, StepOf } from '../state.js';
import { addZombies, figuresLeft } from './board.js';
import { drawSpawn } from './decks.js';
import { activation } from './zombies.js';

interface Arrival {
  readonly zone: Square;
  readonly wanted: Mob;
  readonly manhole: boolean;
}

/**
 * Places as many as there are figures for, with their escorts, and adds the kinds that ran out to `short`. A second
 * abomination comes as a fat zombie.
 */
function place(state: State, { zone, wanted }: Arrival, short: Set<Kind>): Mob {
  const take = (kind: Kind, count: number): number => {
    if (count > figuresLeft(state, kind)) short.add(kind);
    return Math.min(count, figuresLeft(state, kind));
  };
  const surplus = Math.max(0, (wanted.abomination ?? 0) - figuresLeft(state, 'abomination'));
  const { walker: alone = 0, ...others } = mobOfAll([wanted, { abomination: -surplus, fat: surplus }]);
  const placed: Mob = {};
  let walkers = alone;
  for (const kind of kindsIn(others)) {
    placed[kind] = take(kind, others[kind] ?? 0);
    walkers += zombieOf(state.mission, kind).escort * placed[kind];
  }
  const mob = mobOfAll([placed, { walker: take('walker', walkers) }]);
  addZombies(state, zone, mob);
  return mob;
}

/** Puts zombies on the board. A kind whose figures run out acts again, as does one that a card names. */
export function bringOn(play: Play, arrivals: readonly Arrival[], activate?: Kind): Step[] {
  const { state } = play;
  const short = new Set<Kind>();
  for (const arrival of arrivals) {
    const { zone, manhole } = arrival;
    const mob = place(state, arrival, short);
    if (sizeOf(mob) > 0) emitAt(play, zone, { type: 'spawned', at: zone, mob, manhole });
  }
  const kinds = kindsOf(state.mission).filter((kind) => short.has(kind) || kind === activate);
  if (kinds.length === 0) return [];
  // In fog, a shortage would tell how many figures are hidden.
  play.emit({ type: 'roused', kinds, shortage: short.size > 0 && !state.options.fog });
  return activation(state, kinds);
}

export function spawn(play: Play, { at }: StepOf<'spawn'>): Step[] {
  const { here = {}, manholes = {}, activate } = drawSpawn(play);
  const below = play.state.manholes.map((zone) => ({ zone, wanted: manholes, manhole: true }));
  return bringOn(play, [{ zone: at, wanted: here, manhole: false }, ...below], activate);
}

/** A card for each of these zones. */
export function spawnsAt(zones: readonly Square[]): Step[] {
  return zones.map((at) => ({ do: 'spawn', at }));
}
