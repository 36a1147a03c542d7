import { groupedBy, sum } from '../../../../util/lists.js';
import { type Result, refused } from '../../../../util/result.js';
import { clipped } from '../../../../util/words.js';
import { type Army, armySchema, budgetFor, freeName, isUnitName, MOST_REMARKS, MOST_UNITS } from '../army.js';
import { exactly } from '../muster.js';
import { type Profile, SLOTS, type Slot, slugOf } from '../profile.js';
import { checked } from '../stat-line.js';
import { costOf, type FoundModel, modelsIn } from './models.js';
import type { Remark } from './sheets.js';
import { BadRoster, entriesIn, isNode, listIn, type Selection, textOf } from './tree.js';

const BUDGETS = [3, 2, 1].map(budgetFor);
/** Far more than any army of 500 points has. */
const MOST_ITEMS = 3000;

function sizeOf({ number, children }: Selection): number {
  return Math.max(1, number) + sum(children.map(sizeOf));
}

function slotOf({ name, categories }: Selection, remark: Remark): Slot {
  const slot = categories.flatMap(
    (category) => SLOTS.find((known) => [slugOf(category), `${slugOf(category)}s`].includes(known)) ?? [],
  )[0];
  if (!slot) remark(`${name}: the slot "${categories[0] ?? ''}" is taken as troops`);
  return slot ?? 'troops';
}

/** Adds a profile to the army and returns its name, which gets a number if a different profile has it. */
function enter(army: Army, profile: Profile): string {
  const differs = (name: string): boolean =>
    army.profiles.some(
      (other) => other.name === name && JSON.stringify(other) !== JSON.stringify({ ...profile, name }),
    );
  const name = freeName(profile.name, differs);
  if (!army.profiles.some((other) => other.name === name)) army.profiles.push({ ...profile, name });
  return name;
}

function nameFor(army: Army, printed: string): string {
  const short = slugOf(printed).replace(/^(.{3,20})(-.*)?$/u, '$1');
  return freeName(isUnitName(short) ? short : 'unit', (name) => army.units.some((unit) => unit.name === name));
}

/** A unit holds one type of model, so a transport or a drone becomes a unit of its own. */
function addUnits(army: Army, entry: Selection, found: readonly FoundModel[]): void {
  let extra = exactly(costOf(entry) - sum(found.map(({ profile }) => profile.points)));
  for (const [index, members] of [...groupedBy(found, ({ profile }) => profile.type).values()].entries()) {
    const name = nameFor(army, index === 0 ? entry.name : (members[0]?.profile.name ?? ''));
    const groups = [...groupedBy(members, ({ profile }) => enter(army, profile))];
    const models = groups.map(([model, { length }]) => ({ model, count: length, take: [], sell: [], upgrades: [] }));
    const leader = groups.find(([, alike]) => alike.some(({ warlord }) => warlord));
    if (leader) army.warlord = `${name}/${leader[0]}`;
    army.units.push({ name, models, extra });
    extra = 0;
  }
}

function imported(roster: Record<string, unknown>): Result<Army> {
  const entries = entriesIn(roster);
  if (sum(entries.map(({ entry }) => sizeOf(entry))) > MOST_ITEMS)
    return refused(`A roster can have ${MOST_ITEMS} models and pieces of wargear at most.`);
  const remarks = new Set<string>();
  const remark: Remark = (text) => remarks.add(clipped(text.replace(/\s+/g, ' '), 300));
  const stated = Number(textOf(roster.pointsLimit ?? listIn(roster, 'costLimits')[0]?.value));
  const army = armySchema.parse({
    name: clipped(textOf(roster.name), 60) || undefined,
    limit: BUDGETS.find((budget) => budget === stated),
    units: [],
  });
  if (stated > 0 && stated !== army.limit) remark(`The limit of ${stated} points is taken as ${army.limit}`);

  let loose = 0;
  for (const { codex, entry } of entries) {
    const found = modelsIn(entry, remark);
    if (found.length === 0) {
      remark(`"${entry.name}" (${costOf(entry)} points) holds no model that we can read`);
      loose += costOf(entry);
      continue;
    }
    const slot = slotOf(entry, remark);
    for (const { profile } of found) Object.assign(profile, { slot }, codex && { codex: clipped(codex, 100) });
    addUnits(army, entry, found);
    if (army.units.length > MOST_UNITS) return refused(`An army can have ${MOST_UNITS} units at most.`);
  }
  const [first] = army.units;
  if (!first) return refused('The roster holds no model with a 7th-edition Unit, Vehicle or Walker profile.');
  first.extra = exactly(first.extra + loose);
  for (const rule of [roster, ...listIn(roster, 'forces')].flatMap((node) => listIn(node, 'rules')))
    remark(`The rule "${textOf(rule.name)}"`);

  const all = [...remarks];
  army.notUnderstood =
    all.length > MOST_REMARKS ? [...all.slice(0, MOST_REMARKS - 1), `And ${all.length - MOST_REMARKS + 1} more`] : all;
  return checked(armySchema, army);
}

/** Takes the numbers and the rule names that we know, drops the prose, and lists all that is left out. */
export function armyFrom(tree: unknown): Result<Army> {
  if (!isNode(tree) || !isNode(tree.roster)) return refused('This is not a roster: it has no <roster> at its top.');
  try {
    return imported(tree.roster);
  } catch (error) {
    if (error instanceof BadRoster) return refused(`The roster cannot be read. ${clipped(error.message, 300)}`);
    throw error;
  }
}
