import type { Scene } from '../engine/scene.js';
import type { Framing } from '../render/framing/frame.js';
import type { Table } from '../tables/index.js';
import { range, sum } from '../util/lists.js';
import type { Action, MenuAction } from './control.js';

export const LONGEST_TEXT = 2000;
export const BUTTONS_A_ROW = 5;
export const MENU_SIZE = 25;
export const MOST_ROWS = 5;
/** In a reply with a prompt, which can have any number of rows. Each text, row, button and menu counts, and so do its pictures. */
export const MOST_COMPONENTS = 40;

/** Discord promises no sizes. These are estimates in pixels, for a phone that is 375 wide. */
const WIDTH = { row: 310, button: 40, letter: 7 };

export type Button = { readonly label: string } & (
  | { readonly action: Action; readonly style?: 'primary' | 'success' | 'danger'; readonly disabled?: boolean }
  | { readonly url: string }
);

export interface MenuItem {
  readonly label: string;
  readonly value: string;
  readonly detail?: string;
  /** Shown as picked. Discord sends nothing if a person picks just what is chosen already. */
  readonly chosen?: boolean;
}

export interface Menu {
  readonly prompt: string;
  readonly action: MenuAction;
  readonly items: readonly MenuItem[];
  /** How many items can be picked at once, if not exactly one. Their values follow its id's words: see `remainingWords`. */
  readonly picks?: { readonly least: number; readonly most?: number };
}

export type Row = readonly Button[] | Menu;

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly alt?: string;
}

/** A board that is drawn when its message is sent. */
export interface Picture {
  readonly name: string;
  readonly scene: Scene;
  readonly framing?: Framing;
  readonly alt: string;
}

/** Text is markup: all that a person or a game wrote must have gone through `plain`. Labels are never markup. */
export interface Reply {
  readonly text: string;
  /** For more text than a message holds. */
  readonly page?: { readonly title: string; readonly text: string };
  readonly files?: readonly (Upload | Picture)[];
  /** Markup that stands between the pictures and the rows. Only a private answer can have it. */
  readonly prompt?: string;
  /** Empty rows are left out. */
  readonly rows?: readonly Row[];
  /** In a private answer, the table whose touch board it offers, if there is one. */
  readonly linksTo?: Table;
}

export function inGroupsOf<T>(size: number, items: readonly T[]): T[][] {
  return range(Math.ceil(items.length / size)).map((group) => items.slice(group * size, (group + 1) * size));
}

export function fitsPhone(row: readonly { readonly label: string }[]): boolean {
  const width = sum(row.map(({ label }) => WIDTH.button + WIDTH.letter * label.length));
  return row.length <= BUTTONS_A_ROW && width <= WIDTH.row;
}

/** In their order, with as many to a row as a phone shows without wrapping. If that takes over `most` rows, they must wrap. */
export function inRows<B extends { readonly label: string }>(buttons: readonly B[], most = Infinity): B[][] {
  const rows: B[][] = [];
  for (const button of buttons) {
    const last = rows.at(-1);
    if (last && fitsPhone([...last, button])) last.push(button);
    else rows.push([button]);
  }
  return rows.length <= most ? rows : inGroupsOf(BUTTONS_A_ROW, buttons);
}

export function componentsIn(rows: readonly Row[]): number {
  return sum(rows.map((row) => ('items' in row ? 2 : row.length > 0 ? row.length + 1 : 0)));
}

export function textFile(name: string, text: string): Upload {
  return { name, bytes: Buffer.from(text) };
}

/** For something that cannot be undone. */
export function askFirst(text: string, yes: Button): Reply {
  return { text, rows: [[yes, { label: 'No', action: { control: 'keep' } }]] };
}
