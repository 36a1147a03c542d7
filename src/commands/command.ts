import type { PermissionsString } from 'discord.js';
import type { Actor, Host, Services, Table, Venue } from '../tables/index.js';
import type { Form } from './form.js';
import type { Reply } from './reply.js';
import type { Suggestion } from './suggestion.js';

/** Why the bot cannot post somewhere, whatever its permissions. */
export type Obstacle =
  | { readonly kind: 'not-invited'; readonly inviteUrl: string }
  | { readonly kind: 'hidden-thread'; readonly botId: string };

/** Someone's use of a command or a control, without Discord's wrapping. */
export interface Request {
  readonly services: Services;
  readonly actor: Actor;
  readonly venue: Venue;
  readonly inThread: boolean;
  /** The person has Manage Server. */
  readonly managesServer: boolean;
  readonly locale: string;
  /** The largest file that an answer may carry. */
  readonly uploadBytes: number;
  /**
   * Does what may take long, such as a worker's job, without holding up other requests. If it does take long, the person
   * is told what is being done: "Reading the file".
   */
  slowly<T>(doing: string, work: () => Promise<T>): Promise<T>;
  host(): Promise<Host>;
  obstacle(): Promise<Obstacle | undefined>;
  /** Which of these permissions the bot lacks here. */
  lacks(...permissions: PermissionsString[]): PermissionsString[];
  /** Whether the person can see one of this server's channels or threads. */
  readonly maySee: (channelId: string) => Promise<boolean>;
  /** The channel that a thread is in; nothing for any other place. */
  parentOf(channelId: string): Promise<string | undefined>;
  /** Gives the id of a new thread for a game, or nothing if this place can have no more. */
  openThread(table: Table): Promise<string | undefined>;
}

export interface SentFile {
  readonly name: string;
  readonly size: number;
  download(): Promise<Uint8Array>;
}

/** The options that were filled in. */
export interface Options {
  text(name: string): string | undefined;
  integer(name: string): number | undefined;
  flag(name: string): boolean | undefined;
  user(name: string): { readonly id: string; readonly bot: boolean } | undefined;
  role(name: string): { readonly id: string; readonly mentionable: boolean } | undefined;
  file(name: string): SentFile | undefined;
}

/** One of an option's fixed values. Discord lets nothing else through. */
export interface Choice {
  readonly name: string;
  readonly value: string;
}

export interface OptionSpec {
  readonly name: string;
  readonly description: string;
  readonly type: keyof Options;
  readonly required?: boolean;
  readonly choices?: readonly Choice[];
  /** An integer's range. */
  readonly least?: number;
  readonly most?: number;
  /** Autocomplete. People can still send what was never suggested. */
  suggest?(request: Request, typed: string, options: Options): Promise<readonly Suggestion[]> | readonly Suggestion[];
}

/** Every answer is private. What the channel should see goes through the outbox. */
export interface Command {
  /** With its group, if it has one: "game new". */
  readonly name: string;
  readonly description: string;
  readonly options?: readonly OptionSpec[];
  /** It works even where the bot cannot post. */
  readonly anywhere?: boolean;
  /**
   * A form to open instead of running. Discord takes one only as the first answer, within 3 seconds, so `run` answers
   * if this is slow. It must change nothing.
   */
  form?(request: Request, options: Options): Promise<Form | undefined> | Form | undefined;
  run(request: Request, options: Options): Promise<Reply> | Reply;
}

export function choicesOf(values: readonly string[], nameOf = (value: string): string => value): Choice[] {
  return values.map((value) => ({ name: nameOf(value), value }));
}

export function matching(typed: string, suggestions: readonly Suggestion[]): Suggestion[] {
  const wanted = typed.trim().toLowerCase();
  return suggestions.filter(({ value, detail = '' }) => `${value} ${detail}`.toLowerCase().includes(wanted));
}
