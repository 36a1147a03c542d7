import { isWithin } from '../../../engine/board/grid.js';
import type { LoadoutReview, LoadoutTable } from '../../../engine/loadout.js';
import { groupedBy, sum, unique } from '../../../util/lists.js';
import { listOf } from '../../../util/words.js';
import { CODICES } from '../content/codices.js';
import { BALANCED_OPTIONS, type Options, optionsSchema } from '../options.js';
import { boxAt, cellAt, cellOf, gap, squareOf, TABLE } from '../rules/board/cells.js';
import { zoneOf } from '../rules/board/terrain.js';
import { pairingProblems } from '../rules/set-up/deployment.js';
import { ZOMBIES } from '../state.js';
import { type Army, type ArmyUnit, armySchema, budgetFor } from './army.js';
import { doubtsIn } from './equip.js';
import { exactly, type Muster, type Mustered, muster } from './muster.js';
import { has } from './profile.js';
import { breachesOf } from './restrictions.js';
import { statLineOf, weaponLineOf } from './stat-line.js';
import { excessesOf, talliesOf } from './table-limits.js';
import type { Stakes } from './worth.js';

export const UNCONFIRMED = 'Part of the import was left out or guessed. Check it, and confirm.';

/** A name from a file could otherwise forge a line of the lobby. */
function oneLine(name: string): string {
  return name.replace(/\s+/g, ' ');
}

function uniquesIn({ groups }: Muster): string[] {
  return groups.filter(({ profile }) => has(profile, 'unique')).map(({ profile }) => profile.name);
}

function tableProblems(army: Army, mustered: Muster, { seats, loadouts = {}, seat }: LoadoutTable): string[] {
  const others = Object.keys(loadouts).filter((other) => other !== seat);
  const claimed = others.flatMap((other) => uniquesIn(muster(armySchema.parse(loadouts[other]))));
  const students = seats.includes(ZOMBIES)
    ? []
    : mustered.groups.filter(({ group }) => group.upgrades.includes('mastery'));
  return [
    ...uniquesIn(mustered).flatMap((name) =>
      claimed.includes(name) ? `Another player has also brought ${name}, so neither of you can have it.` : [],
    ),
    ...students.map(({ path }) => `${path} buys a Mastery Level, which needs a zombie player.`),
    ...(army.notUnderstood.length > 0 ? [UNCONFIRMED] : []),
  ];
}

function deploymentProblems(army: Army, options: Options): string[] {
  const zone = zoneOf({ options });
  const corners = [cellAt(zone.x, zone.y), cellAt(zone.x + zone.columns - 1, zone.y + zone.rows - 1)].map(squareOf);
  return army.units
    .filter(({ at }) => at && isWithin(TABLE, at) && gap(boxAt(cellOf(at)), zone) > 0)
    .map(({ name, at }) => `${name} is to deploy on ${at}, outside the extraction zone (${corners.join(' to ')}).`);
}

export function pointsOf(unit: ArmyUnit, { groups }: Muster): number {
  return exactly(unit.extra + sum(groups.map((each) => (each.unit === unit ? each.cost * each.group.count : 0))));
}

export function groupLines(
  army: Army,
  { group, printed, profile, cost, tenacity }: Mustered,
  stakes: Stakes,
): string[] {
  const doubts = doubtsIn(army, group, stakes);
  const changes = [...groupedBy(group.upgrades, (name) => name)].map(([name, { length }]) =>
    length > 1 ? `${name} ×${length}` : name,
  );
  const sold = group.sell.map((name) => `sold ${name}`);
  const extras = [...(army.profiles.includes(printed) ? ['own model'] : []), ...changes, ...sold].join(', ');
  return [
    `- ${group.count} × ${group.model}${group.as ? ` as ${group.as}` : ''} at ${exactly(cost)}${extras && ` (${extras})`}`,
    `  ${statLineOf({ ...profile, feelNoPain: tenacity ?? profile.feelNoPain })}`,
    ...(profile.weapons.length > 0 ? [`  ${profile.weapons.map(weaponLineOf).join('; ')}`] : []),
    ...unique(doubts.map(({ purchase, why }) => `  ${purchase} seldom matters against zombies: ${why}`)),
  ];
}

