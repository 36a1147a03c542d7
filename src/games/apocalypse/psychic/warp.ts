import { sum } from '../../../util/lists.js';
import type { Play } from '../events.js';
import { type Camp, campOf, type State, type Unit } from '../state.js';
import { isBarricade, kindOf } from '../table/units.js';

export function masteriesIn(state: State, { models }: Unit): number[] {
  return models.map((model) => kindOf(state, model).mastery).filter((level) => level > 0);
}

function masteryOf(state: State, camp: Camp): number {
  const units = state.units.filter((unit) => !isBarricade(unit) && campOf(unit.seat) === camp);
  return sum(units.flatMap((unit) => masteriesIn(state, unit)));
}

/** Each side gets one roll plus its mastery levels. The First Zombie adds half of the survivors' levels. */
export function rollWarpDice(play: Play, active: Camp): void {
  const { state, dice } = play;
  state.warpDice = { survivors: 0, zombies: 0 };
  if (masteryOf(state, active) === 0) return;
  const roll = dice.d6(null);
  const living = masteryOf(state, 'survivors');
  const first = state.units.some(({ models }) =>
    models.some((model) => kindOf(state, model).nature === 'first-zombie'),
  );
  state.warpDice = {
    survivors: roll + living,
    zombies: roll + masteryOf(state, 'zombies') + (first ? Math.floor(living / 2) : 0),
  };
  play.emit({ type: 'warp-dice', roll, ...state.warpDice });
}
