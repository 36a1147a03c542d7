import { must } from '../../../../util/result.js';
import { has } from '../../army/profile.js';
import type { Damage, Play } from '../../events.js';
import { type Model, nextTurnOf, type State, type Unit } from '../../state.js';
import { figureOf, kindOf, woundsLeft } from '../board/units.js';

const TABLE: readonly Damage[] = ['shaken', 'shaken', 'shaken', 'stunned', 'disarmed', 'immobilised', 'exploded'];

/** Returns the number lost, which is less than `count` if the model had fewer left. */
export function loseWounds(state: State, model: Model, count: number): number {
  const lost = Math.min(count, woundsLeft(state, model));
  if (lost > 0) model.lost = (model.lost ?? 0) + lost;
  return lost;
}

function immobilise(state: State, model: Model): void {
  if (model.immobilised) loseWounds(state, model, 1);
  model.immobilised = true;
}

/** For a penetrating hit, whose hull point is already lost. */
export function rollDamage(play: Play, unit: Unit, model: Model, ap: number): void {
  const { state, dice } = play;
  const kind = kindOf(state, model);
  const roll = dice.d6(null) + Math.max(0, 3 - ap) + (has(kind, 'open-topped') ? 1 : 0);
  const working = [...kind.weapons.keys()].filter((index) => !model.broken?.includes(index));
  const listed = must(TABLE[Math.min(roll, TABLE.length) - 1]);
  const damage = listed === 'disarmed' && working.length === 0 ? 'immobilised' : listed;
  if (damage === 'exploded') {
    model.exploded = true;
    loseWounds(state, model, kind.w);
  } else if (damage === 'immobilised') immobilise(state, model);
  else if (damage === 'disarmed') model.broken = [...(model.broken ?? []), dice.pick(working)];
  else unit.until[damage === 'shaken' ? 'shaken' : 'stunned'] = nextTurnOf(state, unit);
  if (model.exploded || woundsLeft(state, model) > 0)
    play.emit({ type: 'damaged', unit: figureOf(state, unit), damage, roll });
}
