import type { Choice, Command, CommandOption, OptionValue, Player } from './protocol.js';

export const OPTION = { integer: 4, boolean: 5, user: 6, file: 11 };

export interface TypedCommand {
  command: Command;
  /** What was typed for each option, by name. */
  texts: Record<string, string>;
  /** Words that belong to no option. */
  stray?: string;
}

const tidy = (line: string): string => line.replace(/^\s*\/?\s*/, '');

/** Reads `/game new game:stomp`. Words before any `name:` belong to the first option. */
export function readLine(line: string, commands: Command[]): TypedCommand | undefined {
  const words = tidy(line);
  for (const command of commands) {
    const name = new RegExp(`^${command.name.replaceAll(' ', '\\s+')}(?=\\s|$)`, 'i').exec(words);
    if (!name) continue;
    const names = command.options.map((option) => option.name);
    const rest = words.slice(name[0].length);
    const [first = '', ...pairs] = names.length ? rest.split(new RegExp(`\\s(${names.join('|')}):`, 'i')) : [rest];
    const texts: Record<string, string> = {};
    for (let at = 0; at < pairs.length; at += 2) {
      const [key = '', text = ''] = pairs.slice(at, at + 2);
      texts[key.toLowerCase()] = text.trim();
    }
    const bare = first.trim();
    if (!bare) return { command, texts };
    const [firstName] = names;
    const fits = firstName && !(firstName in texts) && !/^\p{L}+:/u.test(bare);
    return fits ? { command, texts: { [firstName]: bare, ...texts } } : { command, texts, stray: bare };
  }
  return undefined;
}

/** Those whose names begin with what is typed come first. */
export function searchCommands(line: string, commands: Command[]): Command[] {
  const query = tidy(line).toLowerCase().replace(/\s+/g, ' ');
  const tests: ((command: Command) => boolean)[] = [
    ({ name }) => name === query,
    ({ name }) => `${name} `.startsWith(query),
    ({ name }) => name.includes(query),
    ({ description }) => description.toLowerCase().includes(query),
  ];
  return [...new Set(tests.flatMap((test) => commands.filter(test)))];
}

/** What an option can be, where that is known without asking the bot. */
export function fixedChoices({ type, choices = [] }: CommandOption, players: Player[]): Choice[] {
  if (type === OPTION.user) return players.map(({ id, name }) => ({ name, value: id }));
  if (type === OPTION.boolean) return [true, false].map((value) => ({ name: value ? 'True' : 'False', value }));
  return choices;
}

/**
 * A choice may be typed by value, by name, or by a prefix that no other name has. Text that fits no choice is passed on,
 * for the server to refuse.
 */
export function valueOf(option: CommandOption, text: string, choices: Choice[]): OptionValue {
  const typed = (option.type === OPTION.user ? text.replace(/^@/, '') : text).toLowerCase();
  const choice = choices.find(({ name, value }) => [name, value].some((it) => String(it).toLowerCase() === typed));
  const begun = choices.filter(({ name }) => name.toLowerCase().startsWith(typed));
  const meant = choice ?? (begun.length === 1 ? begun[0] : undefined);
  if (meant) return meant.value;
  return option.type === OPTION.integer && /^-?\d+$/.test(text) ? Number(text) : text;
}
