// A control is a button, a menu or a form. Its id is its name and then its arguments, as words. Old messages keep their
// ids for as long as their games run, so a name and the order of its arguments never change their meaning.

import { decline, phrase } from '../tables/index.js';
import type { Request } from './command.js';
import type { Answers, Form } from './form.js';
import type { controls } from './list.js';
import type { Reply } from './reply.js';

/** How one value travels in an id. */
export interface IdArgument<T = unknown> {
  /** Takes its words off the front of the list, or declines. */
  read(words: string[]): T;
  write(value: T): readonly string[];
}

export function declineUnreadableId(): never {
  return decline(phrase`That control is no longer in use. /turn gives you the current ones.`);
}

export function declineLateForm(): never {
  return decline('I was too slow to open the form. Please try again.');
}

export const word: IdArgument<string> = {
  read: (words) => words.shift() ?? declineUnreadableId(),
  write: (value) => [value],
};

export const integer: IdArgument<number> = {
  read(words) {
    const digits = word.read(words);
    return /^-?\d{1,15}$/.test(digits) ? Number(digits) : declineUnreadableId();
  },
  write: (value) => [String(value)],
};

/** All the words that are left, so it comes last. */
export const remainingText: IdArgument<string> = {
  read: (words) => [word.read(words), ...words.splice(0)].join(' '),
  write: (value) => [value],
};

/** The same as a list, which may be empty: what was picked in a menu that takes several. */
export const remainingWords: IdArgument<readonly string[]> = {
  read: (words) => words.splice(0),
  write: (values) => values,
};

export function oneOf<const T extends string>(...values: readonly T[]): IdArgument<T> {
  return {
    read(words) {
      const found = word.read(words);
      return values.find((value) => value === found) ?? declineUnreadableId();
    },
    write: (value) => [value],
  };
}

/** The id may end before it. */
export function optional<T>(argument: IdArgument<T>): IdArgument<T | undefined> & { readonly leftOutBy: 'any' } {
  return {
    read: (words) => (words.length > 0 ? argument.read(words) : undefined),
    write: (value) => (value === undefined ? [] : argument.write(value)),
    leftOutBy: 'any',
  };
}

/** A button must give it. A menu need not, since what is picked follows the words of its id. */
export function picked<T>(argument: IdArgument<T>): IdArgument<T> & { readonly leftOutBy: 'menu' } {
  return { ...argument, leftOutBy: 'menu' };
}

/** By name, in the order in which they stand in the id. */
type IdArguments = Readonly<Record<string, IdArgument>>;
type ValueOf<Argument> = Argument extends IdArgument<infer T> ? T : never;
type ValuesOf<Args> = { readonly [Name in keyof Args]: ValueOf<Args[Name]> };

/** A handler, with its arguments filled in. */
export interface Work {
  /** It works even where the bot cannot post. */
  readonly anywhere: boolean;
  /** As in a `Command`. */
  form?(request: Request): Promise<Form | undefined> | Form | undefined;
  run(request: Request): Promise<Reply> | Reply;
}

export interface Control<Name extends string = string, Args extends IdArguments = IdArguments> {
  readonly name: Name;
  readonly args: Args;
  /** Reads the words after its name, or declines. */
  useWith(words: readonly string[], answers: Answers): Work;
}

interface ControlBuilder<Name extends string, Args extends IdArguments> {
  /** `answers` are those of the form whose action this is. */
  runs(
    handler: (request: Request, values: ValuesOf<Args>, answers: Answers) => Promise<Reply> | Reply,
  ): Control<Name, Args>;
  /** The form must be made quickly, and change nothing. It may decline. */
  opens(form: (request: Request, values: ValuesOf<Args>) => Promise<Form> | Form): Control<Name, Args>;
}

/** Declares a control, which list.ts must then list. With `anywhere`, it works even where the bot cannot post. */
export function control<Name extends string, Args extends IdArguments>(
  name: Name,
  args: Args,
  { anywhere = false } = {},
): ControlBuilder<Name, Args> {
  const withUse = (useOf: (values: ValuesOf<Args>, answers: Answers) => Work): Control<Name, Args> => ({
    name,
    args,
    useWith(words, answers) {
      const left = [...words];
      const values = Object.entries(args).map(([key, argument]) => [key, argument.read(left)]);
      return left.length > 0 ? declineUnreadableId() : useOf(Object.fromEntries(values) as ValuesOf<Args>, answers);
    },
  });
  return {
    runs: (handler) =>
      withUse((values, answers) => ({ anywhere, run: (request) => handler(request, values, answers) })),
    opens: (form) =>
      withUse((values) => ({ anywhere, form: (request) => form(request, values), run: declineLateForm })),
  };
}

type LeftOut<Args, By> = { [Name in keyof Args]: Args[Name] extends { leftOutBy: By } ? Name : never }[keyof Args];

type ActionOf<Each, By> =
  Each extends Control<infer Name, infer Args>
    ? {
        readonly control: Name;
        /** Tells apart those of one message whose ids would otherwise be the same, which Discord refuses. */
        readonly copy?: number;
      } & Omit<ValuesOf<Args>, LeftOut<Args, By>> &
        Partial<Pick<ValuesOf<Args>, LeftOut<Args, By>>>
    : never;

/**
 * What a button does: a control's name and its arguments. It is plain data, checked by its type alone, so that whoever
 * draws a button need not import its handler, which may well draw that same screen.
 */
export type Action = ActionOf<(typeof controls)[number], 'any'>;

/** The same for a menu or a form. */
export type MenuAction = ActionOf<(typeof controls)[number], 'any' | 'menu'>;
