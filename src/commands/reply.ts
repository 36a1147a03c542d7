import { range } from '../util/lists.js';

export const LONGEST_TEXT = 2000;
export const BUTTONS_A_ROW = 5;
export const MENU_SIZE = 25;
export const MOST_ROWS = 5;

/** Buttons on old messages carry these names for as long as their games run, so a name keeps its meaning. */
export type ControlName =
  | 'abandon'
  | 'accept'
  | 'answer'
  | 'board'
  | 'bot'
  | 'browse'
  | 'confirm'
  | 'forget'
  | 'gif'
  | 'give'
  | 'join'
  | 'keep'
  | 'kit'
  | 'learn'
  | 'leave'
  | 'more'
  | 'nudge'
  | 'odds'
  | 'piece'
  | 'plan'
  | 'preset'
  | 'rematch'
  | 'replay'
  | 'resume'
  | 'rules'
  | 'share'
  | 'snooze'
  | 'stand'
  | 'standing'
  | 'start'
  | 'step'
  | 'suggest'
  | 'sure'
  | 'turn'
  | 'type'
  | 'typed'
  | 'undo'
  | 'why'
  | 'zone';

/** A control's name and arguments. None has a space in it but the last, which is split again on arrival. */
export type Action = readonly [ControlName, ...(string | number)[]];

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
  readonly action: Action;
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

export interface Form {
  readonly title: string;
  readonly action: Action;
  readonly label: string;
  readonly hint: string;
  readonly value: string;
  readonly longest: number;
}

export function inGroupsOf<T>(size: number, items: readonly T[]): T[][] {
  return range(Math.ceil(items.length / size)).map((group) => items.slice(group * size, (group + 1) * size));
}

export function textFile(name: string, text: string): Upload {
  return { name, bytes: Buffer.from(text) };
}
