// Who carries what. A roster lists gear under a model or under its whole unit, with a count or once for everybody.

import { groupedBy, range, sortedBy, sum } from '../../../../util/lists.js';
import { grant, has, isGun, MOST_WEAPONS, type Profile, slugOf, type Weapon, widthOf } from '../profile.js';
import { countIn, isPair, keyOf } from './names.js';
import type { Remark } from './remarks.js';
import { type Effect, effectOf, isModelSheet, ruleNamed } from './sheets.js';
import type { Selection, Sheet } from './tree.js';
import { isGrenade, isWeaponSheet, weaponFrom, weaponRuleNamed } from './weapons.js';

const SMALLEST_SQUAD = 3;
const LEAST_GUN_PRICE = 5;

/** One model of a roster. Its profile's `points` are its share of the cost. */
export interface FoundModel {
  readonly profile: Profile;
  /** The selection that it is one of, and the unit that this stands in. */
  readonly selection: Selection;
  readonly unit: Selection;
  warlord: boolean;
}

export interface Reading {
  readonly remark: Remark;
  /** The roster's weapons by the `keyOf` their names, for gear that names one and lacks its profile. */
  readonly armoury: ReadonlyMap<string, Sheet>;
}

/** A selection of gear, with its weapons read. */
interface Item {
  readonly selection: Selection;
  readonly weapons: readonly Weapon[];
  /** It, or the option that it is part of, costs points. */
  readonly paid: boolean;
}

export function share(models: readonly FoundModel[], cost: number): void {
  for (const { profile } of models) profile.points += cost / models.length;
}

/** A rule that is written beside some weapons belongs to those whose profiles name it, or else to them all. */
function weaponsOn(selection: Selection, sheets: readonly Sheet[], isGear: boolean, { remark }: Reading): Weapon[] {
  const launcher = /launcher/i.test(selection.name);
  const weapons = sheets.flatMap((sheet) =>
    isGrenade(sheet.name) && !launcher ? [] : (weaponFrom(sheet, remark) ?? []),
  );
  for (const weapon of weapons) if (/twin-?linked/.test(weapon.name)) grant(weapon, 'twin-linked');
  if (!isGear) return weapons;
  const twinned = /twin.?linked/i.test(selection.name) ? ['twin-linked'] : [];
  for (const rule of new Set([...selection.rules, ...twinned].map(weaponRuleNamed)))
    if (rule && !weapons.some((weapon) => has(weapon, rule))) for (const weapon of weapons) grant(weapon, rule);
  return weapons;
}

/** The rules and wargear on a selection, without the rules that only explain its weapons or those under it. */
function effectsOn(selection: Selection, isWeaponsRule: (rule: string) => boolean, { remark }: Reading): Set<Effect> {
  const effects = new Set<Effect>();
  for (const rule of new Set(selection.rules)) {
    if (isWeaponsRule(rule)) continue;
    const effect = ruleNamed(rule);
    if (effect) effects.add(effect);
    else if (!weaponRuleNamed(rule)) remark('rule', rule);
  }
  for (const sheet of selection.sheets.filter((each) => !isModelSheet(each))) {
    const effect = effectOf(sheet, remark);
    if (effect) effects.add(effect);
    else if (!isWeaponSheet(sheet) || isGrenade(sheet.name)) remark('wargear', sheet.name);
  }
  return effects;
}

function arm({ profile }: FoundModel, weapons: readonly Weapon[], bought: boolean, remark: Remark): void {
  const room = MOST_WEAPONS - profile.weapons.length;
  profile.weapons.push(...weapons.slice(0, room).map((weapon) => ({ ...weapon, bought })));
  if (weapons.length > room) remark('weapon', `those of ${profile.name} past its first ${MOST_WEAPONS}`);
}

/** Opens options that only hold other gear, such as "Standard kit", so that all of a unit's weapons can be compared. */
function itemsIn(gear: readonly Selection[], paidAbove: boolean, reading: Reading): Item[] {
  return gear.flatMap((selection) => {
    const paid = paidAbove || selection.cost > 0;
    const isBare = selection.sheets.length === 0 && selection.children.length === 0;
    const known = isBare ? reading.armoury.get(keyOf(selection.name.replace(/^(single|pair of) /i, ''))) : undefined;
    const weapons = weaponsOn(selection, known ? [known] : selection.sheets.filter(isWeaponSheet), true, reading);
    return [{ selection, weapons, paid }, ...(weapons.length > 0 ? [] : itemsIn(selection.children, paid, reading))];
  });
}

/** A squad's only gun but for pistols, at a price that is a gun's price for each of its models. */
function isSquadsGun(item: Item, models: readonly FoundModel[], items: readonly Item[]): boolean {
  const isLongGun = (weapon: Weapon): boolean => isGun(weapon) && weapon.type !== 'pistol';
  const each = item.selection.cost / models.length;
  if (models.length < SMALLEST_SQUAD || !Number.isInteger(each) || each < LEAST_GUN_PRICE) return false;
  const others = [...items.filter((other) => other !== item), ...models.map(({ profile }) => profile)];
  return item.weapons.some(isLongGun) && !others.some(({ weapons }) => weapons.some(isLongGun));
}

/**
 * A weapon that is listed once is for everybody if its name says so, or if it is free and the list does not count out
 * the other free weapons of its kind.
 */
