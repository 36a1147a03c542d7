import { range } from '../util/lists.js';
import type { Action, MenuAction } from './control.js';

export const LONGEST_TEXT = 2000;
export const BUTTONS_A_ROW = 5;
export const MENU_SIZE = 25;
export const MOST_ROWS = 5;

export type Button = { readonly label: string } & (
  | { readonly action: Action; readonly style?: 'primary' | 'success' | 'danger'; readonly disabled?: boolean }
  | { readonly url: string }
);

export interface MenuItem {
  readonly label: string;
  readonly value: string;
  readonly detail?: string;
  readonly chosen?: boolean;
}

export interface Menu {
  readonly prompt: string;
  readonly action: MenuAction;
  readonly items: readonly MenuItem[];
}

export type Row = readonly Button[] | Menu;

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly alt?: string;
}

/** Text is markup: all that a person or a game wrote must have gone through `plain`. Labels are never markup. */
export interface Reply {
  readonly text: string;
  /** For more text than a message holds. */
  readonly page?: { readonly title: string; readonly text: string };
  readonly files?: readonly Upload[];
  /** Empty rows are left out. */
  readonly rows?: readonly Row[];
}

export function inGroupsOf<T>(size: number, items: readonly T[]): T[][] {
  return range(Math.ceil(items.length / size)).map((group) => items.slice(group * size, (group + 1) * size));
}

export function textFile(name: string, text: string): Upload {
  return { name, bytes: Buffer.from(text) };
}
