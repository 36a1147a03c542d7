import type { Cell } from '../../../../engine/board/cells.js';
import type { Dice } from '../../../../engine/chance/dice.js';
import { range } from '../../../../util/lists.js';
import { oncePer } from '../../../../util/memo.js';
import { NONE } from '../../army/profile.js';
import type { State } from '../../state.js';
import { type Box, boxBetween, CELLS, cellAt, cellsOf, gap, WIDTH } from './cells.js';

export type Ground = 'open' | 'zone' | State['terrain'][number]['kind'];

const COVER: Readonly<Record<Ground, number>> = { open: NONE, zone: 5, wood: 5, ruin: 4, building: NONE };

const SCATTERED = ['building', 'ruin', 'wood', 'building', 'ruin', 'wood', 'building', 'wood'] as const;
/** Keeps the spawning bands and the lanes between features open. */
const CLEARANCE = 4;

export function zoneOf({ options: { zone } }: Pick<State, 'options'>): Box {
  const start = Math.floor((WIDTH - zone) / 2);
  return { x: start, y: start, columns: zone, rows: zone };
}

/** Each cell's ground. It is cached, since the terrain and the zone never change. */
export const groundOf = oncePer((state: State): readonly Ground[] => {
  const ground = new Array<Ground>(CELLS).fill('open');
  for (const cell of cellsOf(zoneOf(state))) ground[cell] = 'zone';
  for (const { kind, from, to } of state.terrain) for (const cell of cellsOf(boxBetween(from, to))) ground[cell] = kind;
  for (const cell of buildingCells(state)) ground[cell] = 'building';
  return ground;
});

export function buildingCells({ terrain }: State): Cell[] {
  return terrain.flatMap(({ kind, from, to }) => (kind === 'building' ? cellsOf(boxBetween(from, to)) : []));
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
    const sites = starts(rows)
      .flatMap((y) => starts(columns).map((x) => ({ x, y, columns, rows })))
      .filter((site) => laid.every((other) => gap(site, other) > CLEARANCE));
    if (sites.length === 0) return [];
    const site = dice.pick(sites);
    laid.push(site);
    return [{ kind, from: cellAt(site.x, site.y), to: cellAt(site.x + columns - 1, site.y + rows - 1) }];
  });
}
