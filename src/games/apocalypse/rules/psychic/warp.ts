import { sum } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';
import type { Play } from '../../events.js';
import type { Camp, State, Unit } from '../../state.js';
import { campOf, otherCamp, ZOMBIES } from '../../state.js';
import { isBarricade, kindOf } from '../board/units.js';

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

/** The other side throws dice by its standing order, and needs a 6 for each success; less with psykers in the target. */
export function tryToDeny(
  play: Play,
  caster: Unit,
  mastery: number,
  target: Unit,
  successes: number,
): { dice: number[]; denied: boolean } {
  const { state } = play;
  const camp = otherCamp(campOf(caster.seat));
  const hostile = campOf(target.seat) === camp;
  const seat = hostile ? target.seat : camp === 'zombies' ? ZOMBIES : must(state.players[0]).seat;
  const wanted = play.standing(seat, 'deny');
  const pool = state.warpDice[camp];
  if (pool < successes || wanted === 'never' || (wanted === 'hostile' && !hostile)) return { dice: [], denied: false };
  const levels = hostile ? masteriesIn(state, target) : [];
  const needed = 6 - Number(levels.length > 0) - Number(levels.some((level) => level > mastery));
  const dice = play.dice.d6s(pool, seat);
  state.warpDice[camp] = 0;
  return { dice, denied: dice.filter((face) => face >= needed).length >= successes };
}
