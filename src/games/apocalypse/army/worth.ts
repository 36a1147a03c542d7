// What an upgrade is worth to one model. Each function is given the model as it is before the purchase.

import { BALANCED_OPTIONS, type Options } from '../options.js';
import { GRUNT } from '../rules/board/kinds.js';
import type { EliteTrait, UpgradeName } from './army.js';
import { has, isGun, NONE, type Profile, TYPE_RULES, type Weapon } from './profile.js';
import { weaponLineOf } from './stat-line.js';

/** Against a grunt's WS 3: an even fight, the upper hand, and Lethal Blows on a 5. */
const TELLING_WS = [3, 4, 6];
/** Every blow wounds a grunt on a 3. The first wounds on a 2, and the second causes Instant Death. */
const [WOUNDING_STRENGTH, KILLING_STRENGTH] = [5, 6];
/** Below this a grunt's blow causes Instant Death. */
const SAFE_TOUGHNESS = 3;

/** The options that change what is worth buying. */
export type Stakes = Pick<Options, 'headshots'>;
/** Away from a table, advice is for the game that most lists will meet. */
export const USUAL_STAKES: Stakes = BALANCED_OPTIONS;

/** An AP that would pierce a grunt's armour leaves it an invulnerable save that is as good. */
export function describedForSale(weapon: Weapon): string {
  return `${weaponLineOf(weapon)}${weapon.ap <= GRUNT.save ? '. AP does nothing to a grunt' : ''}`;
}

/** Why it can do nothing for this model, if that is so. */
export function whyUseless(
  name: UpgradeName,
  profile: Profile,
  weapon: Weapon | undefined,
  elites: readonly EliteTrait[],
): string | undefined {
  const guns = profile.weapons.filter(isGun);
  const hasRule = (rule: 'reroll-hits' | 'reroll-wounds'): boolean =>
    has(profile, rule) || (profile.slot === 'elites' && elites.includes(rule));
  const forGun = name === 'silencer' || (weapon !== undefined && isGun(weapon));
  if (forGun && guns.length > 0 && profile.bs === 0) return 'with BS 0 it cannot fire';
  switch (name) {
    case 'silencer':
      return guns.length > 0 && guns.every((gun) => has(gun, 'silenced')) ? 'its guns are silenced already' : undefined;
    case 'bs': {
      // An HQ's skill can serve its unit, through Target Priority.
      const aims = profile.slot === 'hq' || guns.some(({ area }) => area !== 'template' || profile.bs === 0);
      return aims ? undefined : 'it has no gun that is aimed';
    }
    case 'twin-linked':
      return hasRule(weapon?.area === 'template' ? 'reroll-wounds' : 'reroll-hits') ? 'it re-rolls already' : undefined;
    case 'relentless':
      return profile.slot === 'heavy-support' ? 'Heavy Support is Relentless already' : undefined;
    case 'slow-and-purposeful': {
      const rules = [...profile.rules, ...TYPE_RULES[profile.type]];
      if (profile.slot === 'heavy-support' || rules.includes('relentless')) return 'it is Relentless already';
      const hindered = guns.some(({ type }) => type !== 'pistol' && type !== 'assault');
      return hindered ? undefined : 'it has no gun that moving hinders';
    }
    default:
      return undefined;
  }
}

/** Why it seldom matters against zombies, if that is so. */
export function whySeldom(
  name: UpgradeName,
  profile: Profile,
  weapon: Weapon | undefined,
  stakes: Stakes,
): string | undefined {
  const steps =
    stakes.headshots && weapon && isGun(weapon) ? [WOUNDING_STRENGTH] : [WOUNDING_STRENGTH, KILLING_STRENGTH];
  const isTelling = ({ wielder, strength }: Pick<Weapon, 'wielder' | 'strength'>, gain: number): boolean => {
    const before = wielder * profile.s + strength;
    return steps.some((telling) => before < telling && before + gain >= telling);
  };
  const only = `only reaching Strength ${steps.join(' or ')} helps`;
  switch (name) {
    case 'toughness':
      return profile.t >= SAFE_TOUGHNESS ? 'they always wound on a 4' : undefined;
    case 'ws':
      return TELLING_WS.includes(profile.ws + 1) ? undefined : 'only reaching WS 3, 4 or 6 helps';
    case 'strength':
      return [{ wielder: 1, strength: 0 }, ...profile.weapons].some((held) => isTelling(held, held.wielder))
        ? undefined
        : only;
    case 'weapon-strength':
      return weapon && isTelling(weapon, 1) ? undefined : only;
    case 'invulnerable':
      return profile.save <= 5 ? 'a grunt does not pierce its armour' : undefined;
    case 'armour':
      return profile.invulnerable < Math.min(profile.save, NONE) ? 'its invulnerable save is as good' : undefined;
    default:
      return undefined;
  }
}
