import { sum } from '../../../util/lists.js';
import type { Play, Test } from '../events.js';
import type { State, Unit } from '../state.js';
import { figureOf, isHorde, leadKind } from './board/units.js';
import { anyHas, profilesIn } from './traits.js';

/** A walker has no Leadership of its own. */
const WALKER_LEADERSHIP = 10;

export function leadershipOf(state: State, unit: Unit): number {
  if (leadKind(state, unit).type === 'walker') return WALKER_LEADERSHIP;
  const profile = profilesIn(state, unit);
  return Math.max(...unit.models.map((model) => profile(model).ld));
}

/** Hordes and vehicles take no tests. Walkers, the Fearless and passengers take only the test for Fear. */
function isExempt(state: State, unit: Unit, test: Test): boolean {
  const { type } = leadKind(state, unit);
  if (isHorde(unit) || type === 'vehicle') return true;
  return test !== 'fear' && (type === 'walker' || unit.aboard !== undefined || anyHas(state, unit, 'fearless'));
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
