import { isWithin } from '../../../engine/board/grid.js';
import type { SetUp } from '../../../engine/game.js';
import type { LoadoutReview } from '../../../engine/loadout.js';
import { groupedBy, sum } from '../../../util/lists.js';
import { listOf } from '../../../util/words.js';
import { CODICES } from '../content/codices.js';
import { type Options, optionsSchema } from '../options.js';
import { boxAt, cellAt, cellOf, gap, squareOf, TABLE } from '../rules/board/cells.js';
import { zoneOf } from '../rules/board/terrain.js';
import { pairingProblems } from '../rules/set-up/deployment.js';
import { ZOMBIES } from '../state.js';
import { type Army, armySchema, budgetFor } from './army.js';
import { exactly, type Muster, type Mustered, muster } from './muster.js';
import { has } from './profile.js';
import { breachesOf } from './restrictions.js';
import { statLineOf, weaponLineOf } from './stat-line.js';

type Table = SetUp & { readonly seat: string };

function uniquesIn({ groups }: Muster): string[] {
  return groups.filter(({ profile }) => has(profile, 'unique')).map(({ profile }) => profile.name);
}

function tableProblems(army: Army, mustered: Muster, { seats, loadouts = {}, seat }: Table): string[] {
  const brought = Object.keys(loadouts);
  const earlier = brought.includes(seat) ? brought.slice(0, brought.indexOf(seat)) : brought;
  const claimed = earlier.flatMap((other) => uniquesIn(muster(armySchema.parse(loadouts[other]))));
  const students = seats.includes(ZOMBIES)
    ? []
    : mustered.groups.filter(({ group }) => group.upgrades.includes('mastery'));
  return [
    ...uniquesIn(mustered).flatMap((name) =>
      claimed.includes(name) ? `Another player has already brought ${name}.` : [],
    ),
    ...students.map(({ path }) => `${path} buys a Mastery Level, which needs a zombie player.`),
    ...(army.notUnderstood.length > 0
      ? ['Part of the import was not understood. Correct it or accept it with "confirm".']
      : []),
  ];
}

function deploymentProblems(army: Army, options: Options): string[] {
  const zone = zoneOf({ options });
  const corners = [cellAt(zone.x, zone.y), cellAt(zone.x + zone.columns - 1, zone.y + zone.rows - 1)].map(squareOf);
  return army.units
    .filter(({ at }) => at && isWithin(TABLE, at) && gap(boxAt(cellOf(at)), zone) > 0)
    .map(({ name, at }) => `${name} is to deploy on ${at}, outside the extraction zone (${corners.join(' to ')}).`);
}

function groupLines({ group, profile, cost, tenacity }: Mustered): string[] {
  const changes = [...groupedBy(group.upgrades, (name) => name)].map(([name, { length }]) =>
    length > 1 ? `${name} ×${length}` : name,
  );
  const sold = group.sell.map((name) => `sold ${name}`);
  const extras = [...changes, ...sold].join(', ');
  return [
    `- ${group.count} × ${group.model}${group.as ? ` as ${group.as}` : ''} at ${exactly(cost)}${extras && ` (${extras})`}`,
    `  ${statLineOf({ ...profile, feelNoPain: tenacity ?? profile.feelNoPain })}`,
    ...(profile.weapons.length > 0 ? [`  ${profile.weapons.map(weaponLineOf).join('; ')}`] : []),
  ];
}

function linesOf(army: Army, { groups, points }: Muster, limit: number): string[] {
  const book = CODICES.find(({ id }) => id === army.codex)?.title ?? 'own models';
  const units = [...groupedBy(groups, ({ unit }) => unit)].flatMap(([unit, members]) => {
    const cost = exactly(unit.extra + sum(members.map((each) => each.cost * each.group.count)));
    const notes = [
      members[0]?.profile.slot,
      members[0]?.profile.type,
      unit.at && `on ${unit.at}`,
      unit.with && `with ${unit.with}`,
    ];
    return [`${unit.name}: ${cost} points (${notes.filter(Boolean).join(', ')})`, ...members.flatMap(groupLines)];
  });
  return [
    `${army.name} (${book}): ${points} of ${limit} points`,
    `Warlord: ${army.warlord ?? 'none'}${army.trait ? `, ${army.trait}` : ''}. Elite traits: ${listOf(army.elites) || 'none'}. Alliance: ${army.alliance}.`,
    ...units,
  ];
}

export function review(army: Army, table?: Table): LoadoutReview {
  const options = optionsSchema.parse(table?.options ?? {});
  const mustered = muster(army, options.ladders);
  const limit = table ? budgetFor(Math.max(1, table.seats.filter((seat) => seat !== ZOMBIES).length)) : army.limit;
  const over = exactly(mustered.points - limit);
  const faults = [...mustered.problems, ...breachesOf(army, mustered)];
  return {
    lines: linesOf(army, mustered, limit),
    figures: { points: mustered.points, limit },
    problems: [
      ...(over > 0 ? [`It costs ${mustered.points} points, ${over} over the limit of ${limit}.`] : []),
      ...faults,
      ...deploymentProblems(army, options),
      ...(faults.length === 0 && army.units.some((unit) => unit.with) ? pairingProblems(army, options) : []),
      ...(table ? tableProblems(army, mustered, table) : []),
    ],
    notUnderstood: army.notUnderstood,
  };
}
