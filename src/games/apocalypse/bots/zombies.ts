import { isAvailable, offerAfter } from '../../../engine/choices.js';
import { leastBy } from '../../../engine/lists.js';
import { type Order, order } from '../../../engine/verb.js';
import type { Position } from '../events.js';
import { zombieSpeed } from '../movement/pace.js';
import { ZOMBIES } from '../state.js';
import { GRUNT } from '../table/kinds.js';
import { findUnit, unitsOf, warlordOf } from '../table/units.js';
import { scentsAt, summon, whySteered } from '../zombies/steering.js';
import { castingOf } from './casting.js';

/** A charge that is more likely than not. */
const FAIR_CHARGE = 6;

/** Each free horde that could reach a warlord this turn goes for it. */
export function huntsOfWarlords(at: Position): Order[] {
  const { view } = at;
  const marks = view.players.flatMap(({ seat }) => {
    const unit = warlordOf(view, seat)?.unit;
    return unit ? [findUnit(view, unit.aboard) ?? unit] : [];
  });
  return unitsOf(view, ZOMBIES).flatMap((horde) => {
    const mark = whySteered(at, horde) ? undefined : leastBy(marks, (unit) => scentsAt(at).inches(horde, unit));
    const reach = FAIR_CHARGE + (horde.did.step ? 0 : zombieSpeed(view, GRUNT));
    return mark && scentsAt(at).inches(horde, mark) <= reach ? [order('hunt', horde.name, mark.name)] : [];
  });
}

export function zombieOrders(at: Position): Order[] {
  const [entrance] = isAvailable(at, summon) ? offerAfter(at, summon, []).choices : [];
  const first = entrance ? order('summon', entrance.value) : castingOf(at);
  return first ? [first] : [...huntsOfWarlords(at), order('end')];
}
