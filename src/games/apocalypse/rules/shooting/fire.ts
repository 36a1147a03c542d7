import { positionIn } from '../../../../engine/position.js';
import { has } from '../../army/profile.js';
import type { Play, Position, Volley } from '../../events.js';
import type { Unit } from '../../state.js';
import { Barrage, hazard } from '../attack/barrage.js';
import { clearUp } from '../attack/clear-up.js';
import { coverFrom, nearestSeen } from '../board/sight.js';
import { figureOf, findUnit, isSurvivor, occupants, onTable, unitsOf, woundsLeft } from '../board/units.js';
import { d3 } from '../dice.js';
import { makeNoise } from '../noise.js';
import { setToWork } from '../readiness.js';
import { bestAim, modelsUnder, templateCells } from './areas.js';
import type { FireOrders } from './fire-plan.js';
import { planFire } from './fire-plan.js';
import { allowsCharge, type Gun } from './gun.js';
import { noiseOfGuns } from './noise.js';
import { rollBlast } from './scatter.js';

const ALPHABET = new Intl.Collator('en');
const BURN = hazard(1);

/** In the order in which they fire: kind by kind. */
export function gunsToFire(play: Play, unit: Unit, target: Unit, orders: FireOrders): Gun[] {
  const declinesRerolls = play.standing(unit.seat, 'rerolls') === 'never';
  return planFire(play.state, unit, target, { ...orders, declinesRerolls }).toSorted((a, b) =>
    ALPHABET.compare(a.blow.weapon.name, b.blow.weapon.name),
  );
}

/** Fires guns at the nearest models of the target, and makes their noise. The dead are left to `clearUp`. */
export function fire(play: Play, unit: Unit, target: Unit, guns: readonly Gun[], overwatch = false): Volley {
  const { state } = play;
  const cells = occupants(state);

  const [aimed, burns] = [new Barrage(play, target), new Barrage(play, unit)];
  const strays = new Map<Unit, Barrage>();
  const rerollers = new Set<Gun>();

  function shoot(gun: Gun): void {
    const victim = nearestSeen(state, gun.from, target, gun.range);
    if (!victim) return;
    const { hit, rerolled } = aimed.attack(gun.blow, victim, coverFrom(state, cells, gun.from, target, victim));
    if (rerolled) rerollers.add(gun);
    if (hit === 'overheat' && woundsLeft(state, gun.model) > 0) burns.wound(BURN, gun.model);
  }

  function cover(gun: Gun): void {
    const aim = bestAim(state, cells, gun.from, gun.blow.weapon, target);
    if (!aim) return;
    const template = gun.blow.weapon.area === 'template';
    const area = template ? templateCells(state, gun.from, aim.at) : rollBlast(play, gun.blow, aim.at);
    const struck = onTable(state).filter(
      (other) => area.some((cell) => cells[cell] === other) && !(template && isSurvivor(other)),
    );
    for (const other of struck) {
      const barrage = other === target ? aimed : (strays.get(other) ?? new Barrage(play, other));
      if (other !== target) strays.set(other, barrage);
      for (const model of modelsUnder(state, other, area)) {
        if (woundsLeft(state, model) === 0) continue;
        barrage.attack({ ...gun.blow, facing: 1 }, model, coverFrom(state, cells, gun.from, other, model));
      }
    }
  }

  for (const gun of guns) {
    const { weapon } = gun.blow;
    if (has(weapon, 'one-use-only')) gun.model.spent = [...(gun.model.spent ?? []), gun.index];
    for (let shot = 0; shot < gun.shots; shot++) {
      if (!weapon.area) shoot(gun);
      else if (!overwatch) cover(gun);
      else for (let hits = d3(() => play.dice.d6(unit.seat)); hits > 0; hits--) shoot(gun);
    }
  }

  const heavy = guns.find(({ blow }) => !allowsCharge(blow));
  if (heavy && !overwatch) unit.did.noCharge = `it fired its ${heavy.blow.weapon.name}`;
  const noise = makeNoise(play, unit, noiseOfGuns(state, guns, [...rerollers]));
  const volley = { unit: figureOf(state, unit), tally: aimed.tally, noise };
  if (!overwatch) play.emit({ type: 'shot', target: figureOf(state, target), ...volley });
  burns.report('an overheated gun');
  for (const barrage of strays.values()) barrage.report('a stray blast');
  return volley;
}

export function openFire(play: Play, unit: Unit, target: Unit, orders: FireOrders = {}): void {
  const guns = gunsToFire(play, unit, target, orders);
  setToWork(
    play.state,
    unit,
    guns.map(({ model }) => model),
  );
  unit.did.shotAt = target.name;
  const transport = findUnit(play.state, unit.aboard);
  if (transport) Object.assign(transport.did, { step: transport.did.step ?? 'move', changedOver: true });
  fire(play, unit, target, guns);
  clearUp(play);
}

/** Each unit picks its target once those before it have fired. */
export function fireAtWill(
  play: Play,
  seat: string,
  choose: (position: Position, unit: Unit) => Unit | undefined,
): void {
  for (const unit of unitsOf(play.state, seat)) {
    const target = play.state.units.includes(unit) && choose(positionIn(play.state, seat), unit);
    if (target) openFire(play, unit, target);
  }
}
