import type { Square } from '../../../engine/board/grid.js';
import { KINDS, type Kind, type Mob, mobOf, sizeOf } from '../content/zombies.js';
import type { Play } from '../events.js';
import { emitAt } from '../secrets.js';
import type { State, Step, StepOf } from '../state.js';
import { addZombies, figuresLeft } from './board.js';
import { drawSpawn } from './decks.js';
import { activation } from './zombies.js';

/** The walkers that come with each fat zombie. */
const ESCORT = 2;

/**
 * Places as many as there are figures for, and adds the kinds that ran out to `short`. A second abomination comes
 * as a fat zombie.
 */
function place(state: State, zone: Square, wanted: Mob, short: Set<Kind>): Mob {
  const take = (kind: Kind, count: number): number => {
    if (count > figuresLeft(state, kind)) short.add(kind);
    return Math.min(count, figuresLeft(state, kind));
  };
  const abomination = Math.min(wanted.abomination ?? 0, figuresLeft(state, 'abomination'));
  const fat = take('fat', (wanted.fat ?? 0) + (wanted.abomination ?? 0) - abomination);
  const walker = take('walker', (wanted.walker ?? 0) + ESCORT * fat);
  const runner = take('runner', wanted.runner ?? 0);
  const placed = mobOf((kind) => ({ walker, runner, fat, abomination })[kind]);
  addZombies(state, zone, placed);
  return placed;
}

export function spawn(play: Play, { at }: StepOf<'spawn'>): Step[] {
  const { state } = play;
  const { here = {}, manholes = {}, activate } = drawSpawn(play);
  const short = new Set<Kind>();
  const arrivals = [
    { zone: at, wanted: here, manhole: false },
    ...state.manholes.map((zone) => ({ zone, wanted: manholes, manhole: true })),
  ];
  for (const { zone, wanted, manhole } of arrivals) {
    const mob = place(state, zone, wanted, short);
    if (sizeOf(mob) > 0) emitAt(play, zone, { type: 'spawned', at: zone, mob, manhole });
  }
  const kinds = KINDS.filter((kind) => short.has(kind) || kind === activate);
  if (kinds.length === 0) return [];
  // In fog, a shortage would tell how many figures are hidden.
  play.emit({ type: 'roused', kinds, shortage: short.size > 0 && !state.options.fog });
  return activation(kinds);
}
