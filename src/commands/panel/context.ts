import { positionOf } from '../../engine/position.js';
import type { Scene } from '../../engine/scene.js';
import type { Position } from '../../engine/verb.js';
import { type LoadedTable, type OpenTable, seatToAct, type TableSeat } from '../../tables/index.js';

/** What each of a panel's buttons carries. The counter is the seat's own, so another seat's order does not outdate it. */
export interface Stamp {
  readonly tableId: string;
  readonly counter: number;
  /** The piece that was selected when an order was begun that is not its own, and to which the panel returns. */
  readonly kept?: string;
}

/** What a seat's panel is made from. */
export interface PanelContext extends OpenTable {
  readonly seat: TableSeat;
  readonly position: Position;
  readonly stamp: Stamp;
}

/** The context of a seat that may act now, with the table as it was loaded, on which its order will be played. */
export interface ActingContext extends PanelContext {
  readonly loaded: LoadedTable;
}

export function contextOf({ table, game, state }: OpenTable, seat: TableSeat): PanelContext {
  const stamp = { tableId: table.id, counter: seat.counter };
  return { table, game, state, seat, position: positionOf(game, state, seat.seat), stamp };
}

export function keeping<Context extends PanelContext>(context: Context, kept: string | undefined): Context {
  return { ...context, stamp: { ...context.stamp, kept } };
}

export function contextToAct(loaded: LoadedTable, user: string): ActingContext {
  return { ...contextOf(loaded, seatToAct(loaded.table, user)), loaded };
}

export function sceneOf({ game, position }: PanelContext): Scene {
  return position.remember('scene', () => game.scene(position.view, position.seat));
}
