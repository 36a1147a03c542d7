import { sum } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';
import type { Play } from '../../events.js';
import { rollerOf, type State, type Unit } from '../../state.js';
import { clearUp } from '../attack/clear-up.js';
import { CONTACT, gap, middleOf } from '../board/cells.js';
import { type Contacts, canLock, contactsIn, link, lockedUnits } from '../board/contact.js';
import { isZombie } from '../board/kinds.js';
import { zoneOf } from '../board/terrain.js';
import {
  boxesOf,
  enemiesOf,
  findUnit,
  isBarricade,
  isHorde,
  isSurvivor,
  kindOf,
  nearestEnemy,
  unitGap,
} from '../board/units.js';
import { leadershipTest } from '../leadership.js';
import { fallBack } from '../movement/fall-back.js';
import { planMove, takeStrides, towardsCell, towardsContact, type Way } from '../movement/plan.js';
import { travel } from '../movement/travel.js';
import { anyHas } from '../traits.js';
import { overrun, spreadPlague } from '../zombies/plague.js';
import { tradeBlows } from './melee.js';

const PILE_IN = 3;

/** Enemies in contact, and units at the barricade that they charged. */
function foesIn(state: State): Contacts {
  const contacts = contactsIn(state);
  for (const unit of state.units) {
    const prey = unit.did.charged && findUnit(state, unit.did.prey);
    if (prey && isBarricade(prey) && unitGap(state, unit, prey) <= CONTACT) link(contacts, unit, prey);
  }
  return contacts;
}

/** Units that are linked by contact make one fight. */
function fightsIn(contacts: Contacts): Unit[][] {
  const fights: Set<Unit>[] = [];
  for (const start of contacts.keys()) {
    if (fights.some((units) => units.has(start))) continue;
    const units = new Set([start]);
    for (const unit of units) for (const foe of must(contacts.get(unit))) units.add(foe);
    fights.push(units);
  }
  return fights.map((units) => [...units]);
}

/** A warlord holds its ground, so that no automatic move can take it out of the zone. */
function pileIn(state: State, unit: Unit, foes: readonly Unit[]): void {
  if (foes.length === 0 || !canLock(state, unit) || unit.models[0]?.immobilised) return;
  if (unit.models.every((model) => kindOf(state, model).warlord)) return;
  const way = towardsContact(state, unit, foes, { mayTouch: new Set(foes) });
  takeStrides(planMove(state, unit, way, ({ warlord }) => (warlord ? 0 : PILE_IN)));
}

/** Only the First Zombie, when alone, is quick enough to run anyone down. */
function breakAndRun(play: Play, unit: Unit, foes: readonly Unit[]): void {
  const { state, dice } = play;
  const speed = (runner: Unit): number =>
    dice.d6(rollerOf(state, runner.seat)) + Math.max(...runner.models.map((model) => kindOf(state, model).i));
  const chaser = foes.find((foe) => !anyHas(state, foe, 'slow-and-purposeful'));
  if (chaser && speed(chaser) >= speed(unit)) overrun(play, unit, 'run down', new Set(foes));
  else fallBack(play, unit);
}

/** Towards the living, and with `surge` into contact with any that are not falling back. */
function onwards(state: State, horde: Unit): Way | undefined {
  const standing = enemiesOf(state, horde).filter(({ fleeingTo }) => !fleeingTo);
  if (state.options.surge && standing.length > 0)
    return towardsContact(state, horde, standing, { mayTouch: new Set(standing) });
  const prey = nearestEnemy(state, horde);
  return prey && { goal: towardsContact(state, horde, [prey], { mayTouch: 'all' }).goal, manner: {} };
}

/** Back towards the zone, for survivors who are wholly out of it. */
function homewards(state: State, unit: Unit): Way | undefined {
  const zone = zoneOf(state);
  const inZone = boxesOf(state, unit).some((box) => gap(box, zone) === 0);
  return inZone || unit.models[0]?.immobilised ? undefined : towardsCell(state, unit, middleOf(zone), {});
}

/** For a unit that a fight has left with no enemy. */
function consolidate(play: Play, unit: Unit): void {
  const { state } = play;
  const way = isHorde(unit) ? onwards(state, unit) : homewards(state, unit);
  if (!way) return;
  const roll = play.dice.d6(rollerOf(state, unit.seat));
  travel(
    play,
    unit,
    planMove(state, unit, way, () => roll),
    'consolidated',
    [roll],
  );
}

function fight(play: Play, units: readonly Unit[], contacts: Contacts): void {
  const { state } = play;
  const isThere = (unit: Unit): boolean => state.units.includes(unit);
  const foesOf = (unit: Unit): Unit[] => [...must(contacts.get(unit))].filter((foe) => isThere(foe) && !foe.fleeingTo);
  const locked = lockedUnits(state);
  for (const unit of units) pileIn(state, unit, foesOf(unit));

  const facesZombies = (unit: Unit): boolean =>
    foesOf(unit).some(({ models }) => models.some((model) => isZombie(kindOf(state, model))));
  const afraid = new Set(
    units.filter((unit) => isSurvivor(unit) && facesZombies(unit) && !leadershipTest(play, unit, 'fear')),
  );
  const scores = tradeBlows(play, units, contacts, afraid);
  const margin = sum([...scores].map(([unit, score]) => (isHorde(unit) ? score : -score)));
  const fallen = clearUp(play);

  for (const unit of units.filter((each) => isSurvivor(each) && isThere(each) && locked.has(each))) {
    if (margin <= 0 || foesOf(unit).length === 0) continue;
    if (!leadershipTest(play, unit, 'morale', anyHas(state, unit, 'stubborn') ? 0 : margin))
      breakAndRun(play, unit, foesOf(unit));
  }
  spreadPlague(play, fallen, units.filter(isHorde));

  const standing = units.filter((unit) => isThere(unit) && !unit.fleeingTo && locked.has(unit));
  for (const unit of standing)
    pileIn(
      state,
      unit,
      foesOf(unit).filter((foe) => canLock(state, foe)),
    );
  const touching = contactsIn(state);
  for (const unit of standing) if (!touching.has(unit)) consolidate(play, unit);
}

export function fightAll(play: Play): void {
  const contacts = foesIn(play.state);
  for (const units of fightsIn(contacts)) {
    const left = units.filter((unit) => play.state.units.includes(unit));
    for (const unit of left)
      contacts.set(unit, new Set([...must(contacts.get(unit))].filter((foe) => left.includes(foe))));
    fight(play, left, contacts);
  }
}
