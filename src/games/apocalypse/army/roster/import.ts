import { groupedBy, sum } from '../../../../util/lists.js';
import { type Result, refused } from '../../../../util/result.js';
import { clipped } from '../../../../util/words.js';
import { type Army, armySchema, budgetFor, freeName, isUnitName, MOST_LISTED_UNITS } from '../army.js';
import { checked } from '../checked.js';
import { exactly } from '../muster.js';
import { type Profile, SLOTS, type Slot, slugOf } from '../profile.js';
import { bodiesIn } from './bodies.js';
import { checkEdition } from './edition.js';
import type { FoundModel, Reading } from './gear.js';
import { countOf, modelsIn } from './models.js';
import { keyOf } from './names.js';
import { newRemarks, type Remark } from './remarks.js';
import { isModelSheet } from './sheets.js';
import { BadRoster, costOf, everythingIn, type Roster, rosterIn, type Selection } from './tree.js';
import { isWeaponSheet } from './weapons.js';

const BUDGETS = [3, 2, 1].map(budgetFor);
const MOST_MODELS = 500;
/** Dealing out gear takes time by a unit's models, and by how often its selections are taken. */
const MOST_IN_AN_ENTRY = 200;
const MOST_TAKEN = 20_000;

function slotOf({ name, categories }: Selection, remark: Remark): Slot {
  const slot = categories.flatMap(
    (category) => SLOTS.find((known) => [slugOf(category), `${slugOf(category)}s`].includes(known)) ?? [],
  )[0];
  if (!slot) remark('slot', categories[0] ? `${name} (${categories[0]})` : name);
  return slot ?? 'troops';
}

/** Gives a function that adds a profile to the army and returns its name, with a number if a different one has it. */
function registerFor({ profiles }: Army): (profile: Profile) => string {
  const names = new Map<string, string>();
  return (profile) => {
    const key = JSON.stringify({ ...profile, weapons: profile.weapons.map((each) => JSON.stringify(each)).sort() });
    let name = names.get(key);
    if (name) return name;
    name = profile.name;
    for (let copy = 2; profiles.some((other) => other.name === name); copy++)
      name = slugOf(`${profile.name.slice(0, 35)} ${copy}`);
    profiles.push({ ...profile, name });
    names.set(key, name);
    return name;
  };
}

function nameFor(army: Army, printed: string): string {
  const short = slugOf(printed.replace(/(?<=.{3})[,(].*/, '')).replace(/^(.{3,20})(-.*)?$/u, '$1');
  return freeName(isUnitName(short) ? short : 'unit', (name) => army.units.some((unit) => unit.name === name));
}

/** Each model's cost is rounded down to hundredths, and what is left over is the unit's. */
function settle(name: string, members: readonly FoundModel[]): number {
  const total = exactly(sum(members.map(({ profile }) => profile.points)));
  if (total < 0) throw new BadRoster(`${name} costs ${total} points, and a cost cannot be negative.`);
  const uneven = members.some(({ profile }) => profile.points < 0);
  for (const { profile } of members)
    profile.points = Math.floor(100 * (uneven ? total / members.length : profile.points) + 1e-6) / 100;
  return Math.max(0, exactly(total - sum(members.map(({ profile }) => profile.points))));
}

/** A unit holds one type of model, so a transport or a drone becomes a unit of its own. */
function addUnits(army: Army, found: readonly FoundModel[], enter: (profile: Profile) => string): void {
  for (const [unit, all] of groupedBy(found, (model) => model.unit)) {
    const byType = [...groupedBy(all, ({ profile }) => profile.type).values()];
    const main = byType.find((members) => members[0]?.profile.capacity === 0) ?? byType[0];
    for (const members of byType.toSorted((a, b) => Number(b === main) - Number(a === main))) {
      const printed = members === main ? unit.name : (members[0]?.selection.name ?? '');
      const name = nameFor(army, printed);
      const extra = settle(printed, members);
      const groups = [...groupedBy(members, ({ profile }) => enter(profile))];
      const models = groups.map(([model, { length }]) => ({ model, count: length, take: [], sell: [], upgrades: [] }));
      const leader = groups.find(([, alike]) => alike.some(({ warlord }) => warlord));
      if (leader) army.warlord = `${name}/${leader[0]}`;
      if (army.units.push({ name, models, extra }) > MOST_LISTED_UNITS)
        throw new BadRoster(`A roster can have ${MOST_LISTED_UNITS} units at most.`);
    }
  }
}

/** Options of the whole army, such as its allegiance. Gives what they cost. */
function noteOptions(options: readonly Selection[], remark: Remark): number {
  for (const option of options) {
    const cost = costOf(option);
    if (cost < 0) throw new BadRoster(`${option.name} costs ${cost} points, and a cost cannot be negative.`);
    if (cost > 0) remark('charge', `${option.name} (${cost} points, added to the first unit)`);
    for (const rule of everythingIn(option).flatMap(({ rules }) => rules)) remark('rule', rule);
  }
  return sum(options.map(costOf));
}

function imported({ name, system, total, limit, rules, entries }: Roster): Result<Army> {
  const { remark, lines } = newRemarks();
  const selections = entries.flatMap(({ entry }) => everythingIn(entry));
  if (sum(selections.map(({ number }) => number)) > MOST_TAKEN)
    throw new BadRoster(`A roster can have ${MOST_TAKEN} models and pieces of wargear at most.`);
  const sheets = selections.flatMap((selection) => selection.sheets);
  checkEdition(system, sheets, remark);
  const armoury = new Map(sheets.filter(isWeaponSheet).map((sheet) => [keyOf(sheet.name), sheet]));
  const reading: Reading = { remark, armoury };
  const army = armySchema.parse({
    name: clipped(name, 60) || undefined,
    limit: BUDGETS.find((budget) => budget === limit),
    units: [],
  });

  const [enter, modelSheets] = [registerFor(army), sheets.filter(isModelSheet)];
  const options: Selection[] = [];
  let models = 0;
  for (const { codex, entry } of entries) {
    const bodies = bodiesIn(entry, modelSheets, remark);
    const size = sum([...bodies.keys()].map(countOf));
    models += size;
    if (size > MOST_IN_AN_ENTRY) throw new BadRoster(`A roster's unit can have ${MOST_IN_AN_ENTRY} models at most.`);
    if (models > MOST_MODELS) throw new BadRoster(`A roster can have ${MOST_MODELS} models at most.`);
    const found = modelsIn(entry, bodies, reading);
    if (found.length === 0) {
      options.push(entry);
      continue;
    }
    const slot = slotOf(entry, remark);
    for (const { profile, selection } of found) {
      Object.assign(profile, { slot }, codex && { codex });
      if (profile.weapons.length === 0 && !profile.blank) remark('unarmed', selection.name);
    }
    addUnits(army, found, enter);
  }
  const charged = noteOptions(options, remark);
  if (army.units[0]) army.units[0].extra = exactly(army.units[0].extra + charged);
  for (const rule of rules) remark('rule', rule);

  const points = exactly(sum(entries.map(({ entry }) => costOf(entry))));
  if (total !== undefined && exactly(total) !== points)
    remark('total', `the file says ${total} points, and what it lists adds up to ${points}`);
  return checked(armySchema, { ...army, notUnderstood: lines() });
}

/** Takes the numbers and the rule names that we know, drops the prose, and lists all that is left out. */
export function armyFrom(tree: unknown): Result<Army> {
  try {
    return imported(rosterIn(tree));
  } catch (error) {
    if (error instanceof BadRoster) return refused(error.message);
    throw error;
  }
}
