import { groupedBy, sortedBy, sum } from '../../../../util/lists.js';
import { grant, gunsAtOnce, has, isGun, isMachine, type Weapon } from '../../army/profile.js';
import type { Kind, Model, State, Unit } from '../../state.js';
import { attackOf, type Blow, defenceOf } from '../attack/barrage.js';
import { expectedKills } from '../attack/chances.js';
import { boundsOf, gap } from '../board/cells.js';
import { coverFrom, nearestSeen } from '../board/sight.js';
import { boxesOf, boxOf, isUnder, occupants, placeOf, unitGap, unitNamed } from '../board/units.js';
import { countedInches, WALK } from '../movement/pace.js';
import { expectedNoise } from '../noise.js';
import { freeModels } from '../readiness.js';
import { leadersOf, profilesIn } from '../traits.js';
import { bestAim, TEMPLATE_LENGTH } from './areas.js';
import { allowsCharge, type Gun, isRelentless } from './gun.js';
import { noiseOfGun } from './noise.js';

export const PRIORITY_RANGE = 12;
const CRACK_SHOT = 5;
/** The mean of the D3 hits that a template scores in overwatch. */
const WALL_OF_FLAME = 2;

export interface FireOrders {
  /** Heavy Support fires twin-linked, and not twice. */
  readonly twin?: boolean;
  /** Only guns that allow a charge. */
  readonly light?: boolean;
  /** Only silenced guns. */
  readonly quiet?: boolean;
  /** Only guns of these names. */
  readonly guns?: readonly string[];
  /** No more models than this. */
  readonly models?: number;
  readonly overwatch?: boolean;
  readonly declinesRerolls?: boolean;
}

/** 0 when still, 1 at combat speed, 2 when cruising. */
function speedOf(state: State, vehicle: Unit): number {
  if (!vehicle.did.moved) return 0;
  return countedInches(state, vehicle) > WALK ? 2 : 1;
}

function isUnsteady(state: State, unit: Unit): boolean {
  const shaken = (['shaken', 'stunned', 'pinned'] as const).some((condition) => isUnder(state, unit, condition));
  if (shaken || unit.fleeingTo || unit.did.regrouped) return true;
  const transport = unit.aboard ? unitNamed(state, unit.aboard) : undefined;
  return transport !== undefined && (speedOf(state, transport) === 2 || isUnsteady(state, transport));
}

/** How many of a model's weapons fire at all, and how many of those at its full skill. */
function gunLimitsOf(state: State, unit: Unit, kind: Kind): { guns: number; aimed: number } {
  const all = gunsAtOnce(kind);
  if (kind.type !== 'vehicle') return { guns: all, aimed: all };
  return { guns: all, aimed: (has(kind, 'fast') ? [all, all, 2] : [all, 1, 0])[speedOf(state, unit)] ?? 0 };
}

function withTargetPriority(state: State, unit: Unit, target: Unit): (kind: Kind) => Kind {
  const leaders = leadersOf(state, unit).filter(({ trait }) => trait === 'target-priority');
  if (leaders.length === 0) return (kind) => kind;
  const close = unitGap(state, unit, target) <= PRIORITY_RANGE;
  return (kind) => {
    const led = { ...kind };
    if (close) grant(led, 'preferred-enemy');
    if (leaders.some((leader) => leader.kind.bs >= CRACK_SHOT)) grant(led, 'reroll-hits');
    return led;
  };
}

function rangeOf(weapon: Weapon, moved: boolean): number {
  if (weapon.area === 'template') return TEMPLATE_LENGTH;
  return weapon.type === 'salvo' && moved ? weapon.range / 2 : weapon.range;
}

function shotsOf(weapon: Weapon, moved: boolean, halfRange: boolean): number {
  if (weapon.type === 'rapid-fire') return halfRange ? 2 : 1;
  return weapon.type === 'salvo' && moved ? (weapon.movedShots ?? 1) : weapon.shots;
}

/** The guns of so many models: those that kill most for their noise. */
export function thinned(guns: Gun[], models: number | undefined): Gun[] {
  if (models === undefined) return guns;
  const byModel = [...groupedBy(guns, ({ model }) => model).values()];
  const worth = (own: Gun[]): number =>
    sum(own.map(({ kills }) => kills)) / expectedNoise(own.map(({ blow }) => noiseOfGun(blow.weapon)));
  return sortedBy(byModel, (own) => -worth(own))
    .slice(0, models)
    .flat();
}