/** Those of its table, or else those that a lobby starts with. */
export function likelyOptions(table?: LoadoutTable): Options {
  return optionsSchema.parse(table ? table.options : BALANCED_OPTIONS);
}

/** Away from a table, a list that only the original rules allow is legal, and says so. */
export function caveatsOf(mustered: Muster, table?: LoadoutTable): string[] {
  const excesses = table ? [] : excessesOf(mustered, BALANCED_OPTIONS);
  return excesses.map((excess) => `The balanced rules, which a lobby starts with, allow ${excess}`);
}

function linesOf(army: Army, mustered: Muster, table?: LoadoutTable): string[] {
  const { groups, points } = mustered;
  const [limit, options] = [limitFor(army, table), likelyOptions(table)];
  const book = CODICES.find(({ id }) => id === army.codex)?.title ?? 'own models';
  const units = [...groupedBy(groups, ({ unit }) => unit)].flatMap(([unit, members]) => {
    const notes = [
      members[0]?.profile.slot,
      members[0]?.profile.type,
      unit.at && `on ${unit.at}`,
      unit.with && `with ${unit.with}`,
    ];
    return [
      `${unit.name}: ${pointsOf(unit, mustered)} points (${notes.filter(Boolean).join(', ')})`,
      ...members.flatMap((each) => groupLines(army, each, options)),
    ];
  });
  return [
    [`${oneLine(army.name)} (${book}): ${points} of ${limit} points`, ...talliesOf(mustered, options)].join(' · '),
    ...caveatsOf(mustered, table),
    `Warlord: ${army.warlord ?? 'none'}${army.trait ? `, ${army.trait}` : ''}. Elite traits: ${listOf(army.elites) || 'none'}. Alliance: ${army.alliance}.`,
    ...units,
    ...(army.home?.length ? [`At home: ${listOf(army.home.map(({ name }) => name))}.`] : []),
  ];
}

function unitsOf({ units }: Army, mustered: Muster): object[] {
  return units.map((unit) => ({
    name: unit.name,
    points: pointsOf(unit, mustered),
    models: mustered.groups
      .filter((each) => each.unit === unit)
      .map(({ group, profile }) => ({
        name: group.model,
        count: group.count,
        weapons: profile.weapons.map(({ name }) => name),
      })),
  }));
}

export function limitFor(army: Army, table?: LoadoutTable): number {
  return table ? budgetFor(Math.max(1, table.seats.filter((seat) => seat !== ZOMBIES).length)) : army.limit;
}

export function review(army: Army, table?: LoadoutTable): LoadoutReview {
  const options = optionsSchema.parse(table?.options ?? {});
  const mustered = muster(army, options.ladders);
  const limit = limitFor(army, table);
  const over = exactly(mustered.points - limit);
  const faults = [...mustered.problems, ...breachesOf(army, mustered, options)];
  return {
    summary: `${oneLine(army.name)}, ${mustered.points} of ${limit} points`,
    lines: linesOf(army, mustered, table),
    figures: { points: mustered.points, limit },
    contents: { units: unitsOf(army, mustered) },
    problems: [
      ...(over > 0 ? [`It costs ${mustered.points} points, ${over} over the limit of ${limit}.`] : []),
      ...faults,
      ...deploymentProblems(army, options),
      ...(faults.length === 0 && army.units.some((unit) => unit.with) ? pairingProblems(army, options) : []),
      ...(table ? tableProblems(army, mustered, table) : []),
    ],
    ...(mustered.groups.some(({ printed }) => army.profiles.includes(printed)) && {
      unverified: 'typed or imported models',
    }),
    notUnderstood: army.notUnderstood,
  };
}
