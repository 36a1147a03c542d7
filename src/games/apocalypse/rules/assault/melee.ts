import { sortedBy, unique } from '../../../../util/lists.js';
import type { Play } from '../../events.js';
import type { Model, Unit } from '../../state.js';
import { Barrage } from '../attack/barrage.js';
import { CONTACT } from '../board/cells.js';
import { type Contacts, canLock } from '../board/contact.js';
import { boxesOf, boxOf, figureOf, gapTo, isBarricade, isSurvivor, kindOf, woundsLeft } from '../board/units.js';
import { attackerLimit, HAMMER_STEP, type Strike, strikesOn, ZOMBIE_STEP } from './strikes.js';

/** Against a vehicle or barricade, which locks nobody, only models this close can strike. */
const ENGAGED = 3;

interface Striker {
  readonly model: Model;
  readonly strike: Strike;
}

/** One unit's attacks on one other. */
interface Clash {
  readonly unit: Unit;
  readonly barrage: Barrage;
  readonly strikers: readonly Striker[];
  /** The nearest first, and a warlord after others who are as near. */
  readonly victims: readonly Model[];
}

/** Every model of a locked unit attacks, at whichever foe is nearest to it. */
function clashesOf(play: Play, unit: Unit, foes: readonly Unit[], afraid: ReadonlySet<Unit>): Clash[] {
  const { state } = play;
  const marks = foes.map((foe) => ({ foe, boxes: boxesOf(state, foe), locks: canLock(state, foe) }));
  const chosen: { model: Model; foe: Unit; away: number }[] = [];
  for (const model of unit.models) {
    const box = boxOf(state, model);
    let nearest: (typeof chosen)[number] | undefined;
    for (const { foe, boxes, locks } of marks) {
      const away = gapTo(box, boxes);
      if ((locks || away <= ENGAGED) && (!nearest || away < nearest.away)) nearest = { model, foe, away };
    }
    if (nearest) chosen.push(nearest);
  }
  const attackers = sortedBy(chosen, ({ away }) => away).slice(0, attackerLimit(state, unit));
  const own = boxesOf(state, unit);
  return foes.map((foe) => {
    const strikesOf = strikesOn(state, unit, foe, afraid.has(unit));
    const strikers: Striker[] = [];
    for (const { model, away } of attackers.filter((attacker) => attacker.foe === foe)) {
      for (const strike of strikesOf(model)) {
        if (strike.blow.mode === 'melee' || away <= CONTACT) strikers.push({ model, strike });
      }
    }
    const victims = sortedBy(
      foe.models,
      (model) => gapTo(boxOf(state, model), own) + (kindOf(state, model).warlord ? 0.5 : 0),
    );
    return { unit, barrage: new Barrage(play, foe, afraid.has(foe)), strikers, victims };
  });
}

/** Rolls every blow of one fight, and gives each unit's score. The dead are left where they fell. */
export function tradeBlows(
  play: Play,
  units: readonly Unit[],
  contacts: Contacts,
  afraid: ReadonlySet<Unit>,
): Map<Unit, number> {
  const { state } = play;
  const clashes = units.flatMap((unit) => clashesOf(play, unit, [...(contacts.get(unit) ?? [])], afraid));
  const isAlive = (model: Model): boolean => woundsLeft(state, model) > 0;
  const told: Clash[] = [];
  for (let step = HAMMER_STEP; step >= ZOMBIE_STEP; step--) {
    // Chosen before any is rolled, since blows at one step fall together.
    const due = clashes.map((clash) => ({
      clash,
      ready: clash.strikers.filter(({ model, strike }) => strike.step === step && isAlive(model)),
    }));
    for (const { clash, ready } of due) {
      for (const { strike } of ready) {
        for (let attack = 0; attack < strike.attacks; attack++) {
          const victim = clash.victims.find(isAlive);
          if (victim) clash.barrage.attack(strike.blow, victim);
        }
      }
      if (clash.barrage.tally.attacks > 0 && !told.includes(clash)) told.push(clash);
    }
  }
  const scores = new Map<Unit, number>();
  const blows = told.map(({ unit, barrage: { target, tally, score } }) => {
    if (!isBarricade(target)) scores.set(unit, (scores.get(unit) ?? 0) + score);
    return { unit: figureOf(state, unit), target: figureOf(state, target), tally };
  });
  const affects = unique(units.filter(isSurvivor).map(({ seat }) => seat));
  if (blows.length > 0) play.emit({ type: 'fought', blows }, { affects });
  return scores;
}
