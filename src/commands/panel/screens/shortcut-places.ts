// A shortcut keeps its place through a turn, greyed out once it is used up, so that a second tap cannot land on another.

import type { Shortcut } from '../../../engine/game.js';
import { legalOrder } from '../../../engine/orders/legality.js';
import { END, lineOf } from '../../../engine/verb.js';
import { type ShortcutPlace, waitOf } from '../../../tables/index.js';
import { fitsPhone } from '../../reply.js';
import type { PanelContext } from '../context.js';
import { buttonLabel } from '../picker/labels.js';

const MOST_ROWS = 3;

/** One without a shortcut is vacant. */
export interface Place extends ShortcutPlace {
  readonly shortcut?: Shortcut;
}

/** The game's shortcuts that begin with a legal order, the best first, with no line of orders twice. */
export function shortcutsOf({ game, position }: PanelContext): readonly Shortcut[] {
  return position.remember('shortcuts', () => {
    const legal = game.advice
      .shortcuts(position)
      .filter(({ orders: [first] }) => first && legalOrder(game, position, first).ok);
    return legal.filter(
      (shortcut) => legal.find(({ orders }) => lineOf(orders) === lineOf(shortcut.orders)) === shortcut,
    );
  });
}

function placeFor(shortcut: Shortcut): Place {
  const kind = lineOf(shortcut.orders.map(({ verb, words }) => ({ verb, words: words.slice(0, 1) })));
  return { label: buttonLabel(shortcut.label), kind, shortcut };
}

function isFree({ shortcut, justUsed }: Place): boolean {
  return !shortcut && !justUsed;
}

/** The row with a newcomer in a free place or at its end, if a phone has the width. */
function withNewcomer(row: readonly Place[], newcomer: Place): Place[] | undefined {
  const held = row.slice(0, row.findLastIndex((place) => !isFree(place)) + 1);
  const inGaps = held.flatMap((place, index) => (isFree(place) ? [held.with(index, newcomer)] : []));
  return [...inGaps, [...held, newcomer]].find((tried) => tried.length === 1 || fitsPhone(tried));
}

/** The rows from the bottom up. A place goes to the shortcut with its label, or else to the next of its kind. */
export function placesOf(context: PanelContext): Place[][] {
  const waiting = new Set(shortcutsOf(context).map(placeFor));
  let rows: Place[][] = waitOf(context.table, context.seat.seat)?.shortcuts ?? [];
  for (const likeness of ['label', 'kind'] as const) {
    rows = rows.map((row) =>
      row.map((place) => {
        const heir = place.shortcut ? undefined : [...waiting].find((each) => each[likeness] === place[likeness]);
        return heir && waiting.delete(heir) ? heir : place;
      }),
    );
  }
  for (const newcomer of waiting) {
    const tried = [...rows, []].slice(0, MOST_ROWS).map((row) => withNewcomer(row, newcomer));
    const index = tried.findIndex((row) => row !== undefined);
    if (tried[index]) rows[index] = tried[index];
  }
  return rows.slice(0, rows.findLastIndex((row) => row.some(({ shortcut }) => shortcut)) + 1);
}

/** What the table is to remember once a line of orders has been given. */
export function placesAfter(context: PanelContext, line: string): ShortcutPlace[][] | undefined {
  if (line === END || !waitOf(context.table, context.seat.seat)) return undefined;
  return placesOf(context).map((row) =>
    row.map(({ label, kind, shortcut }) => ({ label, kind, justUsed: shortcut && lineOf(shortcut.orders) === line })),
  );
}
