import { isSquare } from '../../../../engine/board/grid.js';
import { quoted } from '../../../../util/words.js';
import { listingsFor } from '../../content/codices.js';
import { type Army, type ArmyUnit, freeName, groupsAt, isUnitName, labelOf } from '../army.js';
import { slugOf } from '../profile.js';
import { statLineOf } from '../stat-line.js';
import { BadEdit, countIn, type Edit, groupsNamed, hints, oneAmong, pathsIn, unitAt, unitNames } from './edit.js';

function unitName(typed: string): string {
  const name = slugOf(typed);
  if (isUnitName(name)) return name;
  throw new BadEdit(
    `${quoted(typed)} cannot name a unit. Use 3 to 20 characters, beginning with a letter, that are not a square.`,
  );
}

function unitToFill(army: Army, typed: string | undefined, model: string): ArmyUnit {
  const standard = freeName(isUnitName(model) ? model : 'unit', (name) => unitNames(army).includes(name));
  const name = typed ? unitName(typed) : standard;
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
      const singular = names.find((name) => `${name}s` === slugOf(typed));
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
      const groups = groupsNamed(army, rest.join(' '));
      if (count !== undefined && groups.length > 1)
        throw new BadEdit(`Say which models: ${rest.join(' ')}/${groups.map(labelOf).join(' or /')}.`);
      for (const group of groups) group.count -= count ?? group.count;
      dropEmpty(army);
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
      if (unitNames(army).includes(name)) throw new BadEdit(`There is already a unit named ${name}.`);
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
