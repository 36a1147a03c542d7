import { pointOf, type Square, straightSteps } from '../../../../engine/board/grid.js';
import type { Problem } from '../../../../engine/scenarios/mistakes.js';
import { groupedBy, leastBy, unique } from '../../../../util/lists.js';
import type { ZoneMap } from '../../state.js';
import { groundAt, isBetween, isRoom, isStreet, isZone, type Layout } from '../map.js';
import type { LenientFile, Pair } from './lenient-file.js';

/** The width that most rows have, so that a slip in the first row is not blamed on the others. */
function widthOf({ map }: LenientFile): number | undefined {
  const widths = (map.rows ?? []).flatMap((row) => row?.length ?? []);
  return leastBy(
    groupedBy(widths, (width) => width),
    ([, alike]) => -alike.length,
  )?.[0];
}

/**
 * The rows, for looking these zones up. Nothing if one of the zones lies in a row that is unreadable or of the
 * wrong width.
 */
function layoutFor(file: LenientFile, ...zones: readonly Square[]): Layout | undefined {
  const { rows } = file.map;
  const width = widthOf(file);
  const isClear = (zone: Square): boolean => {
    const row = rows?.toReversed()[pointOf(zone).y];
    return row === undefined || row?.length === width;
  };
  return rows && width && zones.every(isClear) ? { rows: rows.map((row) => row ?? '') } : undefined;
}

export function isSurelyRoom(file: LenientFile, zone: Square | null): boolean {
  const layout = zone && layoutFor(file, zone);
  return !!layout && isRoom(layout, zone);
}

export function whyOffMap(file: LenientFile, zone: Square | null | undefined): string[] {
  const layout = zone && layoutFor(file, zone);
  return layout && !isZone(layout, zone) ? [`${zone} is no zone of the map`] : [];
}

function whyNotSideBySide(file: LenientFile, [a, b]: Pair): string[] {
  const outside = unique([a, b]).flatMap((zone) => whyOffMap(file, zone));
  return outside.length > 0 || straightSteps(a, b) === 1 ? outside : [`${a} and ${b} are not side by side`];
}

function whyNoDoorFits(file: LenientFile, pair: Pair, earlier: readonly (Pair | null)[]): string[] {
  const apart = whyNotSideBySide(file, pair);
  if (apart.length > 0) return apart;
  const layout = layoutFor(file, ...pair);
  if (layout && pair.every((zone) => isStreet(layout, zone))) return ['a door needs a room on one side'];
  return earlier.some((other) => other && isBetween(other, ...pair)) ? ['there is already a door or wall there'] : [];
}

function whyNoWallFits(file: LenientFile, [a, b]: Pair): string[] {
  const apart = whyNotSideBySide(file, [a, b]);
  const layout = layoutFor(file, a, b);
  const inside = !layout || (isRoom(layout, a) && groundAt(layout, a) === groundAt(layout, b));
  return apart.length > 0 || inside ? apart : ['expected two rooms of one building'];
}

/** The map to find ways on. There is none while a row or a door has a mistake, since mending it could open a way. */
export function mapIfSound(file: LenientFile): ZoneMap | undefined {
  const { rows, doors, walls } = file.map;
  const width = widthOf(file);
  const whole = (rows ?? []).filter((row) => row !== null).filter((row) => row.length === width);
  const placed = doors.flatMap(({ between }) =>
    between && whyNoDoorFits(file, between, []).length === 0 ? { between, state: 'closed' as const } : [],
  );
  if (whole.length !== rows?.length || placed.length < doors.length) return undefined;
  return { rows: whole, doors: placed, walls: walls.filter((wall) => wall !== null) };
}

export function checkMap(file: LenientFile, problem: Problem): void {
  const { rows, doors, walls } = file.map;
  const report = (reasons: readonly string[], ...path: PropertyKey[]): void => {
    for (const reason of reasons) problem(reason, 'map', ...path);
  };
  const width = widthOf(file);
  rows?.forEach((row, index) => {
    if (row && row.length !== width) report([`expected ${width} characters, like the other rows`], 'rows', index);
  });
  doors.forEach(({ between, open, locked }, index) => {
    const earlier = [...doors.slice(0, index).map((door) => door.between), ...walls];
    if (between) report(whyNoDoorFits(file, between, earlier), 'doors', index);
    if (open && locked) report(['a door cannot be both open and locked'], 'doors', index);
  });
  for (const [index, wall] of walls.entries()) if (wall) report(whyNoWallFits(file, wall), 'walls', index);
  for (const key of ['spawns', 'manholes'] as const) {
    for (const [index, zone] of file.map[key].entries()) report(whyOffMap(file, zone), key, index);
  }
}
