import { has, NONE } from '../../army/profile.js';
import { isZombie } from '../board/kinds.js';
import { COMMON_RULES, ignoresCover, type SpecialRule } from './common-rules.js';
import { type Attack, plainTerms, REROLL, type Terms, toWound } from './terms.js';

/** Everything is Shrouded, and what already was gains Stealth. */
const foggy: SpecialRule = (terms, { cover, target }) => {
  if (cover === undefined || target.nature === 'barricade') return;
  const stealth = has(target, 'shrouded') || has(target, 'stealth') ? 1 : 0;
  terms.cover = Math.max(2, cover - 2 - stealth);
};

const lethalBlow: SpecialRule = (terms, { by, target }) => {
  if (by.nature !== 'survivor' || !isZombie(target)) return;
  terms.lethalHit = by.ws >= 2 * target.ws ? 5 : 6;
};

const resilience: SpecialRule = (terms, attack) => {
  if (attack.options?.resilience && attack.target.nature === 'grunt') terms.lethalSave = 4;
};

const huntingSeason: SpecialRule = (terms, { mode, declinesRerolls }) => {
  if (mode === 'shot' && declinesRerolls) terms.rerollHit = REROLL.none;
};

const dullWitted: SpecialRule = (terms, { mode, by, target, unit }) => {
  if (mode !== 'melee') return;
  if (by.nature === 'grunt' && unit.ws > by.ws) terms.hit = 5;
  if (target.nature === 'grunt' && by.ws === target.ws) terms.hit = 3;
};

const fleshLikePaper: SpecialRule = (terms, { unit }) => {
  if (unit.hasGrunts) terms.wound = Math.min(3, toWound(terms.strength, unit.toughness));
};

const nails: SpecialRule = (terms, { by, weapon }) => {
  if (isZombie(by) && weapon.type === 'melee') terms.wound = 4;
};

const bites: SpecialRule = (terms, { by, mode, options }) => {
  if (options?.bites && isZombie(by) && mode === 'melee') terms.bite = 6;
};

/** Overwatch is too hasty, or an army that only waited would do as well as one that is played. */
const headshots: SpecialRule = (terms, { by, mode, overwatch, target, options }) => {
  const aimed = by.nature === 'survivor' && mode !== 'melee' && !overwatch;
  terms.headshot = options?.headshots === true && aimed && target.nature === 'grunt';
};

/** One die, and anything but a 1 takes a hull point. */
const barricade: SpecialRule = (terms, { target }) => {
  if (target.nature !== 'barricade') return;
  Object.assign(terms, { armourValue: 0, wound: 2, rends: false, cover: NONE });
};

/** Later rules overrule earlier ones. */
const SPECIAL_RULES: readonly SpecialRule[] = [
  ...COMMON_RULES,
  foggy,
  ignoresCover,
  lethalBlow,
  resilience,
  huntingSeason,
  dullWitted,
  fleshLikePaper,
  nails,
  bites,
  headshots,
  barricade,
];

export function termsOf(attack: Attack): Terms {
  const terms = plainTerms(attack);
  for (const rule of SPECIAL_RULES) rule(terms, attack);
  return terms;
}
