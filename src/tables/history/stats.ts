import type { ResultRow, Whose } from '../../store/history.js';
import { groupedBy, sum } from '../../util/lists.js';
import type { Services } from '../services.js';

export const FAIR_MEAN = 3.5;
const DIE_VARIANCE = 35 / 12;
const Z_95 = 1.96;

export interface Stats {
  readonly games: number;
  readonly byGame: readonly {
    readonly gameId: string;
    readonly games: number;
    readonly sides: readonly { readonly label: string; readonly played: number; readonly won: number }[];
  }[];
  /** Fair dice stay within `margin` of 3.5 nineteen times in twenty. */
  readonly luck?: { readonly dice: number; readonly mean: number; readonly margin: number };
}

function tablesAmong(rows: readonly ResultRow[]): number {
  return groupedBy(rows, ({ tableId }) => tableId).size;
}

/** Of games that were played to their end. */
export async function statsOf(services: Services, whose: Whose): Promise<Stats> {
  // Friends who shared a seat have a row each.
  const rows = [
    ...new Map(
      (await services.store.history.results(whose)).map((row) => [`${row.tableId} ${row.seat}`, row]),
    ).values(),
  ];
  const dice = sum(rows.map((row) => row.dice));
  return {
    games: tablesAmong(rows),
    byGame: Array.from(
      groupedBy(rows, ({ table }) => table.gameId),
      ([gameId, ofGame]) => ({
        gameId,
        games: tablesAmong(ofGame),
        sides: Array.from(
          groupedBy(ofGame, ({ label }) => label),
          ([label, ofSide]) => ({ label, played: ofSide.length, won: ofSide.filter(({ won }) => won).length }),
        ),
      }),
    ),
    luck:
      dice > 0
        ? { dice, mean: sum(rows.map(({ pips }) => pips)) / dice, margin: Z_95 * Math.sqrt(DIE_VARIANCE / dice) }
        : undefined,
  };
}
