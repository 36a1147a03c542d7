// The screens for an army as a whole: its units, its command, and which of its units play.

import { BUILDER_START, type BuilderMenu, type BuilderScreen } from '../../../../engine/loadout.js';
import { groupedBy, range, sum } from '../../../../util/lists.js';
import { clipped, counted, listOf } from '../../../../util/words.js';
import { CODICES, listingsFor } from '../../content/codices.js';
import { ALLIANCES, type ArmyUnit, budgetFor, ELITE_TRAITS, type EliteTrait, TRAITS, type Trait } from '../army.js';
import { freeUnitName } from '../editing/edit.js';
import { FIREPOWER_MEANING } from '../firepower.js';
import { type Mustered, muster } from '../muster.js';
import { has, type Profile, widthOf } from '../profile.js';
import { ELITE_CHOICES } from '../restrictions.js';
import { pointsOf } from '../review.js';
import { statLineOf } from '../stat-line.js';
import { BACK, type Building, type Choice, MENU_ITEMS, menuOf, priced, titled } from './parts.js';
import { placeOf, warlordEdit } from './unit-screen.js';

export const COMMAND = 'command';
export const REMARKS = 'remarks';
export const TICKING = 'units';

const SQUAD = 5;
const SHOWN_UNITS = 12;
const SHOWN_REMARKS = 4;
const REMARK_LENGTH = 160;

const TRAIT_EFFECTS: Readonly<Record<Trait, string>> = {
  'master-of-defence': 'Your army has Counter-attack, and every model can repair',
  'unrelenting-force': 'Your army has Furious Charge',
  tenacity: 'The warlord’s unit has Feel No Pain',
  'immovable-object': 'The warlord’s unit is Fearless, and regains wounds',
  'inspiring-presence': 'Your army uses the warlord’s Leadership',
  'target-priority': 'The warlord’s unit re-rolls 1s at close range',
};

const ELITE_EFFECTS: Readonly<Record<EliteTrait, string>> = {
  'reroll-hits': 'Re-roll misses',
  'reroll-wounds': 'Re-roll failures to wound',
  bs: '+1 Ballistic Skill',
  ws: '+1 Weapon Skill',
  wound: '+1 Wound',
  attack: '+1 Attack',
  'weapon-strength': '+1 Strength for every weapon',
  invulnerable: 'A better invulnerable save',
};

function modelsText({ models }: ArmyUnit): string {
  return [...groupedBy(models, ({ model }) => model)]
    .map(([model, groups]) => `${sum(groups.map(({ count }) => count))} ${model}`)
    .join(', ');
}

/** Troops come as a squad, and anything else singly. */
function usualSize(profile: Profile): number {
  const isLeader = has(profile, 'character') || has(profile, 'independent-character');
  return profile.slot === 'troops' && widthOf(profile) === 1 && !isLeader ? SQUAD : 1;
}

/** An army's first HQ becomes its warlord. */
function newUnits({ army }: Building): Choice[] {
  return listingsFor(army).map(({ profile }) => {
    const [name, count] = [freeUnitName(army, profile.name), usualSize(profile)];
    const leads = !army.warlord && profile.slot === 'hq' ? `; warlord ${name}` : '';
    return {
      key: `${profile.name}/${name}`,
      label: `${count > 1 ? `${count} × ` : ''}${titled(profile.name)} · ${priced(count * profile.points)}`,
      detail: `${titled(profile.slot)}: ${statLineOf(profile)}`,
      edit: `add ${count} ${profile.name} to ${name}${leads}`,
      place: placeOf(name, profile.name),
    };
  });
}

function traitMenu(building: Building): BuilderMenu[] {
  const { army, muster } = building;
  const mayHave = muster.groups.some(({ warlord, profile }) => warlord && profile.slot === 'hq');
  const traits = TRAITS.map((trait) => ({
    key: trait,
    label: titled(trait),
    detail: TRAIT_EFFECTS[trait],
    chosen: army.trait === trait,
    edit: `trait ${trait}`,
  }));
  const none = army.trait ? [{ key: 'none', label: 'No trait', edit: 'trait none' }] : [];
  return menuOf(building, 'trait', 'Choose the warlord’s trait', mayHave ? traits : none);
}

function warlordMenu(building: Building): BuilderMenu[] {
  const choiceOf = (group: Mustered): Choice => ({
    key: group.path,
    label: group.path,
    detail: `${titled(group.profile.slot)}: ${statLineOf(group.profile)}`,
    chosen: group.warlord,
    edit: warlordEdit(group),
  });
  const byPath = new Map(building.muster.groups.map((group) => [group.path, choiceOf(group)]));
  return menuOf(building, 'warlord', 'Choose the warlord, who must survive', [...byPath.values()]);
}

function codexMenu(building: Building): BuilderMenu[] {
  const codices = CODICES.map(({ id, title, listings }) => ({
    key: id,
    label: title,
    detail: listings.map(({ profile }) => profile.name).join(', '),
    chosen: building.army.codex === id,
    edit: `codex ${id}`,
  }));
  return menuOf(building, 'codex', 'Choose a codex', codices);
}

