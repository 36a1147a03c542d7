import {
  DIRECTIONS,
  type Direction,
  neighboursOf,
  OFFSETS,
  type Point,
  pointOf,
  SIDES,
  type Square,
  squaresOf,
  stepFrom,
} from '../../../engine/board/grid.js';
import { stepsTo, type Ways, waysFrom } from '../../../engine/board/ways.js';
import type { Edge } from '../../../engine/scene.js';
import { oncePer } from '../../../util/memo.js';
import { type Building, sideIn, squaresIn, type TownMap } from './map.js';

/** What follows from a map: where the walls stand, and which steps they allow. */
export class Layout {
  readonly #edges = new Map<string, Edge>();
  readonly #indoors = new Map<Square, Building>();
  readonly #walks = new Map<Square, Square[]>();
  readonly #around = new Map<Square, Square[]>();
  readonly #ways = new Map<Square, Ways>();

  constructor(map: TownMap) {
    for (const building of map.buildings) {
      const squares = squaresIn(building);
      for (const at of squares) {
        this.#indoors.set(at, building);
        for (const side of SIDES) {
          if (!squares.includes(stepFrom(map, at, side) ?? '')) this.#add({ at, side, kind: 'wall' });
        }
      }
    }
    for (const wall of map.walls) this.#add({ ...sideIn(wall), kind: 'wall' });
    for (const door of map.doors) this.#add({ ...sideIn(door), kind: 'door' });
    for (const square of squaresOf(map)) {
      const open = DIRECTIONS.filter((direction) => this.#isOpen(pointOf(square), direction));
      this.#walks.set(square, neighboursOf(map, square, open));
      this.#around.set(square, neighboursOf(map, square, DIRECTIONS));
    }
  }

  get edges(): Edge[] {
    return [...this.#edges.values()];
  }

  /** What stands between a square and the one that lies a step of `way` from it, north, east, south or west. */
  edgeAt(square: Point, way: Point): Edge | undefined {
    return this.#edges.get(edgeKey(square, way));
  }

  buildingAt(square: Square): Building | undefined {
    return this.#indoors.get(square);
  }

  /** The squares next to this one that no wall keeps a hero from. */
  walksFrom(square: Square): readonly Square[] {
    return this.#walks.get(square) ?? [];
  }

  /** All the squares next to this one, walls or no walls. */
  around(square: Square): readonly Square[] {
    return this.#around.get(square) ?? [];
  }

  /** A hero's steps between two squares of an empty town. */
  walkingSteps(from: Square, to: Square): number {
    const ways = this.#ways.get(to) ?? waysFrom([to], (square) => this.walksFrom(square));
    this.#ways.set(to, ways);
    return stepsTo(ways, from);
  }

  #add(edge: Edge): void {
    this.#edges.set(edgeKey(pointOf(edge.at), OFFSETS[edge.side]), edge);
  }

  #isOpen(from: Point, direction: Direction): boolean {
    const { x, y } = OFFSETS[direction];
    if (x === 0 || y === 0) return this.edgeAt(from, { x, y })?.kind !== 'wall';
    // Four sides meet at the corner that a diagonal step passes, and all must be bare.
    const to = { x: from.x + x, y: from.y + y };
    return !(
      this.edgeAt(from, { x, y: 0 }) ??
      this.edgeAt(from, { x: 0, y }) ??
      this.edgeAt(to, { x: -x, y: 0 }) ??
      this.edgeAt(to, { x: 0, y: -y })
    );
  }
}

/** Names a side by its midpoint, so that the squares on both sides of it give the same key. */
function edgeKey(square: Point, way: Point): string {
  return `${2 * square.x + way.x} ${2 * square.y + way.y}`;
}

let latest: { key: string; layout: Layout } | undefined;

/** A map is new each time that its state is read, so one with the same content as the last shares its layout. */
const layoutFor = oncePer((map: TownMap): Layout => {
  const key = JSON.stringify(map);
  if (latest?.key !== key) latest = { key, layout: new Layout(map) };
  return latest.layout;
});

export function layoutOf({ map }: { readonly map: TownMap }): Layout {
  return layoutFor(map);
}
