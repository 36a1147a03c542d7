import { must } from '../../../util/result.js';
import { type Play } from '../events.js';
import { campOf, otherCamp, type Unit, ZOMBIES } from '../state.js';
import { masteriesIn } from './warp.js';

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
