import type { Cell } from '../../../../engine/board/cells.js';
import { leastBy, sortedBy } from '../../../../util/lists.js';
import type { Weapon } from '../../army/profile.js';
import type { Model, State, Unit } from '../../state.js';
import { type Box, boxAt, cellsOf, distance, gap, grown, lengthOf, middleOf, xOf, yOf } from '../board/cells.js';
import { canSee } from '../board/sight.js';
import { boxOf, isSurvivor, woundsLeft } from '../board/units.js';

export const TEMPLATE_LENGTH = 8;
/** A marker is tried on this many of the nearest models. */
const AIMS = 12;

/** Where a blast or template is put, and how many of the target it covers. */
export interface Aim {
  readonly at: Cell;
  readonly covered: number;
}

/** A blast is 3″ wide and a large one 5″. */
export function blastRadius({ area }: Weapon): number {
  return area === 'large-blast' ? 2.5 : 1.5;
}

/** Its middle may have drifted off the table. */
export function blastCells(weapon: Weapon, x: number, y: number): Cell[] {
  const radius = blastRadius(weapon);
  const square = grown({ x, y, columns: 1, rows: 1 }, Math.floor(radius));
  return cellsOf(square).filter((cell) => lengthOf(xOf(cell) - x, yOf(cell) - y) <= radius);
}

/** A teardrop that widens from the shooter's square to 3″. */
export function templateCells(state: State, from: Box, towards: Cell): Cell[] {
  const start = middleOf(from);
  const length = distance(start, towards);
  const [dx, dy] = [(xOf(towards) - xOf(start)) / length, (yOf(towards) - yOf(start)) / length];
  return cellsOf(grown(from, TEMPLATE_LENGTH)).filter((cell) => {
    const [x, y] = [xOf(cell) - xOf(start), yOf(cell) - yOf(start)];
    const [along, aside, away] = [x * dx + y * dy, Math.abs(x * dy - y * dx), gap(from, boxAt(cell))];
    const inside = along > 0 && away > 0 && away <= TEMPLATE_LENGTH && aside <= 0.5 + away / TEMPLATE_LENGTH;
    return inside && canSee(state, from, boxAt(cell));
  });
}

export function modelsUnder(state: State, unit: Unit, cells: readonly Cell[]): Model[] {
  const under = new Set(cells);
  return unit.models.filter(
    (model) => woundsLeft(state, model) > 0 && cellsOf(boxOf(state, model)).some((cell) => under.has(cell)),
  );
}

/** The best place that is clear of other survivors. The shooter's own unit steps out of a template's way. */
export function bestAim(
  state: State,
  occupants: readonly (Unit | undefined)[],
  from: Box,
  weapon: Weapon,
  target: Unit,
  among: readonly Model[] = target.models,
): Aim | undefined {
  const template = weapon.area === 'template';
  const range = template ? TEMPLATE_LENGTH : weapon.range;
  const away = (model: Model): number => gap(from, boxOf(state, model));
  const inRange = among.filter((model) => woundsLeft(state, model) > 0 && away(model) <= range);
  const aims = sortedBy(inRange, away)
    .slice(0, AIMS)
    .filter((model) => canSee(state, from, boxOf(state, model)))
    .flatMap((model): Aim[] => {
      const at = middleOf(boxOf(state, model));
      const cells = template ? templateCells(state, from, at) : blastCells(weapon, xOf(at), yOf(at));
      const units = cells.flatMap((cell) => occupants[cell] ?? []);
      const endangers = units.some((unit) => isSurvivor(unit) && !(template && unit === occupants[middleOf(from)]));
      return endangers
        ? []
        : [{ at, covered: Math.min(target.models.length, units.filter((unit) => unit === target).length) }];
    });
  return leastBy(aims, ({ covered }) => -covered);
}
