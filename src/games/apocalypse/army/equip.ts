import { sortedBy, sum } from '../../../util/lists.js';
import { listOf } from '../../../util/words.js';
import type { Listing } from '../content/codex.js';
import type { Options } from '../options.js';
import { type EliteTrait, type Outfit, UPGRADE_NAMES, type UpgradeName } from './army.js';
import { grant, NONE, type Profile, TYPE_RULES, type Weapon } from './profile.js';
import { refundFor } from './refunds.js';
import { applySlot, slotChangePrice } from './slots.js';
import { UPGRADES } from './upgrades.js';

const LEAST_COST = 1;

export interface Pricing {
  readonly elites: readonly EliteTrait[];
  readonly ladders: Options['ladders'];
  /** It is in the unit of a warlord with Tenacity. */
  readonly tenacious?: boolean;
}

/** One model with all that was bought and sold for it. */
export interface Equipped {
  readonly profile: Profile;
  readonly cost: number;
  readonly problems: readonly string[];
}

export function withTenacity(feelNoPain: number): number {
  return feelNoPain === NONE ? 5 : 4;
}

function sellWeapons(profile: Profile, names: readonly string[], problems: string[]): number {
  const refunds = names.map((name) => {
    const weapon = profile.weapons.find((held) => held.name === name && !held.bought);
    if (!weapon) {
      problems.push(`cannot sell ${name}: only a weapon that it starts with can be sold`);
      return 0;
    }
    profile.weapons.splice(profile.weapons.indexOf(weapon), 1);
    return refundFor(weapon, profile);
  });
  return sum(refunds);
}

function takeWeapons(profile: Profile, { options }: Listing, names: readonly string[], problems: string[]): number {
  const prices = names.map((name) => {
    const weapon = options.find((option) => option.name === name);
    const offered = listOf(
      options.map((option) => option.name),
      'or',
    );
    if (weapon) profile.weapons.push({ ...weapon, bought: true });
    else problems.push(`cannot take ${name}: its codex offers it ${offered || 'no weapon'}`);
    return weapon?.price ?? 0;
  });
  return sum(prices);
}

function buyUpgrades(profile: Profile, purchases: readonly string[], { ladders }: Pricing, problems: string[]): number {
  const paid = new Map<UpgradeName, number>();
  const fitted = new Map<UpgradeName, Weapon[]>();
  const parsed = purchases.map((purchase) => purchase.split(/ +/) as [UpgradeName, string?]);
  // In the order of the price list, so that the order of purchase changes nothing.
  for (const [name, weaponName] of sortedBy(parsed, ([each]) => UPGRADE_NAMES.indexOf(each))) {
    const upgrade = UPGRADES[name];
    const done = fitted.get(name) ?? [];
    const weapon = profile.weapons.find(
      (held) => (weaponName ?? held.name) === held.name && upgrade.fits?.(held) && !done.includes(held),
    );
    let outcome: number | string;
    if (upgrade.fits && !weapon) outcome = `it has no ${weaponName ?? 'weapon'} that can still take it`;
    else if (!upgrade.fits && weaponName) outcome = 'that upgrade is for the whole model, not one weapon';
    else if (!upgrade.fits && !upgrade.ladder && paid.has(name)) outcome = 'upgrades do not stack';
    else outcome = upgrade.buy(profile, weapon as Weapon);

    if (typeof outcome === 'string') problems.push(`cannot buy ${name}: ${outcome}`);
    else paid.set(name, outcome + (upgrade.ladder && ladders === 'total' ? 0 : (paid.get(name) ?? 0)));
    if (weapon) fitted.set(name, [...done, weapon]);
  }
  return sum([...paid.values()]);
}

export function equip(listing: Listing, outfit: Outfit, pricing: Pricing): Equipped {
  const printed = listing.profile;
  const weapons = printed.weapons.map((weapon) => ({ ...weapon }));
  const profile: Profile = { ...printed, slot: outfit.slot ?? printed.slot, weapons };
  const problems: string[] = [];
  if (pricing.tenacious) profile.feelNoPain = withTenacity(profile.feelNoPain);
  const refunds = sellWeapons(profile, outfit.sell, problems);
  const bought =
    takeWeapons(profile, listing, outfit.take, problems) + buyUpgrades(profile, outfit.upgrades, pricing, problems);
  const cost = Math.max(Math.min(LEAST_COST, printed.points), printed.points + bought - refunds);
  grant(profile, ...TYPE_RULES[profile.type]);
  applySlot(profile, pricing.elites);
  return { profile, problems, cost: cost + (profile.slot === printed.slot ? 0 : slotChangePrice(printed, cost)) };
}
