import { BUILDER_START, type BuilderScreen } from '../../../../engine/loadout.js';
import { range, unique } from '../../../../util/lists.js';
import { counted } from '../../../../util/words.js';
import { listingsFor } from '../../content/codices.js';
import { labelOf } from '../army.js';
import { freeLabel } from '../editing/edit.js';
import { exactly, type Mustered } from '../muster.js';
import { has, isInfantry } from '../profile.js';
import { groupLines, pointsOf } from '../review.js';
import { statLineOf } from '../stat-line.js';
import { Offers } from './offers.js';
import { BACK, type Building, type Choice, menuOf, priced, titled } from './parts.js';

export const UNIT = 'unit:';

const SIZES = [...range(20).map((index) => index + 1), 25, 30, 40, 50];

export function placeOf(unit: string, label?: string): string {
  return `${UNIT}${unit}${label ? `/${label}` : ''}`;
}

function pathTo({ unit, group }: Mustered): string {
  return `${unit.name}/${labelOf(group)}`;
}

/** Only an HQ keeps a trait. */
export function warlordEdit(mustered: Mustered): string {
  return `warlord ${mustered.path}${mustered.profile.slot === 'hq' ? '' : '; trait none'}`;
}

function sizes(mustered: Mustered): Choice[] {
  const { group, cost, profile } = mustered;
  return unique([...(has(profile, 'unique') ? [1] : SIZES), group.count])
    .toSorted((a, b) => a - b)
    .map((count) => ({
      key: String(count),
      label: `${counted(count, 'model')} · ${exactly(count * cost)} pts`,
      chosen: count === group.count,
      edit: `size ${pathTo(mustered)} ${count}`,
    }));
}

/** The unit's other groups, and ways to make another. */
function companions({ army, muster }: Building, mustered: Mustered): Choice[] {
  const { unit, group, profile } = mustered;
  const label = freeLabel(unit, group.model);
  const others = muster.groups.filter((each) => each.unit === unit && labelOf(each.group) !== labelOf(group));
  const joiners = listingsFor(army)
    .map((listing) => listing.profile)
    .filter(
      ({ name, slot, type }) =>
        slot === profile.slot && type === profile.type && !unit.models.some((each) => labelOf(each) === name),
    );
  const split = {
    key: `split/${label}`,
    label: 'Set one model apart',
    detail: 'To give it its own weapons and upgrades',
    edit: `split 1 ${pathTo(mustered)} as ${label}`,
    place: placeOf(unit.name, label),
  };
  return [...new Map(others.map(({ group: other }) => [labelOf(other), other.count]))]
    .map(
      ([name, count]): Choice => ({
        key: `go/${name}`,
        label: `Go to its ${count} × ${name}`,
        place: placeOf(unit.name, name),
      }),
    )
    .concat(
      group.count > 1 ? [split] : [],
      joiners.map((joiner) => ({
        key: `add/${joiner.name}`,
        label: `Add 1 ${joiner.name} · ${priced(joiner.points)}`,
        detail: statLineOf(joiner),
        edit: `add 1 ${joiner.name} to ${unit.name}`,
        place: placeOf(unit.name, joiner.name),
      })),
    );
}

/** Infantry can start in a transport, and a hero with a unit. */
function deployments({ muster }: Building, { unit, profile }: Mustered): Choice[] {
  if (unit.with || unit.at)
    return [{ key: 'auto', label: 'Deploy it automatically', edit: `deploy ${unit.name} auto` }];
  const hosts = muster.groups.filter(({ unit: other, profile: host }) => {
    const joins = has(profile, 'independent-character') && !host.armour && !has(host, 'lone');
    return other !== unit && (joins || (isInfantry(profile) && host.capacity > 0));
  });
  return [...new Map(hosts.map((host) => [host.unit.name, host.profile]))].map(([name, { armour }]) => ({
    key: `with/${name}`,
    label: `Start ${armour ? 'in' : 'with'} ${name}`,
    edit: `deploy ${unit.name} with ${name}`,
  }));
}

/** Nothing if the army has no such unit. */
export function unitScreen(building: Building): BuilderScreen | undefined {
  const { army, muster, place } = building;
  const [name, label] = place.slice(UNIT.length).split('/');
  const unit = army.units.find((each) => each.name === name);
  const groups = muster.groups.filter((each) => each.unit === unit);
  const mustered = label ? groups.find(({ group }) => labelOf(group) === label) : groups[0];
  if (!unit || (label && !mustered)) return undefined;
  // Removing is in a menu, so that no stray tap does it.
  const removal = (label: string, path: string, next: string): Choice => ({
    key: `remove/${path}`,
    label,
    edit: `remove ${path}`,
    place: next,
  });
  const removeUnit = removal('Remove the unit', unit.name, BUILDER_START);
  // Its models are of no codex.
  if (!mustered)
    return { lines: [unit.name], menus: menuOf(building, 'more', 'Remove', [removeUnit]), buttons: [BACK] };

  const offers = new Offers(building, mustered);
  const { profile, warlord } = mustered;
  const others = groups.filter((each) => each !== mustered).map(({ group }) => `${group.count} × ${labelOf(group)}`);
  const discount = { key: 'extra', label: `Drop its discount · ${priced(-unit.extra)}`, edit: `extra ${unit.name} 0` };
  const more = [
    ...(unit.extra < 0 ? [discount] : []),
    ...companions(building, mustered),
    ...deployments(building, mustered),
    ...offers.slots(),
    ...(others.length > 0 ? [removal('Remove these models', pathTo(mustered), placeOf(unit.name))] : []),
    removeUnit,
  ];
  return {
    lines: [
      `${unit.name}: ${pointsOf(unit, muster)} pts, ${titled(profile.slot)}${warlord ? ', your warlord' : ''}${unit.with ? `, with ${unit.with}` : ''}`,
      ...groupLines(army, mustered, building.options),
      ...(others.length > 0 ? [`Also in this unit: ${others.join(', ')}`] : []),
    ],
    menus: [
      ...menuOf(building, 'size', 'Size', sizes(mustered)),
      ...menuOf(building, 'arm', 'Weapons', offers.weapons()),
      ...menuOf(building, 'upgrade', 'Upgrades', offers.upgrades()),
      ...menuOf(building, 'more', 'Other models, slot, start, remove', more),
    ],
    buttons: [BACK, ...(warlord ? [] : [{ key: 'lead', label: 'Warlord', edit: warlordEdit(mustered), place }])],
  };
}
