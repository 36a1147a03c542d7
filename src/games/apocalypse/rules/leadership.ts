import { sum } from '../../../util/lists.js';
import { isMachine } from '../army/profile.js';
import type { Play, Test } from '../events.js';
import type { State, Unit } from '../state.js';
import { figureOf, isHorde, leadKind } from './board/units.js';
import { anyHas, profilesIn } from './traits.js';

export function leadershipOf(state: State, unit: Unit): number {
  const profile = profilesIn(state, unit);
  return Math.max(...unit.models.map((model) => profile(model).ld));
}

/** Hordes and machines take no tests. The Fearless and passengers take only the test for Fear. */
function isExempt(state: State, unit: Unit, test: Test): boolean {
  if (isHorde(unit) || isMachine(leadKind(state, unit))) return true;
  return test !== 'fear' && (unit.aboard !== undefined || anyHas(state, unit, 'fearless'));
}

/** A double 1 always passes. */
export function leadershipTest(play: Play, unit: Unit, test: Test, penalty = 0): boolean {
  const { state, dice } = play;
  if (isExempt(state, unit, test)) return true;
  const needed = Math.max(2, leadershipOf(state, unit) - penalty);
  const rolled = dice.d6s(2, unit.seat);
  const passed = sum(rolled) <= needed;
  play.emit(
    { type: 'tested', unit: figureOf(state, unit), test, dice: rolled, needed, passed },
    { affects: [unit.seat] },
  );
  return passed;
}
