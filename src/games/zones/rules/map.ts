import {
  neighboursOf,
  pointOf,
  SIDES,
  type Size,
  type Square,
  squaresOf,
  stepFrom,
} from '../../../engine/board/grid.js';
import { type Ways, waysFrom } from '../../../engine/board/ways.js';
import { type Memo, newMemo, oncePer } from '../../../util/memo.js';
import type { Door, State, ZoneMap } from '../state.js';

const STREET = '.';
const NOTHING = '#';
/** The same as `NOTHING`, but for its look. */
const WATER = '~';

/** Which doors a way may pass: only `open` ones, `any`, or those that are `not-locked`. */
export type Doors = 'open' | 'not-locked' | 'any';

/** Ways and sight are worked out once for each map. */
const memoOf = oncePer<ZoneMap, Memo>(newMemo);

export type Layout = Pick<ZoneMap, 'rows'>;

export function sizeOfMap({ rows }: Layout): Size {
  return { columns: rows[0]?.length ?? 0, rows: rows.length };
}

/** `STREET`, `NOTHING`, `WATER` or a building's letter. */
export function groundAt({ rows }: Layout, square: Square): string {
  const { x, y } = pointOf(square);
  return rows[rows.length - 1 - y]?.[x] ?? NOTHING;
}

export function isZone(map: Layout, square: Square): boolean {
  return ![NOTHING, WATER].includes(groundAt(map, square));
}

export function isWater(map: Layout, square: Square): boolean {
  return groundAt(map, square) === WATER;
}

export function isStreet(map: Layout, square: Square): boolean {
  return groundAt(map, square) === STREET;
}

export function isRoom(map: Layout, square: Square): boolean {
  return isZone(map, square) && !isStreet(map, square);
}

/** By row and then column, from a1. */
export function zonesOf(map: ZoneMap): readonly Square[] {
  return memoOf(map)('zones', () => squaresOf(sizeOfMap(map)).filter((square) => isZone(map, square)));
}

export function whyNoZone(map: ZoneMap, square: Square): string | undefined {
  return isZone(map, square) ? undefined : `${square} is no zone of this map.`;
}

export function isBetween(pair: readonly Square[], a: Square, b: Square): boolean {
  return (pair[0] === a && pair[1] === b) || (pair[0] === b && pair[1] === a);
}

export function doorBetween(map: ZoneMap, a: Square, b: Square): Door | undefined {
  return map.doors.find(({ between }) => isBetween(between, a, b));
}

/** The zones beyond the doors of a zone. */
export function doorsFrom(map: ZoneMap, zone: Square): { to: Square; door: Door }[] {
  return map.doors.flatMap((door) => {
    const [a, b] = door.between;
    return a === zone || b === zone ? [{ to: a === zone ? b : a, door }] : [];
  });
}

export function setDoor(state: State, a: Square, b: Square, now: Door['state']): void {
  const doors = state.map.doors.map((door) => (isBetween(door.between, a, b) ? { ...door, state: now } : door));
  state.map = { ...state.map, doors };
}

/** For two squares side by side, the first of them a zone. */
function joins(map: ZoneMap, a: Square, b: Square, doors: Doors): boolean {
  const door = doorBetween(map, a, b);
  if (door) return doors === 'any' || (doors === 'open' ? door.state === 'open' : door.state !== 'locked');
  return groundAt(map, a) === groundAt(map, b) && !map.walls.some((wall) => isBetween(wall, a, b));
}

/** North, east, south and west, in that order. */
export function joined(map: ZoneMap, zone: Square, doors: Doors = 'open'): readonly Square[] {
  return memoOf(map)(`joined ${doors} ${zone}`, () =>
    neighboursOf(sizeOfMap(map), zone).filter((next) => joins(map, zone, next, doors)),
  );
}

export function waysOn(map: ZoneMap, from: Square, doors: Doors = 'open'): Ways {
  return memoOf(map)(`ways ${doors} ${from}`, () => waysFrom([from], (zone) => joined(map, zone, doors)));
}

/** The zone itself, then all that is seen from it. Sight is mutual. */
export function inSightOf(map: ZoneMap, from: Square): readonly Square[] {
  return memoOf(map)(`sight ${from}`, () => {
    const seen = [from];
    for (const side of SIDES) {
      let zone = from;
      do {
        const next = stepFrom(sizeOfMap(map), zone, side);
        if (!next || !joined(map, zone).includes(next)) break;
        seen.push(next);
        zone = next;
      } while (isStreet(map, zone));
    }
    return seen;
  });
}
