import type { Die } from '../../../../engine/chance/odds.js';
import { NONE } from '../../army/profile.js';
import { d3 } from '../dice.js';
import type { Terms } from './terms.js';

export type Hit = 'miss' | 'overheat' | 'hit' | 'lethal';
export type Wound = 'none' | 'wound' | 'rending' | 'bite' | 'lethal' | 'glance' | 'penetration';
export type Injury = 'none' | 'wound' | 'death';

const LETHAL_WOUND = 5;
const RENDING_AP = 2;

export function rollToHit(terms: Terms, die: Die): Hit {
  if (terms.hit === 0) return 'hit';
  let [roll, needed] = [die(), terms.hit];
  if (roll < needed && roll <= terms.rerollHit) [roll, needed] = [die(), terms.secondHit || needed];
  if (roll < needed) return roll === 1 && terms.overheats ? 'overheat' : 'miss';
  return roll >= terms.lethalHit ? 'lethal' : 'hit';
}

function rollToPenetrate(terms: Terms, die: Die): Wound {
  const rolled = terms.armourDice === 'one' ? [die()] : [die(), die()];
  const counted = terms.armourDice === 'best of two' ? [Math.max(...rolled)] : rolled;
  const total = counted.reduce((sum, roll) => sum + roll + (roll === 6 && terms.rends ? d3(die) : 0), terms.strength);
  if (total === terms.armourValue) return 'glance';
  return total > terms.armourValue ? 'penetration' : 'none';
}

export function rollToWound(terms: Terms, hit: Hit, die: Die): Wound {
  if (hit === 'miss' || hit === 'overheat') return 'none';
  if (terms.armourValue > 0) return rollToPenetrate(terms, die);
  const woundOf = (roll: number): Wound => {
    if (hit === 'lethal' && roll >= LETHAL_WOUND) return 'lethal';
    if (terms.headshot && roll >= terms.wound) return 'lethal';
    if (roll >= terms.bite) return 'bite';
    if (roll === 6 && terms.rends) return 'rending';
    return roll >= terms.wound ? 'wound' : 'none';
  };
  const roll = die();
  return woundOf(woundOf(roll) === 'none' && roll <= terms.rerollWound ? die() : roll);
}

function bestSave(terms: Terms, wound: Wound): number {
  if (wound === 'lethal') return terms.lethalSave;
  const ap = wound === 'rending' ? Math.min(terms.ap, RENDING_AP) : terms.ap;
  return Math.min(ap <= terms.armour ? NONE : terms.armour, terms.invulnerable, terms.cover);
}

export function rollToSave(terms: Terms, wound: Wound, die: Die): Injury {
  if (wound === 'none') return 'none';
  const passes = (needed: number): boolean => needed < NONE && die() >= needed;
  if (wound === 'bite') return terms.instantDeath && !terms.endures ? 'death' : 'wound';
  if (passes(bestSave(terms, wound))) return 'none';
  if (wound === 'glance' || wound === 'penetration') return 'wound';
  if (wound === 'lethal' || terms.instantDeath) return terms.endures ? 'wound' : 'death';
  return passes(terms.feelNoPain) ? 'none' : 'wound';
}
