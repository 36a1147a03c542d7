import { range, sum } from '../../../../util/lists.js';
import { isMachine, type Profile, slugOf } from '../profile.js';
import { applyRule, applySheet, isModelSheet, profileFrom, type Remark, weaponFrom } from './sheets.js';
import { BadRoster, type Selection } from './tree.js';

const MOST_IN_A_SELECTION = 100;
const NUMBER_WORDS = /^(two|three|four|five|six|\d+)\b/i;

/** One model of a roster. Its `points` are its share of the cost, rounded down to hundredths. */
export interface FoundModel {
  readonly profile: Profile;
  warlord: boolean;
}

function hasModels(selection: Selection): boolean {
  return selection.sheets.some(isModelSheet) || selection.children.some(hasModels);
}

export function costOf({ cost, children }: Selection): number {
  return cost + sum(children.map(costOf));
}

function share(models: readonly FoundModel[], cost: number): void {
  const each = Math.floor((100 * Math.max(0, cost)) / models.length + 1e-6);
  for (const { profile } of models) profile.points = (Math.round(100 * profile.points) + each) / 100;
}

/** Gives the models the rules and weapons written on a selection. Says whether it held anything that we know. */
function outfit(models: readonly FoundModel[], selection: Selection, bought: boolean, remark: Remark): boolean {
  const apply = (name: string): boolean => models.map(({ profile }) => applyRule(profile, name)).some(Boolean);
  for (const rule of selection.rules) if (!apply(rule)) remark(`The rule "${rule}"`);
  const weapons = selection.sheets.filter(({ type }) => type === 'weapon');
  const understood = selection.sheets
    .filter((sheet) => !isModelSheet(sheet))
    .map((sheet) => {
      if (apply(sheet.name) || models.map(({ profile }) => applySheet(profile, sheet, remark)).some(Boolean))
        return true;
      const grenade = /grenade/i.test(sheet.name) && !/launcher/i.test(sheet.name);
      const weapon = sheet.type === 'weapon' && !grenade ? weaponFrom(sheet, remark) : undefined;
      if (weapon) for (const { profile } of models) profile.weapons.push({ ...weapon, bought });
      else if (sheet.type !== 'weapon' || grenade) remark(`The wargear "${sheet.name}"`);
      return true;
    });
  if (weapons.length > 1 && !hasModels(selection) && models.some(({ profile }) => isMachine(profile))) {
    remark(`${selection.name} has several profiles, and each is taken as a weapon of its own`);
  }
  return understood.length > 0 || selection.rules.length > 0;
}

/** Gear's `number` is the total for the models above it. It is dealt out to those who have least. */
function giveGear(models: readonly FoundModel[], gear: Selection, remark: Remark): void {
  const armed = gear.sheets.some(({ type }) => type === 'weapon');
  const copies = armed ? Math.min(gear.number, MOST_IN_A_SELECTION) : models.length;
  const order = models.toSorted((a, b) => a.profile.weapons.length - b.profile.weapons.length);
  const holders = range(copies).flatMap((copy) => order[copy % order.length] ?? []);
  if (holders.length === 0) return;
  if (copies % models.length !== 0)
    remark(`${gear.name}: the roster does not say who carries it, so ${holders[0]?.profile.name} does`);
  share(holders, gear.cost);
  const isWarlord = slugOf(gear.name) === 'warlord';
  if (isWarlord && models[0]) models[0].warlord = true;
  const known =
    outfit(holders, gear, gear.cost > 0, remark) ||
    models.map(({ profile }) => applyRule(profile, gear.name)).some(Boolean);
  if (!known && !isWarlord && gear.children.length === 0) remark(`The option "${gear.name}"`);
  for (const child of gear.children) giveGear([...new Set(holders)], child, remark);
}

/** A selection is a model if it has a model's profile, whatever it calls itself. */
export function modelsIn(selection: Selection, remark: Remark): FoundModel[] {
  const { name, number, sheets, children } = selection;
  if (!Number.isInteger(number) || number < 0 || number > MOST_IN_A_SELECTION) {
    throw new BadRoster(`${name} has ${number} models, and the most is ${MOST_IN_A_SELECTION}.`);
  }
  const inner = children.filter(hasModels).flatMap((child) => modelsIn(child, remark));
  const [sheet, ...others] = sheets
    .filter(isModelSheet)
    .filter((each) => !inner.some(({ profile }) => profile.name === slugOf(each.name)));
  const profile = sheet && profileFrom(sheet, remark);
  const own = profile
    ? range(number).map((): FoundModel => ({ profile: structuredClone(profile), warlord: false }))
    : [];
  for (const other of others) remark(`${name}: the second profile "${other.name}" is left out`);
  if (profile && number === 1 && NUMBER_WORDS.test(name))
    remark(`"${name}" is listed as one model, and is taken as one`);

  const bearers = own.length > 0 ? own : inner;
  if (bearers.length === 0) return [];
  share(bearers, selection.cost);
  outfit(bearers, selection, false, remark);
  for (const gear of children.filter((child) => !hasModels(child))) giveGear(bearers, gear, remark);
  return [...own, ...inner];
}
