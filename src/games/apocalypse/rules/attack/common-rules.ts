import { has, type ModelRule, NONE, type WeaponRule } from '../../army/profile.js';
import { type Attack, REROLL, type Terms } from './terms.js';

/** A special rule looks at an attack and changes its terms. */
export type SpecialRule = (terms: Terms, attack: Attack) => void;

/** A model's own striking rules count only in melee. */
function strikesWith({ mode, by, weapon }: Attack, rule: WeaponRule & ModelRule): boolean {
  return has(weapon, rule) || (mode === 'melee' && has(by, rule));
}

const twinLinked: SpecialRule = (terms, { weapon }) => {
  if (!has(weapon, 'twin-linked')) return;
  if (weapon.area === 'template') terms.rerollWound = REROLL.all;
  else terms.rerollHit = REROLL.all;
};

const eliteRerolls: SpecialRule = (terms, { by }) => {
  if (has(by, 'reroll-hits')) terms.rerollHit = REROLL.all;
  if (has(by, 'reroll-wounds')) terms.rerollWound = REROLL.all;
};

const preferredEnemy: SpecialRule = (terms, { by }) => {
  if (!has(by, 'preferred-enemy')) return;
  terms.rerollHit ||= REROLL.ones;
  terms.rerollWound ||= REROLL.ones;
};

const crackShot: SpecialRule = (terms, { mode, by, snap }) => {
  if (mode !== 'shot' || snap || by.bs < 6 || terms.rerollHit !== REROLL.none) return;
  terms.rerollHit = REROLL.all;
  terms.secondHit = 12 - by.bs;
};

const getsHot: SpecialRule = (terms, { weapon }) => {
  terms.overheats = has(weapon, 'gets-hot');
};

const poisoned: SpecialRule = (terms, { weapon }) => {
  if (has(weapon, 'poisoned')) terms.wound = Math.min(terms.wound, 4);
};

const sniper: SpecialRule = (terms, { weapon, target }) => {
  if (!has(weapon, 'sniper') || target.armour) return;
  terms.wound = 4;
  terms.rends = true;
};

const rending: SpecialRule = (terms, attack) => {
  if (strikesWith(attack, 'rending')) terms.rends = true;
};

const shred: SpecialRule = (terms, attack) => {
  if (strikesWith(attack, 'shred') && !attack.target.armour) terms.rerollWound = REROLL.all;
};

const armourbane: SpecialRule = (terms, attack) => {
  if (strikesWith(attack, 'armourbane')) terms.armourDice = 'two';
};

const melta: SpecialRule = (terms, { weapon, halfRange }) => {
  if (has(weapon, 'melta') && halfRange) terms.armourDice = 'two';
};

const smash: SpecialRule = (terms, { mode, by }) => {
  if (mode === 'melee' && has(by, 'smash')) terms.ap = Math.min(terms.ap, 2);
};

const instantDeath: SpecialRule = (terms, attack) => {
  if (strikesWith(attack, 'instant-death')) terms.instantDeath = true;
};

const eternalWarrior: SpecialRule = (terms, { target }) => {
  terms.endures = has(target, 'eternal-warrior');
};

export const ignoresCover: SpecialRule = (terms, { weapon }) => {
  if (weapon.area === 'template' || has(weapon, 'ignores-cover')) terms.cover = NONE;
};

export const COMMON_RULES: readonly SpecialRule[] = [
  twinLinked,
  eliteRerolls,
  preferredEnemy,
  crackShot,
  getsHot,
  poisoned,
  sniper,
  rending,
  shred,
  armourbane,
  melta,
  smash,
  instantDeath,
  eternalWarrior,
];