/** Each model fires the weapons from which it expects the most. */
export function planFire(state: State, unit: Unit, target: Unit, orders: FireOrders = {}): Gun[] {
  const { twin, light, quiet, guns: named, overwatch, declinesRerolls } = orders;
  const [profile, victimProfile] = [profilesIn(state, unit), profilesIn(state, target)];
  const led = withTargetPriority(state, unit, target);
  const defence = defenceOf(state, target);
  // Most targets that are asked about are out of range, and then the table need not be surveyed.
  let surveyed: ReturnType<typeof occupants> | undefined;
  const bounds = boundsOf(boxesOf(state, target));
  const unsteady = isUnsteady(state, unit);
  const carried = unit.aboard !== undefined && speedOf(state, unitNamed(state, unit.aboard)) > 0;
  const hasMoved = ({ stoodIn }: Model): boolean =>
    carried || (unit.did.moved !== undefined && (unit.aboard !== undefined || stoodIn !== state.turn));

  function gunOf(model: Model, by: Kind, index: number, forcedSnap: boolean): Gun[] {
    let weapon = by.weapons[index] as Weapon;
    const moved = hasMoved(model) && !isRelentless(by);
    const snap = forcedSnap || unsteady || (moved && weapon.type === 'heavy');
    const flame = weapon.area === 'template' && overwatch;
    if (moved && weapon.type === 'ordnance') return [];
    if (weapon.area && !flame && (snap || overwatch)) return [];
    if (quiet && !has(weapon, 'silenced')) return [];
    if (light && !allowsCharge({ mode: 'shot', by, weapon })) return [];
    if (named && !named.includes(weapon.name)) return [];

    const from = placeOf(state, unit, model);
    const range = flame ? Number.POSITIVE_INFINITY : rangeOf(weapon, moved);
    const victim = gap(from, bounds) <= range ? nearestSeen(state, from, target, range) : undefined;
    if (!victim) return [];
    const cells = (surveyed ??= occupants(state));
    const aim = weapon.area && !flame ? bestAim(state, cells, from, weapon, target) : undefined;
    const hits = flame ? WALL_OF_FLAME : weapon.area ? (aim?.covered ?? 0) : 1;
    const halfRange = gap(from, boxOf(state, victim)) <= weapon.range / 2;
    const support = by.slot === 'heavy-support';
    const silentRerolls = support && twin === true && !has(weapon, 'twin-linked');
    if (silentRerolls) weapon = { ...weapon, rules: [...weapon.rules, 'twin-linked'] };
    const blow: Blow = {
      mode: weapon.area ? 'automatic' : 'shot',
      by,
      weapon,
      snap,
      overwatch,
      halfRange,
      declinesRerolls: declinesRerolls && !silentRerolls,
    };
    const ownShots = shotsOf(weapon, moved, halfRange);
    const shots = ownShots * (support && !twin ? 2 : 1);
    const cover = coverFrom(state, cells, from, target, victim);
    const each = expectedKills(attackOf(blow, victimProfile(victim), defence, state.options, cover));
    return hits * each > 0
      ? [{ model, index, from, range, blow, shots, ownShots, silentRerolls, aim, cover, kills: shots * hits * each }]
      : [];
  }

  function gunsOf(model: Model): Gun[] {
    const by = led(profile(model));
    if (by.bs === 0) return [];
    const usable: Gun[] = [];
    by.weapons.forEach((weapon, index) => {
      if (isGun(weapon) && !model.spent?.includes(index) && !model.broken?.includes(index))
        usable.push(...gunOf(model, by, index, false));
    });
    const { guns, aimed } = gunLimitsOf(state, unit, by);
    const best = usable.sort((a, b) => b.kills - a.kills).slice(0, guns);
    if (!isMachine(by)) return best;
    // Firing Ordnance shakes the aim of a vehicle's other guns, so it is fired only as its best.
    const recoil = best[0]?.blow.weapon.type === 'ordnance';
    return best.flatMap((gun, order) => {
      if (order > 0 && gun.blow.weapon.type === 'ordnance') return [];
      return order < (recoil ? Math.min(1, aimed) : aimed) ? gun : gunOf(model, by, gun.index, true);
    });
  }

  return thinned((overwatch ? unit.models : freeModels(state, unit)).flatMap(gunsOf), orders.models);
}

/** A quick measure in kills, by which to compare targets. It is too high for a forecast. */
export function worthOfFire(guns: readonly Gun[], target: Unit): number {
  return Math.min(target.models.length, sum(guns.map(({ kills }) => kills)));
}
