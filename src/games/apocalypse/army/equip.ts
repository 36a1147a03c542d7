import { sortedBy, sum } from '../../../util/lists.js';
import { listOf } from '../../../util/words.js';
import type { Listing } from '../content/codex.js';
import { listingOf } from '../content/codices.js';
import type { Options } from '../options.js';
import { type Army, type EliteTrait, type Outfit, UPGRADE_NAMES, type UpgradeName } from './army.js';
import { grant, NONE, type Profile, TYPE_RULES, type Weapon } from './profile.js';
import { refundFor } from './refunds.js';
import { applySlot, slotChangePrice } from './slots.js';
import { UPGRADES } from './upgrades.js';
import { type Stakes, USUAL_STAKES, whySeldom, whyUseless } from './worth.js';

const LEAST_COST = 1;

export interface Pricing {
  readonly elites: readonly EliteTrait[];
  readonly ladders: Options['ladders'];
  /** It is in the unit of a warlord with Tenacity. */
  readonly tenacious?: boolean;
  readonly stakes?: Stakes;
}

interface Remarked {
  readonly purchase: string;
  readonly why: string;
}

/** One model with all that was bought and sold for it. */
export interface Equipped {
  readonly profile: Profile;
  readonly cost: number;
  readonly problems: readonly string[];
  /** The upgrades that were not bought or paid for, whether they were refused or useless. */
  readonly unsold: readonly string[];
  /** The useless ones. They make a list illegal, but not a scenario. */
  readonly wasted: readonly Remarked[];
  /** Those that were bought, and seldom matter against zombies. */
  readonly doubts: readonly Remarked[];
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

type Findings = { problems: string[]; unsold: string[]; wasted: Remarked[]; doubts: Remarked[] };

function buyUpgrades(profile: Profile, purchases: readonly string[], pricing: Pricing, findings: Findings): number {
  const paid = new Map<UpgradeName, number>();
  const fitted = new Map<UpgradeName, Weapon[]>();
  function buy(purchase: string): void {
    const [name, weaponName] = purchase.split(/ +/) as [UpgradeName, string?];
    const upgrade = UPGRADES[name];
    const done = fitted.get(name) ?? [];
    const weapon = profile.weapons.find(
      (held) => (weaponName ?? held.name) === held.name && upgrade.fits?.(held) && !done.includes(held),
    );
    const useless = whyUseless(name, profile, weapon, pricing.elites);
    const seldom = whySeldom(name, profile, weapon, pricing.stakes ?? USUAL_STAKES);
    let outcome: number | string | undefined;
    if (upgrade.fits && !weapon) outcome = `it has no ${weaponName ?? 'weapon'} that can still take it`;
    else if (!upgrade.fits && weaponName) outcome = 'that upgrade is for the whole model, not one weapon';
    else if (!upgrade.fits && !upgrade.ladder && paid.has(name)) outcome = 'upgrades do not stack';
    else if (useless) findings.wasted.push({ purchase, why: useless });
    else outcome = upgrade.buy(profile, weapon as Weapon);

    if (weapon) fitted.set(name, [...done, weapon]);
    if (typeof outcome === 'string') findings.problems.push(`cannot buy ${name}: ${outcome}`);
    if (typeof outcome !== 'number') return void findings.unsold.push(purchase);
    paid.set(name, outcome + (upgrade.ladder && pricing.ladders === 'total' ? 0 : (paid.get(name) ?? 0)));
    if (seldom) findings.doubts.push({ purchase, why: seldom });
  }

  // In the order of the price list, so that the order of purchase changes nothing. Tenacity counts bought Feel No Pain
  // as a source that the model has already, and comes before any steps.
  const rankOf = (purchase: string): number => UPGRADE_NAMES.indexOf(purchase.split(' ')[0] as UpgradeName);
  const ordered = sortedBy(purchases, rankOf);
  const isEarly = (purchase: string): boolean => rankOf(purchase) <= rankOf('feel-no-pain');
  ordered.filter(isEarly).forEach(buy);
  if (pricing.tenacious) profile.feelNoPain = withTenacity(profile.feelNoPain);
  ordered.filter((purchase) => !isEarly(purchase)).forEach(buy);
  return sum([...paid.values()]);
}

export function equip(listing: Listing, outfit: Outfit, pricing: Pricing): Equipped {
  const printed = listing.profile;
  const weapons = printed.weapons.map((weapon) => ({ ...weapon }));
  const profile: Profile = { ...printed, slot: outfit.slot ?? printed.slot, weapons };
  const findings: Findings = { problems: [], unsold: [], wasted: [], doubts: [] };
  const refunds = sellWeapons(profile, outfit.sell, findings.problems);
  const bought =
    takeWeapons(profile, listing, outfit.take, findings.problems) +
    buyUpgrades(profile, outfit.upgrades, pricing, findings);
  const cost = Math.max(Math.min(LEAST_COST, printed.points), printed.points + bought - refunds);
  grant(profile, ...TYPE_RULES[profile.type]);
  applySlot(profile, pricing.elites);
  return { profile, ...findings, cost: cost + (profile.slot === printed.slot ? 0 : slotChangePrice(printed, cost)) };
}

/** A model of an army, or one that it might have, at the usual prices. Nothing if there is no such model. */
export function equipIn(army: Army, outfit: Outfit, tenacious = false): Equipped | undefined {
  const listing = listingOf(outfit.model, army.profiles);
  return listing && equip(listing, outfit, { elites: army.elites, ladders: 'steps', tenacious });
}

/** The upgrades of an army's model that seldom matter against zombies. */
export function doubtsIn(army: Army, outfit: Outfit, stakes?: Stakes): readonly Remarked[] {
  const listing = listingOf(outfit.model, army.profiles);
  return listing ? equip(listing, outfit, { elites: army.elites, ladders: 'steps', stakes }).doubts : [];
}

export function wastesOf({ wasted }: Equipped): string[] {
  return wasted.map(({ purchase, why }) => `has no use for ${purchase}: ${why}`);
}
