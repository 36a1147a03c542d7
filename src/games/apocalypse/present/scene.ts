import { positionIn } from '../../../engine/position.js';
import type { Card, Colour, Faction, Place, Scene, Token } from '../../../engine/scene.js';
import { range, sum } from '../../../util/lists.js';
import { counted } from '../../../util/words.js';
import { has, type UnitType } from '../army/profile.js';
import { type Box, cellAt, squareOf, TABLE, WIDTH } from '../rules/board/cells.js';
import { BARRICADE_HULL } from '../rules/board/kinds.js';
import { type Ground, groundOf, zoneOf } from '../rules/board/terrain.js';
import {
  boxesOf,
  called,
  centreOf,
  isBarricade,
  isHorde,
  isSurvivor,
  kindOf,
  onTable,
  passengersOf,
  unitsOf,
  warlordOf,
  woundsLeft,
} from '../rules/board/units.js';

import { isInZone } from '../rules/victory.js';
import { type Kind, type Model, type Player, ROUNDS, roundOf, type State, type Unit, ZOMBIES } from '../state.js';
import { unitMarks } from './figures.js';
import { isFinished } from './progress.js';

const COLOURS: Readonly<Record<string, Colour>> = { 'player-1': 'blue', 'player-2': 'orange', 'player-3': 'purple' };
const KEYS: Readonly<Record<Ground, string>> = { open: '.', zone: 'z', wood: 'w', ruin: 'r', building: '#' };

const TYPE_ICONS: Readonly<Record<UnitType, string>> = {
  infantry: 'brodie-helmet',
  jump: 'jetpack',
  'jet-pack': 'jetpack',
  bike: 'full-motorcycle-helmet',
  jetbike: 'aero-bike',
  beast: 'hound',
  cavalry: 'horse-head',
  monster: 'ogre',
  walker: 'battle-mech',
  vehicle: 'battle-tank',
};
const ICONS = {
  grunt: 'shambling-zombie',
  brute: 'brute',
  'first-zombie': 'crowned-skull',
  barricade: 'barrier',
  warlord: 'crown',
  character: 'round-star',
};

export function colourOf(seat: string): Colour {
  return COLOURS[seat] ?? 'green';
}

function iconOf(kind: Kind): string {
  const { nature, warlord, capacity, mastery, slot, type } = kind;
  if (nature !== 'survivor') return ICONS[nature];
  if (warlord && type !== 'vehicle') return ICONS.warlord;
  if (capacity > 0) return 'apc';
  if (mastery > 0) return 'psychic-waves';
  if (isCharacter(kind) && type === 'infantry') return ICONS.character;
  return type === 'infantry' && slot === 'heavy-support' ? 'machine-gun' : TYPE_ICONS[type];
}

function isCharacter(kind: Kind): boolean {
  return kind.warlord === true || has(kind, 'character') || has(kind, 'independent-character');
}

function factionOf(kind: Kind): string {
  const { nature, seat, warlord } = kind;
  if (nature === 'survivor') return warlord ? `${seat} warlord` : isCharacter(kind) ? `${seat} character` : seat;
  return nature === 'first-zombie' ? 'brute' : nature;
}

function factionsOf({ players }: State): Record<string, Faction> {
  const armies = players.flatMap(({ seat, army }): [string, Faction][] => [
    [seat, { name: army, colour: colourOf(seat), shape: 'circle' }],
    [`${seat} character`, { name: `character of ${army}`, colour: colourOf(seat), shape: 'shield' }],
    [`${seat} warlord`, { name: `warlord of ${army}`, colour: colourOf(seat), shape: 'shield' }],
  ]);
  return {
    ...Object.fromEntries(armies),
    grunt: { colour: 'green', shape: 'hexagon' },
    brute: { colour: 'red', shape: 'diamond' },
    barricade: { colour: 'yellow', shape: 'square' },
  };
}

/** Foot soldiers look alike, so their unit's mark takes the place of an icon. Others keep theirs, and wear the mark. */
function markingOf(kind: Kind, mark: string | undefined): Pick<Token, 'initials' | 'code' | 'prominent'> {
  if (kind.nature !== 'survivor') return kind.nature === 'first-zombie' ? { prominent: true } : {};
  if (isCharacter(kind)) return { code: mark, prominent: true };
  return kind.type === 'infantry' ? { initials: mark } : { code: mark };
}

function tokenOf(state: State, unit: Unit, model: Model, mark: string | undefined): Token {
  const kind = kindOf(state, model);
  const { nature, columns, rows, w } = kind;
  const riders =
    kind.capacity > 0
      ? passengersOf(state, unit).map(({ name }) => ({ icon: TYPE_ICONS.infantry, name: `carries ${name}` }))
      : [];
  const badges = [...riders, ...(unit.fleeingTo ? [{ icon: 'run', name: 'falling back' }] : [])];
  return {
    at: squareOf(model.at),
    name: `${isHorde(unit) ? nature : kind.name} of ${called(unit)}`,
    icon: iconOf(kind),
    faction: factionOf(kind),
    group: called(unit),
    ...markingOf(kind, mark),
    ...(columns > 1 && { size: { columns, rows } }),
    ...(model.lost && { harm: { name: kind.armour ? 'hull points lost' : 'wounds', value: model.lost, of: w } }),
    ...(badges.length > 0 && { badges }),
  };
}