export function startScreen(building: Building): BuilderScreen {
  const { army, muster } = building;
  const leader = muster.groups.find(({ warlord }) => warlord);
  const units = [...new Map(army.units.map((unit) => [unit.name, unit])).values()].map((unit) => ({
    key: unit.name,
    label: `${unit.name} · ${pointsOf(unit, muster)} pts${leader?.unit === unit ? ' · warlord' : ''}`,
    detail: modelsText(unit),
    place: placeOf(unit.name),
  }));
  const lacksTrait = leader !== undefined && (leader.profile.slot === 'hq') !== Boolean(army.trait);
  const unlisted = units.length - SHOWN_UNITS;
  const confirm = { key: REMARKS, label: 'Confirm…', place: REMARKS, style: 'primary' } as const;
  return {
    lines: [
      ...units.slice(0, SHOWN_UNITS).map(({ label, detail }) => `• ${label}: ${clipped(detail, 60)}`),
      ...(unlisted > 0 ? [`• and ${counted(unlisted, 'more unit')}`] : []),
      ...(army.home?.length ? [`At home: ${counted(army.home.length, 'unit')}.`] : []),
      ...(units.length > 0 && building.options.firepower > 0 ? [FIREPOWER_MEANING] : []),
    ],
    menus: [
      ...(army.units.length === 0 && army.profiles.length === 0 ? codexMenu(building) : []),
      ...menuOf(building, 'add', 'Add a unit', newUnits(building)),
      ...menuOf(building, 'open', 'Change a unit', units),
      ...(leader ? [] : warlordMenu(building)),
      ...(lacksTrait ? traitMenu(building) : []),
    ],
    buttons: [
      { key: COMMAND, label: 'Command', place: COMMAND },
      ...(army.units.length + (army.home?.length ?? 0) > 1
        ? [{ key: TICKING, label: 'Tick units', place: TICKING }]
        : []),
      ...(army.notUnderstood.length > 0 ? [confirm] : []),
    ],
  };
}

export function commandScreen(building: Building): BuilderScreen {
  const { army, place, atTable } = building;
  const elites: BuilderMenu = {
    key: 'elites',
    prompt: 'Tick two traits for your Elites',
    items: ELITE_TRAITS.map((key) => ({
      key,
      label: ELITE_EFFECTS[key],
      chosen: army.elites.slice(0, ELITE_CHOICES).includes(key),
    })),
    most: ELITE_CHOICES,
    step: (keys) => ({ edit: `elites ${keys.join(' ') || 'none'}`, place }),
  };
  const limits = [1, 2, 3].map((players) => ({
    key: String(budgetFor(players)),
    label: `${budgetFor(players)} points, for ${counted(players, 'player')}`,
    chosen: army.limit === budgetFor(players),
    edit: `limit ${budgetFor(players)}`,
  }));
  const [brothers, apart] = ALLIANCES;
  const other = army.alliance === brothers ? apart : brothers;
  return {
    lines: [
      `Warlord: ${army.warlord ?? 'none'}${army.trait ? `, with ${titled(army.trait)}` : ''}.`,
      `Elites: ${listOf(army.elites.map((trait) => ELITE_EFFECTS[trait])) || 'no traits, though two are free'}.`,
      army.alliance === brothers
        ? 'Allies can join your units and share your transports.'
        : 'Allies keep apart from your units and transports.',
    ],
    menus: [
      ...warlordMenu(building),
      ...traitMenu(building),
      elites,
      ...(atTable ? [] : menuOf(building, 'limit', 'Choose the limit', limits)),
    ],
    buttons: [
      BACK,
      { key: other, label: other === apart ? 'Keep apart' : 'Mix with allies', edit: `alliance ${other}`, place },
    ],
  };
}

function remarkLines({ army: { notUnderstood } }: Building, most: number): string[] {
  const more = notUnderstood.length - most;
  return [
    ...(notUnderstood.length > 0 ? ['Left out or guessed by the import:'] : []),
    ...notUnderstood.slice(0, most).map((line) => `• ${clipped(line, REMARK_LENGTH)}`),
    ...(more > 0 ? [`• and ${more} more, which Full list shows`] : []),
  ];
}

export function remarksScreen(building: Building): BuilderScreen {
  return {
    lines: [...remarkLines(building, 2 * SHOWN_REMARKS), 'Confirm this, or correct it first with /army edit.'],
    menus: [],
    buttons: [BACK, { key: 'confirm', label: 'Confirm', edit: 'confirm', place: BUILDER_START, style: 'primary' }],
  };
}

/** A roster that is over the limit starts with nothing ticked, since most of it will stay at home. */
export function tickingScreen(building: Building, isFresh: boolean): BuilderScreen {
  const { army, limit } = building;
  const whole = { ...army, units: [...army.units, ...(army.home ?? [])] };
  const mustered = muster(whole, building.options.ladders);
  const unticked = isFresh && building.muster.points > limit;
  const items = [...new Map(whole.units.toReversed().map((unit) => [unit.name, unit])).values()]
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .map((unit) => ({
      key: unit.name,
      label: `${unit.name} · ${pointsOf(unit, mustered)} pts`,
      detail: modelsText(unit),
      chosen: !unticked && army.units.includes(unit),
    }));
  const menus = range(Math.min(4, Math.ceil(items.length / MENU_ITEMS))).map((index): BuilderMenu => {
    const own = items.slice(index * MENU_ITEMS, (index + 1) * MENU_ITEMS);
    const editFor = (ticked: readonly string[]): string =>
      (unticked ? items : own).map(({ key }) => `${ticked.includes(key) ? 'field' : 'leave'} ${key}`).join(';');
    return {
      key: `tick-${index}`,
      prompt: index === 0 ? 'Tick the units to bring' : 'Tick more units',
      items: own,
      most: own.length,
      step: (ticked) => ({ edit: editFor(ticked), place: TICKING }),
    };
  });
  const models = sum(whole.units.flatMap((unit) => unit.models.map(({ count }) => count)));
  return {
    lines: [
      ...(isFresh ? [`Read ${counted(whole.units.length, 'unit')} and ${counted(models, 'model')}.`] : []),
      ...(isFresh ? remarkLines(building, SHOWN_REMARKS) : []),
      'Tick the units to bring. The rest stay in the list, at home.',
    ],
    menus,
    buttons: [{ ...BACK, label: 'Next', style: 'primary' }],
  };
}
