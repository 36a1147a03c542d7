import { must } from '../../../util/result.js';
import { has } from '../army/profile.js';
import type { Position } from '../events.js';
import type { Model, State, Unit } from '../state.js';
import { whyCannotWork } from './barricades.js';
import { CONTACT, gap } from './board/cells.js';
import { BARRICADE_HULL } from './board/kinds.js';
import { areBrothers, boxOf, isBarricade, kindOf, named, placeOf, woundsLeft } from './board/units.js';
import { freeModels } from './readiness.js';
import { profilesIn } from './traits.js';

interface Skill {
  readonly needs: number;
  readonly mends: number;
  /** The hull points beyond which it cannot go. */
  readonly upTo: number;
}

interface Mender extends Skill {
  readonly model: Model;
}

const TROOPS: Skill = { needs: 5, mends: 1, upTo: BARRICADE_HULL.built };
const MASON: Skill = { needs: 4, mends: 2, upTo: BARRICADE_HULL.most };

function isDamaged(model: Model): boolean {
  return Boolean(model.lost || model.immobilised || model.broken?.length);
}

/** Each free model that touches or rides the target, and could do it some good. */
export function mendersOf(state: State, unit: Unit, target: Unit): Mender[] {
  const profile = profilesIn(state, unit);
  const hull = must(target.models[0]);
  return freeModels(state, unit).flatMap((model): Mender[] => {
    const kind = profile(model);
    const near = unit.aboard
      ? unit.aboard === target.name
      : gap(placeOf(state, unit, model), boxOf(state, hull)) <= CONTACT;
    if (!near) return [];
    if (!isBarricade(target))
      return has(kind, 'repairer') ? [{ model, needs: 5, mends: 1, upTo: kindOf(state, hull).w }] : [];
    const skill = has(kind, 'repairer') ? MASON : kind.slot === 'troops' ? TROOPS : undefined;
    return skill && woundsLeft(state, hull) < skill.upTo ? [{ ...skill, model }] : [];
  });
}

export function whyCannotMend(state: State, unit: Unit, target: Unit): string | undefined {
  const hull = must(target.models[0]);
  if (!kindOf(state, hull).armour) return 'Only barricades, vehicles and walkers can be repaired.';
  if (!isBarricade(target) && !areBrothers(state, unit.seat, target.seat)) return 'Only Battle Brothers share repairs.';
  if (!isDamaged(hull)) return `${named(target)} needs no repair.`;
  if (mendersOf(state, unit, target).length > 0) return undefined;
  const who = isBarricade(target) ? 'repairer (or Troops, below 6 hull points)' : 'repairer';
  return `No ${who} of ${unit.name} is free and touches ${target.name}.`;
}

/** A hull point first, then mobility, then a weapon. Gives how much it mended. */
export function mend(state: State, hull: Model, { mends, upTo }: Skill): number {
  const points = Math.max(0, Math.min(mends, upTo - woundsLeft(state, hull)));
  if (points > 0) {
    hull.lost = must(hull.lost) - points;
    return points;
  }
  if (hull.immobilised) delete hull.immobilised;
  else if (hull.broken?.length) hull.broken = hull.broken.slice(0, -1);
  else return 0;
  return 1;
}

/** A barricade that the unit could mend now. */
export function wallToMend(position: Position, unit: Unit): Unit | undefined {
  if (whyCannotWork(position, unit)) return undefined;
  return position.view.units.find((each) => isBarricade(each) && !whyCannotMend(position.view, unit, each));
}