function isForEverybody(
  item: Item,
  models: readonly FoundModel[],
  items: readonly Item[],
  counted: readonly Item[],
): boolean {
  const { selection, weapons, paid } = item;
  const { name } = selection;
  if (isSquadsGun(item, models, items)) return true;
  if (/\b(squad|unit|mob|all|each)\b/i.test(name)) return true;
  if (/[^s]s\b/i.test(name.replace(/['’]s\b/g, '')) && countIn(name) === 1) return true;
  const isRival = (other: Item): boolean => !other.paid && other.weapons.some(isGun) === weapons.some(isGun);
  return !paid && !/^(single|one)\b/i.test(name) && !counted.some(isRival);
}

/** Counted gear goes to those who lack it: to a group of just that size, then to the rank and file, then to the worst armed. */
function holdersOf(models: readonly FoundModel[], { selection, weapons }: Item, total: number): FoundModel[] {
  const order = sortedBy(models, ({ profile, selection: { number } }) => {
    const copies = profile.weapons.filter(({ name }) => name === weapons[0]?.name).length;
    const alike = profile.weapons.filter(
      (held) => isGun(held) === weapons.some(isGun) && held.type !== 'pistol',
    ).length;
    const misfit = Number(total === 1 || number !== total);
    return 1e5 * copies + 1e4 * misfit + 1e3 * alike + 100 * Number(has(profile, 'character')) + profile.weapons.length;
  });
  return range(Math.min(selection.number, models.length * MOST_WEAPONS)).flatMap(
    (copy) => order[copy % order.length] ?? [],
  );
}

/** A model that fires several guns at once would otherwise fire every kind of shell of one gun. */
function inOneMode(model: FoundModel, { selection, weapons }: Item, remark: Remark): readonly Weapon[] {
  const isSet = /\b(and|wargear|weapons)\b|[&,]/i.test(selection.name);
  const others = widthOf(model.profile) === 1 || isSet ? [] : weapons.filter(isGun).slice(1);
  if (others.length > 0) remark('profile', selection.name);
  return weapons.filter((weapon) => !others.includes(weapon));
}

function lackedBy({ profile }: FoundModel, weapons: readonly Weapon[]): Weapon[] {
  return weapons.filter(({ name }) => !profile.weapons.some((held) => held.name === name));
}

/** What is for everybody is not given again to one who has it. */
function give(holders: readonly FoundModel[], item: Item, reading: Reading, forAll = false): void {
  const { selection, weapons, paid } = item;
  const { remark } = reading;
  const isWeapon = weapons.length > 0 || selection.sheets.some(isWeaponSheet);
  const effects = effectsOn(selection, (rule) => isWeapon && weaponRuleNamed(rule) !== undefined, reading);
  const named = weapons.length === 0 ? ruleNamed(selection.name) : undefined;
  const carriers = [...new Set(holders)];
  if (named) effects.add(named);
  for (const effect of effects) for (const { profile } of carriers) effect(profile);
  share(holders, selection.cost);

  const isEmpty = [selection.sheets, selection.rules, selection.children, weapons].every(({ length }) => length === 0);
  if (slugOf(selection.name) === 'warlord' && holders[0]) holders[0].warlord = true;
  else if (isEmpty && !named) remark('wargear', selection.name);
  if (weapons.length === 0) return;
  const copies = selection.number === 1 || isPair(selection.name) ? countIn(selection.name) : 1;
  for (const holder of holders) {
    const offered = inOneMode(holder, item, remark);
    const given = forAll ? lackedBy(holder, offered) : offered;
    for (let copy = 0; copy < copies; copy++) arm(holder, given, paid, remark);
  }
  giveGear(carriers, selection.children, reading);
}

function giveGear(models: readonly FoundModel[], gear: readonly Selection[], reading: Reading): void {
  const items = itemsIn(gear, false, reading);
  const alike = groupedBy(items, ({ selection }) => selection.name);
  const totals = new Map([...alike].map(([name, each]) => [name, sum(each.map(({ selection }) => selection.number))]));
  const totalOf = ({ selection }: Item): number => totals.get(selection.name) ?? 1;
  const counted = items.filter((item) => item.weapons.length > 0 && totalOf(item) > 1);
  // Pairs that were bought first, since they fill both hands. Then the most numerous, whose gaps single weapons fill.
  const rankOf = (item: Item): number => (item.paid && isPair(item.selection.name) ? -1e6 : 0) - totalOf(item);
  for (const item of sortedBy(items, rankOf)) {
    const { selection, weapons } = item;
    const total = totalOf(item);
    const forAll =
      weapons.length === 0 ? selection.number === 1 : total === 1 && isForEverybody(item, models, items, counted);
    if (forAll && models.length > 1) {
      const lacking = models.filter(({ profile }) => !profile.weapons.some(({ name }) => name === weapons[0]?.name));
      if (lacking.length > 0) give(lacking, item, reading, true);
      else share(models, selection.cost);
      continue;
    }
    const holders = holdersOf(models, item, total);
    const isGuess = total < models.length && holders[0]?.selection.number !== total;
    if (weapons.length > 0 && (isGuess || (total === 1 && models.length > 1)))
      reading.remark('carrier', `${selection.name} (given to ${holders[0]?.selection.name})`);
    give(holders, item, reading);
  }
}

/** Gives models what is written on their own selection or their unit's, and the gear under it. */
export function outfit(
  models: readonly FoundModel[],
  on: Selection,
  gear: readonly Selection[],
  reading: Reading,
): void {
  const weapons = weaponsOn(on, on.sheets.filter(isWeaponSheet), false, reading);
  for (const model of models) arm(model, lackedBy(model, weapons), false, reading.remark);
  giveGear(models, gear, reading);
  const onWeapons = new Set(models.flatMap(({ profile }) => profile.weapons.flatMap(({ rules }) => rules)));
  const isWeaponsRule = (printed: string): boolean => {
    const rule = weaponRuleNamed(printed);
    return rule !== undefined && onWeapons.has(rule);
  };
  for (const effect of effectsOn(on, isWeaponsRule, reading)) for (const { profile } of models) effect(profile);
}
