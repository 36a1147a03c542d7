import type { Cell } from '../../../engine/board/cells.js';
import type { Mask } from '../../../engine/board/paths.js';
import { sortedBy, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { counted } from '../../../util/words.js';
import type { Position } from '../events.js';
import type { Model, State, Unit } from '../state.js';
import { NOBODY } from '../state.js';
import type { Box } from './board/cells.js';
import { boxAt, CONTACT, cellAt, cellsOf, gap, grown, isOnTable, offCentre, WIDTH } from './board/cells.js';
import { BARRICADE_HULL, BARRICADE_LENGTH, KIND } from './board/kinds.js';
import { fits, takenCells } from './board/placing.js';
import { zoneOf } from './board/terrain.js';
import { boxesOf, boxOf, enemiesOf, gapTo, isBarricade, kindOf, named, newUnit, playerOf } from './board/units.js';
import { whyFighting, whyTooLate } from './readiness.js';
import { whyMustShoot } from './shooting/targets.js';

const BUILDING_REACH = 3;

export function troopsIn(state: State, unit: Unit): Model[] {
  return unit.models.filter((model) => kindOf(state, model).slot === 'troops');
}

export function barricadesLeft(state: State, seat: string): number {
  return (playerOf(state, seat)?.barricades ?? 0) - state.units.filter(({ builder }) => builder === seat).length;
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
  const box = boxAt(middle);
  const across = { ...box, x: box.x - half, columns: BARRICADE_LENGTH };
  const upright = { ...box, y: box.y - half, rows: BARRICADE_LENGTH };
  const ways = Math.abs(x) > Math.abs(y) ? [upright, across] : [across, upright];
  return ways.find((site) => isOnTable(site) && fits(taken, cellAt(site.x, site.y), site));
}

/** Everywhere that a unit can put one, best first: hugging the zone, joined to others, and towards the zombies. */
export function sitesFor(state: State, unit: Unit): Box[] {
  const taken = takenCells(state);
  const builders = unit.models
    .filter((model) => kindOf(state, model).slot !== 'hq')
    .map((model) => boxOf(state, model));
  const middles = unique(builders.flatMap((box) => cellsOf(grown(box, BUILDING_REACH + 2))));
  const sites = middles
    .flatMap((cell) => siteAt(taken, cell) ?? [])
    .filter((site) => gapTo(site, builders) <= BUILDING_REACH);
  const hordes = enemiesOf(state, unit).flatMap((horde) => boxesOf(state, horde).slice(0, 1));
  const zone = zoneOf(state);
  const walls = state.units.filter(isBarricade).flatMap((wall) => boxesOf(state, wall));
  return sortedBy(sites, (site) => {
    const astray = cellsOf(site).reduce((total, cell) => total + Math.abs(gap(boxAt(cell), zone) - 1), 0);
    // One that stands in front of another, or behind it, closes no gap.
    const beside = site.rows > 1 ? { ...site, x: site.x - 3, columns: 7 } : { ...site, y: site.y - 3, rows: 7 };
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
  return whyTooLate(unit, 'shoot') ?? whyFighting(position, unit) ?? whyMustShoot(position, unit);
}

export function whyCannotBuild(position: Position, unit: Unit): string | undefined {
  const { view, seat } = position;
  if (troopsIn(view, unit).length === 0) return `Only Troops build barricades, and ${unit.name} has none.`;
  if (unit.aboard) return `${named(unit)} is aboard ${unit.aboard}: disembark first.`;
  if (barricadesLeft(view, seat) <= 0) {
    return `You may have ${counted(must(playerOf(view, seat)).barricades, 'barricade')} standing: one for every four Troops.`;
  }
  return (
    whyCannotWork(position, unit) ??
    (sitesAt(position, unit).length > 0 ? undefined : `There is no room near ${unit.name}.`)
  );
}
