import { leastBy } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';
import { has, isMachine } from '../../army/profile.js';
import type { Kind, Model, State, Unit } from '../../state.js';
import { attackOf, BARE_HANDS, type Blow, defenceOf } from '../attack/barrage.js';
import { expectedKills } from '../attack/chances.js';
import { afterAttacks, type Deaths, deathsIn, noToll } from '../attack/toll.js';
import { isZombie } from '../board/kinds.js';
import { isHorde, leadKind } from '../board/units.js';
import { profilesIn } from '../traits.js';

export const HAMMER_STEP = 10;
/** Zombies strike after Initiative 1. */
export const ZOMBIE_STEP = 0;

/** A model's blows at one step of a fight. */
export interface Strike {
  readonly step: number;
  readonly blow: Blow;
  readonly attacks: number;
}

/** A walker is struck on its front while it can turn, and any other vehicle on its rear. */
function facingOf(state: State, target: Unit): 0 | 2 {
  return leadKind(state, target).type === 'walker' && !target.models[0]?.immobilised ? 0 : 2;
}

function attacksOf(unit: Unit, kind: Kind, { weapon }: Blow, inHand: number): number {
  const twoWeapons = inHand > 1 && !has(weapon, 'two-handed');
  const charging = unit.did.charged === 'ordered' && !isHorde(unit);
  const counter = unit.did.wasCharged && has(kind, 'counter-attack');
  return kind.a + Number(twoWeapons) + (charging ? (has(kind, 'rage') ? 2 : 1) : 0) + Number(Boolean(counter));
}

function stepOf(unit: Unit, kind: Kind, { weapon }: Blow): number {
  if (isZombie(kind)) return ZOMBIE_STEP;
  const unwieldy = has(weapon, 'unwieldy') && kind.type !== 'monster' && !isMachine(kind);
  return unwieldy || (unit.did.hampered && !has(kind, 'assault-grenades')) ? 1 : Math.max(1, kind.i);
}

/** Gives what each model of a unit does to a target in a fight, with the weapon from which it expects most. */
export function strikesOn(state: State, unit: Unit, target: Unit, afraid = false): (model: Model) => Strike[] {
  const profile = profilesIn(state, unit);
  const against = { target: leadKind(state, target), unit: defenceOf(state, target), facing: facingOf(state, target) };
  const known = new Map<Kind, Strike[]>();
  return (model) => {
    const kind = profile(model);
    const risen = model.chargesIn === state.turn;
    const remembered = !risen && known.get(kind);
    if (remembered) return remembered;
    if (kind.type === 'vehicle' || kind.a === 0) return [];

    const by = afraid ? { ...kind, ws: 1 } : kind;
    const furious = risen || unit.did.charged === 'ordered';
    const held = kind.weapons.filter(
      ({ type }, index) => (type === 'melee' || type === 'pistol') && !model.broken?.includes(index),
    );
    const blows = [...held.filter(({ type }) => type === 'melee'), BARE_HANDS].map(
      (weapon): Blow => ({ mode: 'melee', by, weapon, furious, facing: against.facing }),
    );
    const worth = (blow: Blow): number =>
      expectedKills(attackOf(blow, against.target, against.unit, state.options)) *
      attacksOf(unit, kind, blow, held.length);
    const blow = must(blows.length > 1 ? leastBy(blows, (each) => -worth(each)) : blows[0]);
    const strikes = [{ step: stepOf(unit, kind, blow), blow, attacks: attacksOf(unit, kind, blow, held.length) }];
    const hammer = has(kind, 'hammer-of-wrath') || (kind.type === 'jump' && !unit.did.jumped && !isHorde(unit));
    if (hammer && (risen || unit.did.charged)) {
      strikes.push({
        step: HAMMER_STEP,
        blow: { mode: 'automatic', by, weapon: BARE_HANDS, facing: against.facing },
        attacks: 1,
      });
    }
    if (!risen) known.set(kind, strikes);
    return strikes;
  };
}

/** The most models of a unit that attack. */
export function attackerLimit({ options }: State, unit: Unit): number {
  return (isHorde(unit) && options.attackers) || unit.models.length;
}

/** The kills that a unit can expect in one fight, at its present strength. */
export function killsInFight(state: State, unit: Unit, target: Unit): Deaths {
  const defence = defenceOf(state, target);
  const strikes = unit.models.slice(0, attackerLimit(state, unit)).flatMap(strikesOn(state, unit, target));
  return deathsIn(
    strikes.reduce(
      (toll, { attacks, blow }) => afterAttacks(toll, attacks, (kind) => attackOf(blow, kind, defence, state.options)),
      noToll(state, target),
    ),
  );
}
