import type { Die } from '../../../../engine/chance/odds.js';
import { chanceOfFace, chanceOfTotal, chancesOf } from '../../../../engine/chance/odds.js';
import { leastBy, sum } from '../../../../util/lists.js';
import { newMemo } from '../../../../util/memo.js';
import { must } from '../../../../util/result.js';
import type { Play, Position } from '../../events.js';
import type { State, Unit } from '../../state.js';
import { rollerOf } from '../../state.js';
import { clearUp } from '../attack/clear-up.js';
import { canLock, contactsIn, lockedUnits } from '../board/contact.js';
import { unitSees } from '../board/sight.js';
import { groundOf, isDifficult } from '../board/terrain.js';
import { byNearness, called, figureOf, isHorde, isSurvivor, leadKind, named, unitGap } from '../board/units.js';
import { recordingDie } from '../dice.js';
import { tryToRegroup } from '../movement/fall-back.js';
import { paceOf, typeOf, whenMired } from '../movement/pace.js';
import { planMove, takeStrides, towardsContact, type Way } from '../movement/plan.js';
import { testDanger } from '../movement/travel.js';
import { whyFighting, whyImmobile, whyTooLate } from '../readiness.js';
import { whyMustShoot } from '../shooting/targets.js';
import { allHave } from '../traits.js';
import { merge } from '../zombies/hordes.js';
import { overrun } from '../zombies/plague.js';
import { fireOverwatch } from './overwatch.js';

export const CHARGE_RANGE = 12;
const TERRAIN_PENALTY = 2;

export interface Approach {
  readonly way: Way;
  /** What the two dice must show. */
  readonly needed: number;
  readonly rough: boolean;
  readonly penalty: number;
  /** The hordes round the target, if it is these that it must reach. */
  readonly ring?: readonly Unit[];
}

/**
 * How a unit would charge a target. Undefined if it cannot see it, or no roll would reach it. A horde that finds the
 * target ringed by other zombies need only reach those.
 */
export function approachOf(state: State, unit: Unit, target: Unit): Approach | undefined {
  if (!unitSees(state, target, unit, CHARGE_RANGE)) return undefined;
  const manner = { mayTouch: new Set([target]), charges: target, leaving: true };
  const direct = approachBy(state, unit, towardsContact(state, unit, [target], manner, CHARGE_RANGE));
  if (direct || !isHorde(unit) || !canLock(state, target)) return direct;
  const ring = [...(contactsIn(state).get(target) ?? [])].filter((horde) => horde !== unit);
  const behind = ring.length > 0 && approachBy(state, unit, towardsContact(state, unit, ring, manner, CHARGE_RANGE));
  return behind ? { ...behind, ring } : undefined;
}

function approachBy(state: State, unit: Unit, way: Way): Approach | undefined {
  const { goal } = way;
  const { at } = must(leastBy(unit.models, (model) => goal.lengthTo(model.at)));
  const inches = goal.lengthTo(at);
  if (inches > CHARGE_RANGE) return undefined;
  const rough = inches > 0 && goal.wayBack(at).some((cell) => isDifficult(groundOf(state)[cell]));
  const onFoot =
    paceOf(state, unit).terrain === 'slows' || typeOf(state, unit) === 'jump' || typeOf(state, unit) === 'jet-pack';
  const penalty = rough && onFoot && !allHave(state, unit, 'move-through-cover') ? TERRAIN_PENALTY : 0;
  const needed = Math.max(2, Math.ceil(inches / whenMired(state, unit, 1)) + penalty);
  return needed > CHARGE_RANGE ? undefined : { way, needed, rough, penalty };
}

type Reroll = 'none' | 'both' | 'either';

function rerollOf(state: State, unit: Unit): Reroll {
  if (allHave(state, unit, 'fleet')) return 'either';
  return typeOf(state, unit) === 'jump' && !unit.did.jumped ? 'both' : 'none';
}

/** A short roll is rolled again where a rule allows. Fleet keeps the higher die when that is the better bet. */
function rollCharge(reroll: Reroll, needed: number, die: Die): number {
  const faces = [die(), die()];
  if (sum(faces) >= needed || reroll === 'none') return sum(faces);
  const high = Math.max(...faces);
  const keepsHigh = reroll === 'either' && chanceOfFace(needed - high) > chanceOfTotal(needed, 2);
  return (keepsHigh ? high : die()) + die();
}

