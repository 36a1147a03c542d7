import type { z } from 'zod';
import type { Result } from '../util/result.js';
import type { Seat } from './events.js';
import type { SetUp } from './game.js';

/** Something that a player prepares and brings to a lobby. A slash command and a subcommand take its name. */
export interface Loadout<K = unknown> {
  /** One word: "army". */
  readonly name: string;
  /** Loadouts are plain JSON, and players keep them for later games. */
  readonly schema: z.ZodType<K>;
  readonly fileBytes: number;
  /** Ready-made ones, to bring as they are or to start from. */
  readonly readyMade: readonly { readonly id: string; readonly label: string; readonly loadout: K }[];
  /** The forms of an edit, a line each, for help. */
  readonly edits: readonly string[];

  broughtBy(seat: Seat): boolean;
  read(fileName: string, bytes: Uint8Array): Result<K>;
  /** YAML that `read` gives back. */
  write(loadout: K): string;
  /** Applies a typed line of edits: all of them, or none. */
  edit(loadout: K, line: string): Result<K>;
  /** Whole lines that continue a typed one, for autocomplete. */
  suggest(loadout: K, line: string): readonly { readonly line: string; readonly detail?: string }[];
  /** Alone, or as `seat` would bring it to a table. */
  review(loadout: K, table?: SetUp & { readonly seat: Seat }): LoadoutReview;
}

export interface LoadoutReview {
  /** Its contents and running cost, in plain lines. */
  readonly lines: readonly string[];
  /** What the command line adds to its JSON, such as `points`. */
  readonly figures: Readonly<Record<string, number>>;
  /** Each broken rule. A loadout with any cannot start a game. */
  readonly problems: readonly string[];
  /** What an imported file said that was not taken over. */
  readonly notUnderstood: readonly string[];
}
