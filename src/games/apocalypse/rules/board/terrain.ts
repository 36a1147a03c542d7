import type { Cell } from '../../../../engine/board/cells.js';
import type { Mask } from '../../../../engine/board/paths.js';
import type { Dice } from '../../../../engine/chance/dice.js';
import { range, sortedBy } from '../../../../util/lists.js';
import { oncePer } from '../../../../util/memo.js';
import { NONE } from '../../army/profile.js';
import type { State } from '../../state.js';
import { type Box, boxBetween, CELLS, cellAt, cellsOf, gap, paint, WIDTH } from './cells.js';

export type Ground = 'open' | 'zone' | State['terrain'][number]['kind'];

const COVER: Readonly<Record<Ground, number>> = { open: NONE, zone: 5, wood: 5, ruin: 4, building: NONE };

const SCATTERED = ['building', 'ruin', 'wood', 'building', 'ruin', 'wood', 'building', 'wood'] as const;
/** Keeps the spawning bands and the lanes between features open. */
const CLEARANCE = 4;

export function zoneOf({ options: { zone } }: Pick<State, 'options'>): Box {
  const start = Math.floor((WIDTH - zone) / 2);
  return { x: start, y: start, columns: zone, rows: zone };
}

/** What lies on each cell. */
interface Landscape {
  readonly ground: readonly Ground[];
  readonly buildings: Mask;
}

/** Every state of a game shares one list of terrain, and neither it nor the zone ever changes. */
const landscapesOf = oncePer((_: State['terrain']): Landscape[] => []);

function landscapeOf(state: State): Landscape {
  return (landscapesOf(state.terrain)[state.options.zone] ??= survey(state));
}

function survey(state: State): Landscape {
  const ground = new Array<Ground>(CELLS).fill('open');
  const buildings = new Uint8Array(CELLS);
  for (const cell of cellsOf(zoneOf(state))) ground[cell] = 'zone';
  for (const { kind, from, to } of sortedBy(state.terrain, (feature) => Number(feature.kind === 'building'))) {
    for (const cell of cellsOf(boxBetween(from, to))) ground[cell] = kind;
    if (kind === 'building') paint(buildings, boxBetween(from, to), 1);
  }
  return { ground, buildings };
}

export function groundOf(state: State): readonly Ground[] {
  return landscapeOf(state).ground;
}

/** A fresh mask, with the buildings marked. */
export function buildingMask(state: State): Mask {
  return landscapeOf(state).buildings.slice();
}

export function isDifficult(ground: Ground | undefined): boolean {
  return ground === 'zone' || ground === 'wood' || ground === 'ruin';
}

export function coverAt(state: State, cell: Cell): number {
  return COVER[groundOf(state)[cell] ?? 'open'];
}

export function scatterTerrain(state: Pick<State, 'options'>, dice: Dice): State['terrain'] {
  const laid = [zoneOf(state)];
  return SCATTERED.flatMap((kind) => {
    const [columns, rows] = [dice.pick([4, 5, 6]), dice.pick([3, 4, 5])];
    const starts = (length: number): number[] => range(WIDTH - 2 * CLEARANCE - length + 1).map((n) => n + CLEARANCE);
    const sites: Box[] = [];
    for (const y of starts(rows)) {
      for (const site of starts(columns).map((x) => ({ x, y, columns, rows }))) {
        if (laid.every((other) => gap(site, other) > CLEARANCE)) sites.push(site);
      }
    }
    if (sites.length === 0) return [];
    const site = dice.pick(sites);
    laid.push(site);
    return [{ kind, from: cellAt(site.x, site.y), to: cellAt(site.x + columns - 1, site.y + rows - 1) }];
  });
}
