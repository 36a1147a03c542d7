import { isSquare } from '../../../../engine/board/grid.js';
import { quoted } from '../../../../util/words.js';
import { listingsFor } from '../../content/codices.js';
import { type Army, type ArmyUnit, freeName, type Group, groupsAt, isUnitName, labelOf } from '../army.js';
import { slugOf } from '../profile.js';
import { statLineOf } from '../stat-line.js';
import {
  BadEdit,
  countIn,
  type Edit,
  freeLabel,
  freeUnitName,
  groupsNamed,
  hints,
  oneAmong,
  pathsIn,
  unitAt,
  unitNames,
} from './edit.js';

function unitName(typed: string): string {
  const name = slugOf(typed);
  if (isUnitName(name)) return name;
  throw new BadEdit(
    `${quoted(typed)} cannot name a unit. Use 3 to 20 characters, beginning with a letter, that are not a square.`,
  );
}

function unitToFill(army: Army, typed: string | undefined, model: string): ArmyUnit {
  const name = typed ? unitName(typed) : freeUnitName(army, model);
  const unit = army.units.find((each) => each.name === name) ?? { name, models: [], extra: 0 };
  if (!army.units.includes(unit)) army.units.push(unit);
  return unit;
}

/** Removes empty groups and units, and any deployment or warlord that names them. */
function dropEmpty(army: Army): void {
  for (const unit of army.units) unit.models = unit.models.filter(({ count }) => count > 0);
  army.units = army.units.filter(({ models }) => models.length > 0);
  for (const unit of army.units) if (unit.with && !unitNames(army).includes(unit.with)) delete unit.with;
  if (army.warlord && groupsAt(army, army.warlord).length === 0) delete army.warlord;
}

function pluralOf(model: string): string {
  return model
    .replace(/man$/, 'men')
    .replace(/([^aeiou])y$/, '$1ies')
    .replace(/ss$/, 'sses')
    .replace(/(?<!men|s)$/, 's');
}

function oneGroup(army: Army, typed: string): Group {
  const [group, ...others] = groupsNamed(army, typed);
  if (group && others.length === 0) return group;
  throw new BadEdit(`Say which models: ${typed}/${groupsNamed(army, typed).map(labelOf).join(' or /')}.`);
}

function numberIn(typed: string | undefined, example: string): number {
  if (!/^-?\d+(\.\d+)?$/.test(typed ?? '')) throw new BadEdit(`That edit ends in a number, as in "${example}".`);
  return Number(typed);
}

const homeNames = ({ home = [] }: Army): string[] => home.map(({ name }) => name);

