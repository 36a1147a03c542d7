import type { Cell } from '../../../../engine/board/cells.js';
import type { Mask } from '../../../../engine/board/paths.js';
import { leastBy, sortedBy, sum } from '../../../../util/lists.js';
import { must } from '../../../../util/result.js';
import { capitalised, counted } from '../../../../util/words.js';
import { has } from '../../army/profile.js';
import type { Figure } from '../../events.js';
import type { Condition, Kind, Model, Player, State, Unit } from '../../state.js';
import { NOBODY, ZOMBIES } from '../../state.js';
import type { Box } from './cells.js';
import { boundsOf, CELLS, cellsOf, gapSquared, grown, lengthOf, middleOf, paint, squareOf, xOf, yOf } from './cells.js';
import { KIND } from './kinds.js';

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

/** Whether it covers one square. Most models are grunts, so they are not even looked up. */
function isSmall(state: State, model: Model): boolean {
  if (model.kind === KIND.grunt) return true;
  const { columns, rows } = kindOf(state, model);
  return columns === 1 && rows === 1;
}

export function boxOf(state: State, model: Model): Box {
  const { at } = model;
  if (model.kind === KIND.grunt) return { x: xOf(at), y: yOf(at), columns: 1, rows: 1 };
  const { columns, rows } = kindOf(state, model);
  return { x: xOf(at), y: yOf(at), columns, rows };
}

/** Where a model is: a passenger is where its transport is. */
export function placeOf(state: State, unit: Unit, model: Model): Box {
  return boxOf(state, unit.aboard ? must(unitNamed(state, unit.aboard).models[0]) : model);
}

export function boxesOf(state: State, unit: Unit): Box[] {
  return (unit.aboard ? unitNamed(state, unit.aboard) : unit).models.map((model) => boxOf(state, model));
}

/** The squares of a transport, given it or one of its passengers. */
export function hullOf(state: State, unit: Unit): Box {
  return must(boxesOf(state, unit)[0]);
}

export function gapTo(box: Box, others: readonly Box[]): number {
  let least = Number.POSITIVE_INFINITY;
  for (const other of others) least = Math.min(least, gapSquared(box, other));
  return Math.sqrt(least);
}

/** Between the nearest two. Those that are further from the others' bounds than the best so far need no measuring. */
export function gapBetween(boxes: readonly Box[], others: readonly Box[]): number {
  const bounds = boundsOf(others);
  const first = leastBy(boxes, (box) => gapSquared(box, bounds));
  let least = first ? gapTo(first, others) : Number.POSITIVE_INFINITY;
  for (const box of boxes) if (gapSquared(box, bounds) < least * least) least = Math.min(least, gapTo(box, others));
  return least;
}

export function unitGap(state: State, a: Unit, b: Unit): number {
  return gapBetween(boxesOf(state, a), boxesOf(state, b));
}

export function byNearness(state: State, unit: Unit, others: Iterable<Unit>): Unit[] {
  const boxes = boxesOf(state, unit);
  return sortedBy(others, (other) => gapBetween(boxes, boxesOf(state, other)));
}

export function enemiesByNearness(state: State, unit: Unit): Unit[] {
  return byNearness(state, unit, enemiesOf(state, unit));
}

export function nearestEnemy(state: State, unit: Unit): Unit | undefined {
  return enemiesByNearness(state, unit)[0];
}

export function barricadesByNearness(state: State, unit: Unit): Unit[] {
  return byNearness(state, unit, state.units.filter(isBarricade));
}

/** A plain loop, since `flatMap` is slow over hundreds of grunts. */
function cellsAround(state: State, unit: Unit, margin: number): Cell[] {
  const cells: Cell[] = [];
  for (const box of boxesOf(state, unit)) for (const cell of cellsOf(grown(box, margin))) cells.push(cell);
  return cells;
}

export function cellsUnder(state: State, unit: Unit): Cell[] {
  return cellsAround(state, unit, 0);
}

/** The squares on which a model would be in contact with the unit, and those under it. */
export function contactCells(state: State, unit: Unit): Cell[] {
  return cellsAround(state, unit, 1);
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

/** Marks the squares under a unit on the table, and with a `margin` of 1 those in contact with it. */
export function paintUnit(mask: Mask, state: State, unit: Unit, margin = 0): void {
  for (const model of unit.models) {
    if (margin === 0 && isSmall(state, model)) mask[model.at] = 1;
    else paint(mask, boxOf(state, model), 1, margin);
  }
}

const NOBODY_THERE: readonly undefined[] = Array.from({ length: CELLS });

/** The unit on each cell. */
export function occupants(state: State, units = onTable(state)): (Unit | undefined)[] {
  const cells: (Unit | undefined)[] = NOBODY_THERE.slice();
  for (const unit of units) {
    for (const model of unit.models) {
      if (isSmall(state, model)) cells[model.at] = unit;
      else for (const cell of cellsOf(boxOf(state, model))) cells[cell] = unit;
    }
  }
  return cells;
}

/** "horde B", "rifles" */
export function called(unit: Pick<Unit, 'name' | 'seat'>): string {
  return isHorde(unit) ? `horde ${unit.name}` : unit.name;
}

/** It is more than independent characters, each of whom is a unit of one. */
export function isSquad(state: State, unit: Unit): boolean {
  return unit.models.some((model) => !has(kindOf(state, model), 'independent-character'));
}

export function hasWarlord(state: State, unit: Unit): boolean {
  return unit.models.some((model) => kindOf(state, model).warlord);
}

export function warlordFirst(state: State, unit: Unit): Model[] {
  return sortedBy(unit.models, (model) => (kindOf(state, model).warlord ? 0 : 1));
}

/** To begin a sentence. */
export function named(unit: Pick<Unit, 'name' | 'seat'>): string {
  return capitalised(called(unit));
}

export function strengthOf(state: State, unit: Unit): string {
  const [model] = unit.models;
  if (model && leadKind(state, unit).armour) return counted(woundsLeft(state, model), 'hull point');
  if (model && unit.models.length === 1 && unit.seat !== ZOMBIES) return counted(woundsLeft(state, model), 'wound');
  return counted(unit.models.length, unit.seat === ZOMBIES ? 'zombie' : 'model');
}