const remember = newMemo();

export function chanceToCharge(reroll: Reroll, needed: number): number {
  return remember(
    `${reroll} ${needed}`,
    () => chancesOf((die) => rollCharge(reroll, needed, die) >= needed).get(true) ?? 0,
  );
}

export function chargeChance(state: State, unit: Unit, { needed }: Approach): number {
  return chanceToCharge(rerollOf(state, unit), needed);
}

function moveIntoContact(
  play: Play,
  unit: Unit,
  { way, rough, penalty, ring }: Approach,
  roll: number,
  wereLocked: ReadonlySet<Unit>,
): void {
  const { state } = play;
  const inches = whenMired(state, unit, roll - penalty);
  const strides = planMove(state, unit, way, () => inches);
  takeStrides(strides);
  const touched = [...(contactsIn(state).get(unit) ?? [])];
  Object.assign(unit.did, { charged: touched.length > 1 ? 'disordered' : 'ordered', hampered: rough });
  for (const foe of touched) {
    if (!wereLocked.has(foe)) foe.did.wasCharged = true;
    if (foe.fleeingTo && !tryToRegroup(play, foe)) overrun(play, foe, 'run down');
  }
  if (ring) merge(play, [must(byNearness(state, unit, ring)[0]), unit]);
  if (penalty === 0) testDanger(play, unit, strides, paceOf(state, unit).terrain);
  clearUp(play);
}

/** Declare, take overwatch, roll and move. Overwatch can leave the charge short. */
export function makeCharge(play: Play, unit: Unit, target: Unit, declared: Approach): void {
  const { state } = play;
  Object.assign(unit.did, { step: 'charge', prey: target.name });
  const locked = lockedUnits(state);
  const shotAt = isSurvivor(target) && fireOverwatch(play, unit, target, chargeChance(state, unit, declared), locked);
  if (!state.units.includes(unit) || !state.units.includes(target)) return;

  const approach = shotAt ? approachOf(state, unit, target) : declared;
  const needed = approach?.needed ?? CHARGE_RANGE + 1;
  const { die, faces: dice } = recordingDie(play.dice, rollerOf(state, unit.seat));
  const roll = approach ? rollCharge(rerollOf(state, unit), needed, die) : 0;
  const reached = roll >= needed;
  play.emit(
    { type: 'charged', unit: figureOf(state, unit), target: figureOf(state, target), needed, dice, reached },
    { affects: isSurvivor(target) ? [target.seat] : [] },
  );
  if (approach && reached) moveIntoContact(play, unit, approach, roll, locked);
}

export function approachAt(position: Position, unit: Unit, target: Unit): Approach | undefined {
  return position.remember(`approach ${unit.name} ${target.name}`, () => approachOf(position.view, unit, target));
}

export function whyCannotCharge(position: Position, unit: Unit): string | undefined {
  if (leadKind(position.view, unit).type === 'vehicle') return 'Of vehicles, only walkers charge.';
  const excuse = unit.did.noCharge ?? (unit.did.regrouped ? 'it has only just regrouped' : undefined);
  if (excuse) return `${named(unit)} cannot charge: ${excuse}.`;
  return (
    whyTooLate(unit, 'charge') ??
    whyImmobile(position.view, unit) ??
    whyFighting(position, unit) ??
    whyMustShoot(position, unit)
  );
}

export function whyNotCharged(position: Position, unit: Unit, target: Unit): string | undefined {
  if (isSurvivor(target)) return 'You cannot charge survivors.';
  const { shotAt = target.name } = unit.did;
  if (shotAt !== target.name) return `${named(unit)} can charge only what it shot at.`;
  if (approachAt(position, unit, target)) return undefined;
  const inches = Math.ceil(unitGap(position.view, unit, target));
  return inches > CHARGE_RANGE
    ? `${named(target)} is ${inches}″ away, and a charge reaches ${CHARGE_RANGE}″.`
    : `${named(unit)} cannot see ${called(target)}, or no roll would get it there.`;
}
