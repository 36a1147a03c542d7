import type { z } from 'zod';
import type { Result } from '../util/result.js';
import type { Seat } from './events.js';
import type { SetUp } from './game.js';

/** A table as it would start, and the seat that brings a loadout to it. */
export type LoadoutTable = SetUp & { readonly seat: Seat };

/** Something that a player prepares and brings to a lobby. A slash command and a subcommand take its name. */
export interface Loadout<K = unknown> {
  /** One word: "army". */
  readonly name: string;
  /** Loadouts are plain JSON, and players keep them for later games. */
  readonly schema: z.ZodType<K>;
  readonly fileBytes: number;
  /** What the builder starts from. */
  readonly empty: K;
  /** Ready-made ones, to bring as they are or to start from. */
  readonly readyMade: readonly { readonly id: string; readonly label: string; readonly loadout: K }[];
  /** The forms of an edit, a line each, for help. */
  readonly edits: readonly string[];

  broughtBy(seat: Seat): boolean;
  /** What a scenario gives some seats, which then bring none of their own. */
  fixedBy(setUp: SetUp): Readonly<Partial<Record<Seat, K>>>;
  /** A pure function of the bytes, which gives plain data. */
  read(fileName: string, bytes: Uint8Array): Result<K>;
  /** YAML that `read` gives back. */
  write(loadout: K): string;
  named(loadout: K, name: string): K;
  /** Only the part that would play, which is all that a table is shown. */
  fielded(loadout: K): K;
  /** Applies a typed line of edits: all of them, or none. */
  edit(loadout: K, line: string): Result<K>;
  /** Whole lines that continue a typed one, for autocomplete. */
  suggest(loadout: K, line: string): readonly { readonly line: string; readonly detail?: string }[];
  /** Alone, or as a seat would bring it to a table. */
  review(loadout: K, table?: LoadoutTable): LoadoutReview;
  /** A screen of the builder. A place that no longer exists gives the first screen. */
  screen(loadout: K, place: string, table?: LoadoutTable): BuilderScreen;
}

export interface LoadoutReview {
  /** Its name and its total, in one line. */
  readonly summary: string;
  /** Its contents and running cost, in plain lines. */
  readonly lines: readonly string[];
  /** What the command line adds to its JSON: numbers such as `points`, and then its contents. */
  readonly figures: Readonly<Record<string, number>>;
  readonly contents: Readonly<Record<string, unknown>>;
  /** Each broken rule. A loadout with any cannot start a game. */
  readonly problems: readonly string[];
  /** What it holds that the game cannot vouch for, such as "typed models". The other players must then accept it. */
  readonly unverified?: string;
  /** What an imported file said that was not taken over, the weightiest first. */
  readonly notUnderstood: readonly string[];
}

/** The places at which the builder is opened. A game names its others, each with one word. */
export const BUILDER_START = 'start';
export const AFTER_IMPORT = 'imported';

/** What a tap does: a line of the typed edits, if any, and the place that is shown next. */
export interface BuilderStep {
  readonly edit?: string;
  readonly place: string;
}

/** A `key` is one word. It must mean the same on a later drawing of its screen, or be missing from it. */
export interface BuilderItem {
  readonly key: string;
  readonly label: string;
  readonly detail?: string;
  readonly chosen?: boolean;
}

export interface BuilderMenu {
  readonly key: string;
  readonly prompt: string;
  /** At most 25. */
  readonly items: readonly BuilderItem[];
  /** Set if any number up to this can be ticked, in place of one being picked. */
  readonly most?: number;
  step(keys: readonly string[]): BuilderStep;
}

export interface BuilderButton extends BuilderStep {
  readonly key: string;
  readonly label: string;
  readonly style?: 'primary';
}

/** Up to four menus, and a row of short buttons. */
export interface BuilderScreen {
  /** Plain text. The first line has the running total. */
  readonly lines: readonly string[];
  readonly menus: readonly BuilderMenu[];
  readonly buttons: readonly BuilderButton[];
}
