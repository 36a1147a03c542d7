import type { Play, Volley } from '../../events.js';
import type { Unit } from '../../state.js';
import { clearUp } from '../attack/clear-up.js';
import { areBrothers, figureOf, isSurvivor, leadKind, unitGap } from '../board/units.js';
import { fire, gunsToFire } from '../shooting/fire.js';
import { isShutIn } from '../shooting/targets.js';
import { anyHas } from '../traits.js';

const SUPPORT_RANGE = 6;
const LIKELY = 0.25;

/** The charged unit fires at its full skill, and then each friend within 6″. `chance` is that of the charge. Says whether any did. */
export function fireOverwatch(
  play: Play,
  charger: Unit,
  charged: Unit,
  chance: number,
  locked: ReadonlySet<Unit>,
): boolean {
  const { state } = play;
  const friends = state.units.filter(
    (unit) =>
      unit !== charged &&
      isSurvivor(unit) &&
      areBrothers(state, unit.seat, charged.seat) &&
      !unit.did.firedOverwatch &&
      !locked.has(unit) &&
      play.standing(unit.seat, 'support') === 'yes' &&
      unitGap(state, unit, charged) <= SUPPORT_RANGE,
  );
  const defenders = leadKind(state, charged).type === 'vehicle' ? friends : [charged, ...friends];
  const volleys: Volley[] = [];
  for (const unit of defenders) {
    const wanted = play.standing(unit.seat, 'overwatch');
    if (wanted === 'never' || (wanted === 'likely' && chance < LIKELY)) continue;
    if (unit.did.firedOverwatch || unit.fleeingTo || locked.has(unit) || isShutIn(state, unit)) continue;
    if (anyHas(state, unit, 'slow-and-purposeful')) continue;
    const guns = gunsToFire(play, unit, charger, { overwatch: true });
    if (guns.length === 0) continue;
    unit.did.firedOverwatch = true;
    volleys.push(fire(play, unit, charger, guns, true));
  }
  if (volleys.length === 0) return false;
  play.emit({ type: 'overwatch', target: figureOf(state, charger), volleys });
  clearUp(play);
  return true;
}