export const UNIT_EDITS: Readonly<Record<string, Edit>> = {
  add: {
    usage: '[N] MODEL [to UNIT] [as LABEL]',
    summary: 'add models; a label keeps them apart for their own upgrades',
    needs: 1,
    next(army, words) {
      const [, rest] = countIn(words);
      if (rest.length === 1) return hints(unitNames(army).map((name) => `to ${name}`));
      if (rest.length > 0) return rest.at(-1) === 'to' ? hints(unitNames(army)) : [];
      return listingsFor(army).map(({ profile }) => ({
        word: profile.name,
        detail: `${profile.points} points, ${profile.slot}: ${statLineOf(profile)}`,
      }));
    },
    apply(army, words) {
      const [count = 1, rest] = countIn(words);
      const [, typed = '', to, as] = /^(.*?)(?: to (.+?))?(?: as (.+))?$/i.exec(rest.join(' ')) ?? [];
      const names = listingsFor(army).map(({ profile }) => profile.name);
      const singular = names.includes(slugOf(typed))
        ? undefined
        : names.find((name) => pluralOf(name) === slugOf(typed));
      const model =
        singular ?? oneAmong(typed, names, `a model of this army's codex (${army.codex}; change it with "codex")`);
      const unit = unitToFill(army, to, model);
      const group = unit.models.find((each) => labelOf(each) === slugOf(as ?? model));
      if (group && group.model !== model)
        throw new BadEdit(`${unit.name} already has other models as ${labelOf(group)}.`);
      if (group) group.count += count;
      else unit.models.push({ model, count, ...(as && { as: slugOf(as) }), take: [], sell: [], upgrades: [] });
    },
  },
  remove: {
    usage: '[N] UNIT[/MODEL]',
    summary: 'take out some models, or all of them',
    needs: 1,
    next: (army, words) => (countIn(words)[1].length === 0 ? hints(pathsIn(army)) : []),
    apply(army, words) {
      const [count, rest] = countIn(words);
      const groups = count === undefined ? groupsNamed(army, rest.join(' ')) : [oneGroup(army, rest.join(' '))];
      for (const group of groups) group.count -= count ?? group.count;
      dropEmpty(army);
    },
  },
  size: {
    usage: 'UNIT[/MODEL] N',
    summary: 'set the number of models',
    needs: 2,
    next: (army, words) => (words.length === 0 ? hints(pathsIn(army)) : []),
    apply(army, words) {
      oneGroup(army, words.slice(0, -1).join(' ')).count = numberIn(words.at(-1), 'size dockers 8');
      dropEmpty(army);
    },
  },
  split: {
    usage: '[N] UNIT[/MODEL] [as LABEL]',
    summary: 'set some models apart, for their own weapons and upgrades',
    needs: 1,
    next: (army, words) => (countIn(words)[1].length === 0 ? hints(pathsIn(army)) : []),
    apply(army, words) {
      const [count = 1, rest] = countIn(words);
      const [, path = '', as] = /^(.*?)(?: as (.+))?$/i.exec(rest.join(' ')) ?? [];
      const [unit, group] = [unitAt(army, path), oneGroup(army, path)];
      const label = as ? slugOf(as) : freeLabel(unit, group.model);
      if (count >= group.count) throw new BadEdit(`There are only ${group.count}, and one must stay.`);
      if (freeLabel(unit, label) !== label) throw new BadEdit(`${unit.name} already has models as ${label}.`);
      group.count -= count;
      unit.models.push({ ...structuredClone(group), count, as: label });
    },
  },
  leave: {
    usage: 'UNIT',
    summary: 'keep a unit in the list, but at home',
    needs: 1,
    next: (army, words) => (words.length === 0 ? hints(unitNames(army)) : []),
    apply(army, words) {
      const name = oneAmong(words.join(' '), [...unitNames(army), ...homeNames(army)], 'a unit of this army');
      const unit = army.units.find((each) => each.name === name);
      if (!unit) return;
      army.units = army.units.filter((each) => each !== unit);
      army.home = [...(army.home ?? []), unit];
      dropEmpty(army);
    },
  },
  field: {
    usage: 'UNIT',
    summary: 'undo a leave',
    needs: 1,
    next: (army, words) => (words.length === 0 ? hints(homeNames(army)) : []),
    apply(army, words) {
      const name = oneAmong(words.join(' '), [...homeNames(army), ...unitNames(army)], 'a unit of this army');
      const unit = army.home?.find((each) => each.name === name);
      if (!unit) return;
      army.units.push({ ...unit, name: freeName(name, (each) => unitNames(army).includes(each)) });
      army.home = army.home?.filter((each) => each !== unit);
      if (army.home?.length === 0) delete army.home;
      dropEmpty(army);
    },
  },
  extra: {
    usage: 'UNIT POINTS',
    summary: 'set the points of an imported unit that belong to no one model',
    needs: 2,
    next: (army, words) => (words.length === 0 ? hints(unitNames(army)) : []),
    apply(army, words) {
      const extra = numberIn(words.at(-1), 'extra dockers 0');
      if (extra < 0) throw new BadEdit('A cost cannot be negative.');
      unitAt(army, words.slice(0, -1).join(' ')).extra = extra;
    },
  },
  rename: {
    usage: 'UNIT NAME',
    summary: 'give a unit the name that orders will use',
    needs: 2,
    next: (army, words) => (words.length === 0 ? hints(unitNames(army)) : []),
    apply(army, [typed, ...rest]) {
      const unit = unitAt(army, typed);
      const name = unitName(rest.join(' ').replace(/^to /i, ''));
      if ([...unitNames(army), ...homeNames(army)].includes(name))
        throw new BadEdit(`There is already a unit named ${name}.`);
      const [leader, ...group] = army.warlord?.split('/') ?? [];
      if (leader === unit.name) army.warlord = [name, ...group].join('/');
      for (const other of army.units) if (other.with === unit.name) other.with = name;
      unit.name = name;
    },
  },
  deploy: {
    usage: 'UNIT PLACE',
    summary: 'start on a square of the zone, with a unit or transport, or auto',
    needs: 2,
    next(army, words) {
      if (words.length === 0) return hints(unitNames(army));
      const sides = Object.entries({ x24: 'middle', x29: 'north', ac24: 'east', x20: 'south', t24: 'west' });
      const hosts = unitNames(army).filter((name) => name !== words[0]);
      return words.length > 1
        ? []
        : [...sides.map(([word, detail]) => ({ word, detail })), ...hints([...hosts, 'auto'])];
    },
    apply(army, [typed, ...rest]) {
      const unit = unitAt(army, typed);
      const place = slugOf(rest.join(' ').replace(/^(on|at|to|in|with) /i, ''));
      delete unit.at;
      delete unit.with;
      if (isSquare(place)) unit.at = place;
      else if (place !== 'auto') unit.with = oneAmong(place, unitNames(army), 'a square or a unit');
    },
  },
};
