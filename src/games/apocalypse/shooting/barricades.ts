import type { Cell } from '../../../engine/board/cells.js';
import { isWithin, SIDES, type Square } from '../../../engine/board/grid.js';
import type { Mask } from '../../../engine/board/paths.js';
import { percent } from '../../../engine/bots/statistics.js';
import { chanceOfFace, chanceOfSuccesses } from '../../../engine/chance/odds.js';
import { leastBy, sortedBy, unique } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import { capitalised, counted } from '../../../util/words.js';
import { named, onlySurvivors, ownUnit, whyFighting, whyTooLate } from '../actors.js';
import { type Position, verb } from '../events.js';
import { type Model, NOBODY, type State, type Unit } from '../state.js';
import {
  type Box,
  boxAt,
  CONTACT,
  cellAt,
  cellOf,
  cellsOf,
  distance,
  gap,
  grown,
  isOnTable,
  middleOf,
  nearestEdge,
  offCentre,
  squareOf,
  TABLE,
  WIDTH,
} from '../table/cells.js';
import { BARRICADE_HULL, BARRICADE_LENGTH, KIND } from '../table/kinds.js';
import { fits, takenCells } from '../table/placing.js';
import { zoneOf } from '../table/terrain.js';
import {
  boxesOf,
  boxOf,
  enemiesOf,
  figureOf,
  gapTo,
  isBarricade,
  kindOf,
  newUnit,
  playerOf,
  unitNamed,
} from '../table/units.js';
import { whyMustShoot } from './priority.js';

const BUILDING_REACH = 3;

function troopsIn(state: State, unit: Unit): Model[] {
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
function sitesFor(state: State, unit: Unit): Box[] {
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

function sitesAt(position: Position, unit: Unit): Box[] {
  return position.remember(`sites ${unit.name}`, () => sitesFor(position.view, unit));
}

/** Why a unit cannot work with its hands in place of shooting. */
export function whyNoHands(position: Position, unit: Unit): string | undefined {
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
    whyNoHands(position, unit) ??
    (sitesAt(position, unit).length > 0 ? undefined : `There is no room near ${unit.name}.`)
  );
}

export const barricade = verb<{ unit: string; near?: Square }>({
  name: 'barricade',
  summary: 'Troops roll a die each in place of shooting, and each 6 puts up a barricade',
  rule: 'Barricades',
  refuse: onlySurvivors,
  args: {
    unit: ownUnit('Who builds?', whyCannotBuild),
    near: {
      form: 'square',
      option: 'target',
      prompt: 'Build where?',
      optional: true,
      candidates(position, { unit }) {
        const middles = sitesAt(position, unitNamed(position.view, unit)).map(middleOf);
        const sides = SIDES.flatMap((side) => middles.find((cell) => nearestEdge(cell) === side) ?? []);
        return sortedBy(sides, (cell) => middles.indexOf(cell)).map((cell) => ({
          value: squareOf(cell),
          label: `${capitalised(nearestEdge(cell))} side`,
        }));
      },
      refuse(position, { unit, near = '' }) {
        const middles = sitesAt(position, unitNamed(position.view, unit)).map(middleOf);
        if (!isWithin(TABLE, near)) return `${near} is off the table.`;
        if (middles.includes(cellOf(near))) return undefined;
        const nearest = must(leastBy(middles, (cell) => distance(cell, cellOf(near))));
        return `A barricade needs 5 free squares in a line, within 3″ of the unit. The nearest middle is ${squareOf(nearest)}.`;
      },
    },
  },
  preview(position, { unit: name, near }) {
    const unit = unitNamed(position.view, name);
    const dice = troopsIn(position.view, unit).length;
    const site = must(sitesAt(position, unit).find((each) => !near || middleOf(each) === cellOf(near)));
    return {
      text: `${counted(dice, 'die', 'dice')}: ${percent(chanceOfSuccesses(1, dice, chanceOfFace(6)))} for at least one barricade. No noise.`,
      marks: [{ kind: 'area', squares: cellsOf(site).map(squareOf), colour: 'yellow' }],
    };
  },
  effect(play, { unit: name, near }, seat) {
    const { state, dice } = play;
    const unit = unitNamed(state, name);
    const rolled = dice.d6s(troopsIn(state, unit).length);
    const count = Math.min(rolled.filter((face) => face === 6).length, barricadesLeft(state, seat));
    const built: Unit[] = [];
    while (built.length < count) {
      const sites = sitesFor(state, unit);
      const site = near && built.length === 0 ? sites.find((each) => middleOf(each) === cellOf(near)) : sites[0];
      if (!site) break;
      built.push(newBarricade(state, cellAt(site.x, site.y), site.rows > 1, seat));
      state.units.push(must(built.at(-1)));
    }
    unit.did.step = 'shoot';
    play.emit({
      type: 'built',
      unit: figureOf(state, unit),
      dice: rolled,
      barricades: built.map((wall) => figureOf(state, wall)),
    });
  },
});