function barricadeToken(state: State, { name }: Unit, model: Model): Token {
  const { columns, rows } = kindOf(state, model);
  const hull = woundsLeft(state, model);
  return {
    at: squareOf(model.at),
    size: { columns, rows },
    name: `barricade ${name}`,
    icon: ICONS.barricade,
    faction: 'barricade',
    code: name.replace('wall', 'w'),
    energy: { name: 'hull points', value: hull, of: Math.max(BARRICADE_HULL.built, hull) },
  };
}

function tokensOf(state: State, unit: Unit, mark: string | undefined): Token[] {
  if (isBarricade(unit)) return unit.models.map((model) => barricadeToken(state, unit, model));
  const spent = isFinished(positionIn(state, unit.seat), unit);
  return unit.models.map((model) => ({ ...tokenOf(state, unit, model, mark), ...(spent && { spent }) }));
}

function cornersOf({ x, y, columns, rows }: Box): Pick<Place, 'from' | 'to'> {
  return { from: squareOf(cellAt(x, y)), to: squareOf(cellAt(x + columns - 1, y + rows - 1)) };
}

/** Orders name units, so each is a place with a caption. */
function captionOf(state: State, unit: Unit): Place {
  const riders = passengersOf(state, unit).map(({ name }) => name);
  const boxes = boxesOf(state, unit);
  const xs = boxes.flatMap(({ x, columns }) => [x, x + columns - 1]);
  const ys = boxes.flatMap(({ y, rows }) => [y, y + rows - 1]);
  return {
    name: unit.name,
    from: squareOf(cellAt(Math.min(...xs), Math.min(...ys))),
    to: squareOf(cellAt(Math.max(...xs), Math.max(...ys))),
    captionAt: squareOf(centreOf(state, unit)),
    ...(isHorde(unit)
      ? { faction: 'grunt', note: String(unit.models.length) }
      : { faction: unit.seat, minor: riders.length === 0 }),
    ...(riders.length > 0 && { note: `+ ${riders.join(', ')}` }),
  };
}

function armyCard(state: State, { seat, army }: Player): Card {
  const warlord = warlordOf(state, seat);
  const models = state.units.flatMap((unit) => unit.models).filter((model) => kindOf(state, model).seat === seat);
  const where = isInZone(state, seat) ? 'Warlord in zone' : 'Warlord outside!';
  return {
    title: army,
    icon: ICONS.warlord,
    faction: `${seat} warlord`,
    lines: [counted(models.length, 'model'), warlord ? where : 'Warlord slain'],
    harm: warlord && { name: 'wounds', value: warlord.model.lost ?? 0, of: kindOf(state, warlord.model).w },
    active: state.awaited.includes(seat),
  };
}

function zombieCard(state: State): Card {
  const zombies = sum(unitsOf(state, ZOMBIES).map(({ models }) => models.length));
  const lines = [counted(zombies, 'zombie'), `${sum(Object.values(state.coming))} more drawn`];
  return { title: 'Zombies', icon: ICONS.grunt, faction: 'grunt', lines, active: state.awaited.includes(ZOMBIES) };
}

export function scene(state: State): Scene {
  const ground = groundOf(state);
  const units = onTable(state);
  const marks = unitMarks(state);
  return {
    ...TABLE,
    measure: 'inches',
    title: 'Zombie Apocalypse',
    status: state.awaited.length > 0 ? `Round ${roundOf(state)} of ${ROUNDS}` : 'Game over',
    terrain: range(WIDTH).map((row) =>
      range(WIDTH)
        .map((x) => KEYS[ground[cellAt(x, WIDTH - 1 - row)] ?? 'open'])
        .join(''),
    ),
    grounds: {
      '.': { look: 'street' },
      z: { look: 'landing', name: 'extraction zone' },
      w: { look: 'forest', name: 'wood' },
      r: { look: 'rubble', name: 'ruin' },
      '#': { look: 'roof', name: 'building' },
    },
    edges: [],
    places: [
      { name: 'zone', ...cornersOf(zoneOf(state)) },
      ...units
        .filter(
          (unit) =>
            isHorde(unit) || (isSurvivor(unit) && (unit.models.length > 1 || passengersOf(state, unit).length > 0)),
        )
        .map((unit) => captionOf(state, unit)),
    ],
    factions: factionsOf(state),
    tokens: units.flatMap((unit) => tokensOf(state, unit, marks.get(unit.name))),
    marks: [],
    cards: [...state.players.map((player) => armyCard(state, player)), zombieCard(state)],
    legend: [
      { name: 'Zone', ground: 'z' },
      { name: 'Wood', ground: 'w' },
      { name: 'Ruin', ground: 'r' },
      { name: 'Building', ground: '#' },
      { name: 'Brute', icon: ICONS.brute, faction: 'brute' },
      { name: 'Barricade', icon: ICONS.barricade, faction: 'barricade' },
    ],
  };
}
