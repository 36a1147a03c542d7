import type { Cell } from '../../../engine/board/cells.js';
import { leastBy, sortedBy, sum } from '../../../util/lists.js';
import { must } from '../../../util/result.js';
import type { Figure } from '../events.js';
import {
  type Condition,
  type Kind,
  type Model,
  NOBODY,
  type Player,
  type State,
  type Unit,
  ZOMBIES,
} from '../state.js';
import { type Box, boxAt, CELLS, cellsOf, gap, lengthOf, middleOf, squareOf, xOf, yOf } from './cells.js';

export function kindOf(state: State, model: Pick<Model, 'kind'>): Kind {
  return must(state.kinds[model.kind]);
}

/** The kind of its first model, for what all the models of a unit share. */
export function leadKind(state: State, unit: Unit): Kind {
  return kindOf(state, must(unit.models[0]));
}

export function newUnit(name: string, seat: string, models: Model[]): Unit {
  return { name, seat, models, size: models.length, did: {}, until: {} };
}

export function findUnit(state: State, name: string | undefined): Unit | undefined {
  return state.units.find((unit) => unit.name === name);
}

export function unitNamed(state: State, name: string): Unit {
  return must(findUnit(state, name), `a unit named ${name}`);
}

export const isHorde = ({ seat }: Pick<Unit, 'seat'>): boolean => seat === ZOMBIES;
export const isBarricade = ({ seat }: Pick<Unit, 'seat'>): boolean => seat === NOBODY;
export const isSurvivor = (unit: Pick<Unit, 'seat'>): boolean => !isHorde(unit) && !isBarricade(unit);

export function unitsOf(state: State, seat: string): Unit[] {
  return state.units.filter((unit) => unit.seat === seat);
}

export function onTable(state: State): Unit[] {
  return state.units.filter(({ aboard }) => !aboard);
}

export function enemiesOf(state: State, unit: Pick<Unit, 'seat'>): Unit[] {
  return onTable(state).filter(isHorde(unit) ? isSurvivor : isHorde);
}

export function playerOf(state: State, seat: string): Player | undefined {
  return state.players.find((player) => player.seat === seat);
}

/** The same seat, or two that are both Battle Brothers. */
export function areBrothers(state: State, a: string, b: string): boolean {
  return a === b || [a, b].every((seat) => playerOf(state, seat)?.alliance === 'battle-brothers');
}

export function passengersOf(state: State, { name }: Unit): Unit[] {
  return state.units.filter(({ aboard }) => aboard === name);
}

export function warlordOf(state: State, seat: string): { unit: Unit; model: Model } | undefined {
  const index = state.kinds.findIndex((kind) => kind.warlord && kind.seat === seat);
  for (const unit of state.units.filter(isSurvivor)) {
    const model = unit.models.find(({ kind }) => kind === index);
    if (model) return { unit, model };
  }
  return undefined;
}

export function woundsLeft(state: State, model: Model): number {
  return kindOf(state, model).w - (model.lost ?? 0);
}

export function isUnder(state: State, unit: Unit, condition: Condition): boolean {
  return (unit.until[condition] ?? -1) >= state.turn;
}

export function boxOf(state: State, model: Model): Box {
  return boxAt(model.at, kindOf(state, model));
}

/** Where a model is: a passenger is where its transport is. */
export function placeOf(state: State, unit: Unit, model: Model): Box {
  return boxOf(state, unit.aboard ? must(unitNamed(state, unit.aboard).models[0]) : model);
}

export function boxesOf(state: State, unit: Unit): Box[] {
  return (unit.aboard ? unitNamed(state, unit.aboard) : unit).models.map((model) => boxOf(state, model));
}

export function gapTo(box: Box, others: readonly Box[]): number {
  let least = Number.POSITIVE_INFINITY;
  for (const other of others) least = Math.min(least, gap(box, other));
  return least;
}

export function unitGap(state: State, a: Unit, b: Unit): number {
  const others = boxesOf(state, b);
  return Math.min(...boxesOf(state, a).map((box) => gapTo(box, others)));
}

/** The square of the model that is nearest to the unit's middle. */
export function centreOf(state: State, unit: Unit): Cell {
  const cells = boxesOf(state, unit).map(middleOf);
  const [x, y] = [sum(cells.map(xOf)) / cells.length, sum(cells.map(yOf)) / cells.length];
  return must(leastBy(cells, (cell) => lengthOf(xOf(cell) - x, yOf(cell) - y)));
}

export function figureOf(state: State, unit: Unit): Figure {
  return { name: unit.name, seat: unit.seat, at: squareOf(centreOf(state, unit)) };
}

/** The unit on each cell. */
export function occupants(state: State): (Unit | undefined)[] {
  const cells = new Array<Unit | undefined>(CELLS).fill(undefined);
  for (const unit of onTable(state)) {
    for (const model of unit.models) for (const cell of cellsOf(boxOf(state, model))) cells[cell] = unit;
  }
  return cells;
}

/** "horde B", "rifles" */
export function called(unit: Pick<Unit, 'name' | 'seat'>): string {
  return isHorde(unit) ? `horde ${unit.name}` : unit.name;
}

export function hasWarlord(state: State, unit: Unit): boolean {
  return unit.models.some((model) => kindOf(state, model).warlord);
}

export function warlordFirst(state: State, unit: Unit): Model[] {
  return sortedBy(unit.models, (model) => (kindOf(state, model).warlord ? 0 : 1));
}
