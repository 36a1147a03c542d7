import type { Cell } from '../../../engine/board/cells.js';
import type { Mask } from '../../../engine/board/paths.js';
import { sortedBy } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { counted } from '../../../util/words.js';
import type { Position } from '../events.js';
import type { Model, State, Unit } from '../state.js';
import { NOBODY } from '../state.js';
import type { Box } from './board/cells.js';
import { boxAt, CONTACT, cellAt, cellsOf, gap, grown, isOnTable, offCentre, WIDTH, xOf, yOf } from './board/cells.js';
import { BARRICADE_HULL, BARRICADE_LENGTH, KIND } from './board/kinds.js';
import { fits, takenCells } from './board/placing.js';
import { zoneOf } from './board/terrain.js';
import { boxesOf, boxOf, enemiesOf, gapTo, isBarricade, isSurvivor, kindOf, named, newUnit } from './board/units.js';
import { freeModels, whyFighting, whyNobodyFree } from './readiness.js';
import { whyMustShoot } from './shooting/targets.js';

const BUILDING_REACH = 3;
const TROOPS_PER_BARRICADE = 4;

function isTroops(state: State, model: Model): boolean {
  return kindOf(state, model).slot === 'troops';
}

/** Those that would build: its Troops that have done nothing else in place of shooting. */
export function troopsIn(state: State, unit: Unit): Model[] {
  return freeModels(state, unit).filter((model) => isTroops(state, model));
}

/** How many a seat may have standing, by its living Troops. Those already up stay when the Troops fall. */
function barricadeLimit(state: State, seat: string): number {
  const own = state.units.filter(isSurvivor).flatMap(({ models }) => models);
  const troops = own.filter((model) => kindOf(state, model).seat === seat && isTroops(state, model));
  return Math.floor(troops.length / TROOPS_PER_BARRICADE);
}

export function barricadesLeft(state: State, seat: string): number {
  return Math.max(0, barricadeLimit(state, seat) - state.units.filter(({ builder }) => builder === seat).length);
}

export function newBarricade(
  state: State,
  at: Cell,
  upright: boolean,
  builder?: string,
  hull = BARRICADE_HULL.built,
): Unit {
  const model = { kind: upright ? KIND.uprightBarricade : KIND.barricade, at, lost: BARRICADE_HULL.most - hull };
  return { ...newUnit(`wall${++state.barricadesNamed}`, NOBODY, [model]), ...(builder && { builder }) };
}

/** A barricade faces away from the middle of the table, if there is room for it that way. */
function siteAt(taken: Mask, middle: Cell): Box | undefined {
  const { x, y } = offCentre(middle);
  const half = (BARRICADE_LENGTH - 1) / 2;
  const across = { x: xOf(middle) - half, y: yOf(middle), columns: BARRICADE_LENGTH, rows: 1 };
  const upright = { x: xOf(middle), y: yOf(middle) - half, columns: 1, rows: BARRICADE_LENGTH };
  const ways = Math.abs(x) > Math.abs(y) ? [upright, across] : [across, upright];
  return ways.find((site) => isOnTable(site) && fits(taken, cellAt(site.x, site.y), site));
}

/** Everywhere that a unit can put one. */
function* openSites(state: State, unit: Unit): Generator<Box> {
  const taken = takenCells(state);
  const builders = unit.models
    .filter((model) => kindOf(state, model).slot !== 'hq')
    .map((model) => boxOf(state, model));
  const tried = taken.slice();
  for (const box of builders) {
    for (const middle of cellsOf(grown(box, BUILDING_REACH + 2))) {
      const site = tried[middle] ? undefined : siteAt(taken, middle);
      tried[middle] = 1;
      if (site && gapTo(site, builders) <= BUILDING_REACH) yield site;
    }
  }
}

/** The open sites, best first: hugging the zone, joined to others, and towards the zombies. */
export function sitesFor(state: State, unit: Unit): Box[] {
  const hordes = enemiesOf(state, unit).map((horde) => boxOf(state, must(horde.models[0])));
  const zone = zoneOf(state);
  const walls = state.units.filter(isBarricade).flatMap((wall) => boxesOf(state, wall));
  return sortedBy(openSites(state, unit), (site) => {
    const astray = cellsOf(site).reduce((total, cell) => total + Math.abs(gap(boxAt(cell), zone) - 1), 0);
    // One that stands in front of another, or behind it, closes no gap.
    const { x, y, columns, rows } = site;
    const beside = rows > 1 ? { x: x - 3, y, columns: 7, rows } : { x, y: y - 3, columns, rows: 7 };
    const doubled = walls.filter((wall) => wall.rows === site.rows && gap(wall, beside) === 0).length;
    const joined = walls.filter((wall) => gap(wall, site) <= CONTACT).length;
    return 6 * astray + 60 * doubled - 15 * joined + Math.min(WIDTH, gapTo(site, hordes));
  });
}

export function sitesAt(position: Position, unit: Unit): Box[] {
  return position.remember(`sites ${unit.name}`, () => sitesFor(position.view, unit));
}

/** Why a unit cannot build or repair, which it does in place of shooting. */
export function whyCannotWork(position: Position, unit: Unit): string | undefined {
  if (unit.fleeingTo) return `${named(unit)} is falling back.`;
  return whyNobodyFree(position.view, unit) ?? whyFighting(position, unit) ?? whyMustShoot(position, unit);
}

export function whyCannotBuild(position: Position, unit: Unit): string | undefined {
  const { view, seat } = position;
  if (!unit.models.some((model) => isTroops(view, model)))
    return `Only Troops build barricades, and ${unit.name} has none.`;
  if (unit.aboard) return `${named(unit)} is aboard ${unit.aboard}: disembark first.`;
  if (barricadesLeft(view, seat) <= 0) {
    return `You may have ${counted(barricadeLimit(view, seat), 'barricade')} standing: one for every four living Troops.`;
  }
  return (
    whyCannotWork(position, unit) ??
    (troopsIn(view, unit).length > 0 ? undefined : `The Troops of ${unit.name} have already acted this turn.`) ??
    (openSites(view, unit).next().done ? `There is no room near ${unit.name}.` : undefined)
  );
}
