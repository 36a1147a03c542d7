import { isWithin } from '../../../engine/board/grid.js';
import { groupedBy, sum, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { listOf } from '../../../util/words.js';
import { CODICES } from '../content/codices.js';
import type { Options } from '../options.js';
import { TABLE } from '../rules/board/cells.js';
import { type Army, labelOf } from './army.js';
import { equipIn, wastesOf } from './equip.js';
import type { Muster, Mustered } from './muster.js';
import { has, isMachine } from './profile.js';
import { excessesOf } from './table-limits.js';

const MOST_TOUGHNESS = 6;
const MOST_WOUNDS = 4;
export const ELITE_CHOICES = 2;
/** More than this could not be deployed or drawn. */
export const MOST_MODELS = 120;
export const MOST_UNITS = 40;

/** Each gives the ways in which a list breaks one rule. */
type Restriction = (army: Army, muster: Muster, options: Options) => string[];

const when = (broken: boolean, problem: string): string[] => (broken ? [problem] : []);

const honestCosts: Restriction = ({ units }) =>
  units.flatMap(({ name, extra }) =>
    when(
      extra < 0,
      `${name} has an extra cost of ${extra}, and a cost cannot be negative. The edit "extra ${name} 0" mends it.`,
    ),
  );

const statLines: Restriction = (_, { groups }) =>
  groups.flatMap(({ path, profile }) =>
    when(
      profile.blank === true,
      `${path} has no stat line. Leave it at home, or type one: model ${profile.name} STATS.`,
    ),
  );

const usefulUpgrades: Restriction = (army, { groups }) =>
  groups.flatMap(({ path, group }) => wastesOf(must(equipIn(army, group))).map((waste) => `${path} ${waste}.`));

const singleCodex: Restriction = (army, { groups }) => {
  const bookOf = ({ printed }: Mustered): string[] => {
    if (army.profiles.includes(printed)) return printed.codex ? [printed.codex] : [];
    return CODICES.filter(({ listings }) => listings.some(({ profile }) => profile === printed)).map(
      ({ title }) => title,
    );
  };
  const books = unique(groups.flatMap(bookOf));
  return when(books.length > 1, `An army comes from a single codex, and this one draws on ${listOf(books)}.`);
};

const warlord: Restriction = (army, { groups }) => {
  const leader = groups.find((group) => group.warlord);
  if (!leader) return ['An army needs a warlord, which can be any model.'];
  if (leader.profile.slot === 'hq') return when(!army.trait, 'An HQ warlord must have a trait.');
  return when(Boolean(army.trait), `Only an HQ can have a warlord trait. Give it up, or make ${leader.path} an HQ.`);
};

const eliteTraits: Restriction = ({ elites }) =>
  when(
    elites.length > ELITE_CHOICES || unique(elites).length < elites.length,
    'Elites can have two different traits at most.',
  );

const caps: Restriction = (_, { groups }) =>
  groups.flatMap(({ path, profile }) => [
    ...when(profile.t > MOST_TOUGHNESS, `${path} has Toughness ${profile.t}, and the most is ${MOST_TOUGHNESS}.`),
    ...when(
      !isMachine(profile) && profile.w > MOST_WOUNDS,
      `${path} has ${profile.w} wounds, and the most is ${MOST_WOUNDS}.`,
    ),
    ...when(has(profile, 'flyer'), `${path} must fly, and nothing can fly in this fog.`),
  ]);

const uniqueCharacters: Restriction = (_, { groups }) =>
  [
    ...groupedBy(
      groups.filter(({ profile }) => has(profile, 'unique')),
      ({ profile }) => profile.name,
    ),
  ].flatMap(([name, copies]) =>
    when(sum(copies.map(({ group }) => group.count)) > 1, `There can be only one ${name}.`),
  );

const limitedWeapons: Restriction = (_, { groups }) => {
  const held = groups.flatMap(({ profile, group }) =>
    profile.weapons.map((weapon) => ({ weapon, count: group.count })),
  );
  return [...groupedBy(held, ({ weapon }) => weapon.name)].flatMap(([name, copies]) => {
    const most = copies[0]?.weapon.perArmy ?? Number.POSITIVE_INFINITY;
    return when(sum(copies.map(({ count }) => count)) > most, `An army can have only ${most} ${name}.`);
  });
};

const likeWithLike: Restriction = (_, { groups }) =>
  [...groupedBy(groups, ({ unit }) => unit)].flatMap(([{ name, models }, members]) => [
    ...(['slot', 'type'] as const).flatMap((key) => {
      const values = unique(members.map(({ profile }) => profile[key]));
      return when(values.length > 1, `${name} mixes ${listOf(values)}: the models of a unit share one ${key}.`);
    }),
    ...when(
      unique(models.map(labelOf)).length < models.length,
      `${name} has two groups of one name: tell them apart with "as".`,
    ),
  ]);

const unitList: Restriction = ({ units }, { groups }) => [
  ...[...groupedBy(units, ({ name }) => name)].flatMap(([name, { length }]) =>
    when(length > 1, `Two units are named ${name}.`),
  ),
  ...when(sum(groups.map(({ group }) => group.count)) > MOST_MODELS, `An army can have ${MOST_MODELS} models at most.`),
  ...when(units.length > MOST_UNITS, `An army can field ${MOST_UNITS} units at most.`),
  ...units.flatMap(({ name, at, with: host }) => [
    ...when(at !== undefined && !isWithin(TABLE, at), `${name} is to deploy on ${at}, which is off the table.`),
    ...when(
      host !== undefined && (host === name || !units.some((unit) => unit.name === host)),
      `${name} is to start with ${host}, which is no other unit.`,
    ),
  ]),
];

const tableLimits: Restriction = (_, muster, options) =>
  excessesOf(muster, options).map((excess) => `This table allows ${excess}`);

export function breachesOf(army: Army, muster: Muster, options: Options): string[] {
  const restrictions = [
    honestCosts,
    statLines,
    usefulUpgrades,
    singleCodex,
    warlord,
    eliteTraits,
    caps,
    uniqueCharacters,
    limitedWeapons,
    likeWithLike,
    unitList,
    tableLimits,
  ];
  return restrictions.flatMap((restriction) => restriction(army, muster, options));
}
