import { has, NONE, type Weapon } from '../../army/profile.js';
import type { Options } from '../../options.js';
import type { Kind } from '../../state.js';

/** One shot or blow. */
export interface Attack {
  /** `automatic` hits need no roll: blasts, templates, explosions. */
  readonly mode: 'shot' | 'melee' | 'automatic';
  readonly by: Kind;
  readonly weapon: Weapon;
  readonly target: Kind;
  /** What the target's unit gives it. */
  readonly unit: Defence;
  /** The save from terrain, before the fog. Without it there is no cover at all, as in melee. */
  readonly cover?: number;
  readonly snap?: boolean;
  readonly overwatch?: boolean;
  readonly halfRange?: boolean;
  /** Its owner has said not to re-roll misses when shooting. */
  readonly declinesRerolls?: boolean;
  readonly furious?: boolean;
  /** Index into a vehicle's armour values. */
  readonly facing?: 0 | 1 | 2;
  /** The table's options. Without them, the rules are the original ones. */
  readonly options?: Partial<Pick<Options, 'resilience' | 'bites' | 'headshots'>>;
}

export interface Defence {
  /** Of the majority. WS 0 is hit without a roll. */
  readonly ws: number;
  readonly toughness: number;
  readonly hasGrunts: boolean;
}

/** The highest face that is rolled again when it fails: none, ones or all. */
export const REROLL = { none: 0, ones: 1, all: 6 } as const;

/** What each die of an attack needs. Special rules change these, and the rolls in sequence.ts read nothing else. */
export interface Terms {
  /** 0 needs no roll. */
  hit: number;
  rerollHit: number;
  /** What the second roll needs, where it differs. */
  secondHit: number;
  lethalHit: number;
  overheats: boolean;
  strength: number;
  wound: number;
  rerollWound: number;
  /** A 6 to wound always wounds, at AP 2. Against armour, a 6 adds D3. */
  rends: boolean;
  /** A wound roll of this or more allows no save and no Feel No Pain. */
  bite: number;
  /** Every roll that wounds is a Lethal Blow. */
  headshot: boolean;
  /** 0 for a target that is no vehicle. */
  armourValue: number;
  armourDice: 'one' | 'best of two' | 'two';
  ap: number;
  armour: number;
  invulnerable: number;
  cover: number;
  /** The save against a Lethal Blow. */
  lethalSave: number;
  feelNoPain: number;
  instantDeath: boolean;
  /** Instant Death takes only one wound. */
  endures: boolean;
}

function toHit({ mode, by, unit, snap }: Attack): number {
  if (mode === 'shot') return snap ? 6 : Math.max(2, NONE - by.bs);
  if (mode === 'automatic' || unit.ws === 0) return 0;
  if (by.ws > unit.ws) return 3;
  return unit.ws > 2 * by.ws ? 5 : 4;
}

export function toWound(strength: number, toughness: number): number {
  const lead = strength - toughness;
  return lead <= -4 ? NONE : Math.min(6, Math.max(2, 4 - lead));
}

/** The terms before any special rule has changed them. */
export function plainTerms(attack: Attack): Terms {
  const { by, weapon, target, unit, furious, facing = 2 } = attack;
  const bonus = furious && has(by, 'furious-charge') ? 1 : 0;
  const strength = Math.max(1, Math.min(10, by.s * weapon.wielder + weapon.strength + bonus));
  return {
    hit: toHit(attack),
    rerollHit: REROLL.none,
    secondHit: 0,
    lethalHit: NONE,
    overheats: false,
    strength,
    wound: toWound(strength, unit.toughness),
    rerollWound: REROLL.none,
    rends: false,
    bite: NONE,
    headshot: false,
    armourValue: target.armour?.[facing] ?? 0,
    armourDice: weapon.type === 'ordnance' ? 'best of two' : 'one',
    ap: weapon.ap,
    armour: target.save,
    invulnerable: target.invulnerable,
    cover: attack.cover ?? NONE,
    lethalSave: NONE,
    feelNoPain: target.feelNoPain,
    instantDeath: !target.armour && strength >= 2 * target.t,
    endures: false,
  };
}
