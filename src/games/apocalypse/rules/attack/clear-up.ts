import type { Cell } from '../../../../engine/board/cells.js';
import { Paths } from '../../../../engine/board/paths.js';
import { must } from '../../../../util/result.js';
import type { Fate, Play } from '../../events.js';
import type { Model, State, Unit } from '../../state.js';
import { nextTurnOf } from '../../state.js';
import type { Box } from '../board/cells.js';
import { boxAt, cellsOf, gap, grown, middleOf, squareOf, TABLE } from '../board/cells.js';
import { obstaclesFor } from '../board/obstacles.js';
import { claim, nearestFirst, takenCells } from '../board/placing.js';
import {
  boxOf,
  figureOf,
  isBarricade,
  isSurvivor,
  kindOf,
  onTable,
  passengersOf,
  placeOf,
  playerOf,
  warlordFirst,
  woundsLeft,
} from '../board/units.js';
import { leadershipTest } from '../leadership.js';
import { Barrage, hazard } from './barrage.js';

const BAIL_OUT = 3;
const EXPLOSION = hazard(4);

/** Where passengers would stand within `inches` of a transport, nearest to `towards`. Those left out find no room. */
export function landingFor(state: State, unit: Unit, hull: Box, inches: number, towards: Cell): Map<Model, Cell> {
  const paths = new Paths(TABLE, cellsOf(hull), obstaclesFor(state, unit, { mayTouch: 'all' }).blocked, inches);
  const reached = cellsOf(grown(hull, inches)).filter(
    (cell) => paths.lengthTo(cell) <= inches && gap(boxAt(cell), hull) <= inches,
  );
  const cells = nearestFirst(towards, reached);
  const taken = takenCells(state, unit.seat);
  return new Map(
    warlordFirst(state, unit).flatMap((model): [Model, Cell][] => {
      const cell = claim(taken, cells);
      return cell === undefined ? [] : [[model, cell]];
    }),
  );
}

function explode(play: Play, wreck: Unit, hull: Box): void {
  const { state } = play;
  const radius = play.dice.d6(null);
  for (const unit of [...onTable(state), ...passengersOf(state, wreck)]) {
    const caught = unit.models.filter(
      (model) => woundsLeft(state, model) > 0 && gap(placeOf(state, unit, model), hull) <= radius,
    );
    const barrage = new Barrage(play, unit);
    for (const model of caught) if (woundsLeft(state, model) > 0) barrage.attack({ ...EXPLOSION, facing: 1 }, model);
    barrage.report('an explosion');
  }
}

function bailOut(play: Play, unit: Unit, hull: Box): void {
  const { state } = play;
  const landing = landingFor(state, unit, hull, BAIL_OUT, middleOf(hull));
  delete unit.aboard;
  const trapped = unit.models.filter((model) => !landing.has(model) && woundsLeft(state, model) > 0);
  for (const model of unit.models) model.at = landing.get(model) ?? middleOf(hull);
  for (const model of trapped) model.lost = kindOf(state, model).w;
  const slain = trapped.length;
  if (slain > 0) play.emit({ type: 'harmed', unit: figureOf(state, unit), by: 'the wreck', wounds: slain, slain });
  const anyLeft = unit.models.some((model) => woundsLeft(state, model) > 0);
  if (anyLeft && !leadershipTest(play, unit, 'pinning')) unit.until.pinned = nextTurnOf(state, unit);
}

function reportWarlords(play: Play, unit: Unit, fallen: readonly Model[]): void {
  const { state } = play;
  for (const model of fallen) {
    const { warlord, seat, name } = kindOf(state, model);
    const at = squareOf(middleOf(placeOf(state, unit, model)));
    if (warlord)
      play.emit({ type: 'warlord-fell', army: must(playerOf(state, seat)).army, name, at }, { affects: [seat] });
  }
}

/** Takes a whole unit off the table. */
export function removeUnit(play: Play, unit: Unit, how: Fate): void {
  const { state } = play;
  play.emit({ type: 'lost', unit: figureOf(state, unit), how }, { affects: isSurvivor(unit) ? [unit.seat] : [] });
  reportWarlords(play, unit, unit.models);
  state.units = state.units.filter((other) => other !== unit);
}

function wreck(play: Play, unit: Unit): void {
  const { state } = play;
  const model = must(unit.models[0]);
  const hull = boxOf(state, model);
  if (model.exploded) explode(play, unit, hull);
  else play.emit({ type: 'damaged', unit: figureOf(state, unit), damage: 'wrecked' }, { affects: [unit.seat] });
  reportWarlords(play, unit, unit.models);
  state.units = state.units.filter((other) => other !== unit);
  for (const passengers of passengersOf(state, unit)) bailOut(play, passengers, hull);
}

/** Removes the dead, after wrecks have done their own harm. Gives the survivors among them, machines apart. */
export function clearUp(play: Play): Model[] {
  const { state } = play;
  const isDead = (model: Model): boolean => woundsLeft(state, model) <= 0;
  const isWreck = (unit: Unit): boolean =>
    isSurvivor(unit) && unit.models.some((model) => kindOf(state, model).armour && isDead(model));
  for (let unit = state.units.find(isWreck); unit; unit = state.units.find(isWreck)) wreck(play, unit);

  const slain: Model[] = [];
  for (const unit of state.units) {
    const fallen = unit.models.filter((model) => model.lost && isDead(model));
    if (isSurvivor(unit)) slain.push(...fallen);
    if (fallen.length === unit.models.length) removeUnit(play, unit, isBarricade(unit) ? 'torn down' : 'wiped out');
    else if (fallen.length > 0) {
      reportWarlords(play, unit, fallen);
      unit.models = unit.models.filter((model) => !isDead(model));
      unit.did.casualties = (unit.did.casualties ?? 0) + fallen.length;
    }
  }
  return slain;
}
