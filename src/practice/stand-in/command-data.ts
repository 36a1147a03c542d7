import { InteractionContextType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { type Choice, type Command, isBranch, type Option } from './command-limits.js';
import { UserError } from './errors.js';
import type { Files, Upload } from './files.js';
import { MAX_FILE_BYTES } from './message-limits.js';
import { type Channel, memberJson, roleJson, userJson } from './places.js';
import type { World } from './world.js';

/** A user option takes a user or an id, a role option a role or its server, a file option an upload, and one with autocomplete a suggestion. */
export type Values = Record<string, string | number | boolean | Upload | { id: string } | Choice | undefined>;

/** Something that can be run, such as `game new`. */
export interface Runnable {
  name: string;
  description: string;
  options: Option[];
  command: Command;
  branches: Option[];
}

export function runnablesIn(channel: Channel, commands: Command[]): Runnable[] {
  const below = (command: Command, branches: Option[]): Runnable[] => {
    const { description, options = [] } = branches.at(-1) ?? command;
    if (options.some(isBranch)) return options.flatMap((branch) => below(command, [...branches, branch]));
    return [{ name: [command, ...branches].map((it) => it.name).join(' '), description, options, command, branches }];
  };
  const context = channel.guild ? InteractionContextType.Guild : InteractionContextType.BotDM;
  return commands.filter((it) => it.contexts?.includes(context) ?? true).flatMap((it) => below(it, []));
}

function problemWith(option: Option, value: Values[string]): string | undefined {
  const { type, choices, min_length = 1, max_length = 6000, min_value = -Infinity, max_value = Infinity } = option;
  if (choices?.length && !choices.some((it) => it.value === value)) {
    return `must be one of ${choices.map((it) => it.value).join(', ')}`;
  }
  if (type === OptionType.String) {
    const fits = typeof value === 'string' && value.length >= min_length && value.length <= max_length;
    return fits ? undefined : `must be text of ${min_length} to ${max_length} characters`;
  }
  if (type === OptionType.Integer) {
    if (typeof value !== 'number' || !Number.isSafeInteger(value)) return 'must be a whole number';
    if (value < min_value) return `must be at least ${min_value}`;
    return value > max_value ? `must be at most ${max_value}` : undefined;
  }
  return type === OptionType.Boolean && typeof value !== 'boolean' ? 'must be true or false' : undefined;
}

/** Picking a suggestion puts its name in the field, and the app soon forgets its value. So the name is what is sent. */
function textOfPick(value: Values[string]): Values[string] {
  return typeof value === 'object' && 'value' in value ? value.name : value;
}

interface Use {
  name: string;
  values: Values;
  channel: Channel;
  /** The option being typed, for autocomplete. */
  focused?: string;
}

/** The interaction's `data`, after the checks that Discord's client makes before it sends a command. */
export function commandData(world: World, files: Files, { name, values, channel, focused }: Use): object {
  const runnable = runnablesIn(channel, world.commands).find((it) => it.name === name);
  if (!runnable) throw new UserError(`There is no command /${name} here.`);
  const { command, branches, options } = runnable;
  const unknown = Object.keys(values).find((key) => !options.some((it) => it.name === key));
  if (unknown) throw new UserError(`/${name} has no option "${unknown}".`);
  if (focused && !options.some((it) => it.name === focused && it.autocomplete)) {
    throw new UserError(`/${name} has no autocomplete for "${focused}".`);
  }

  const resolved: Partial<Record<'users' | 'members' | 'roles' | 'attachments', Record<string, object>>> = {};
  const wireValue = (option: Option, value: NonNullable<Values[string]>): unknown => {
    const refuse = (problem: string): UserError => new UserError(`"${option.name}" ${problem}.`);
    if (option.type === OptionType.User) {
      const user = world.accounts.get(typeof value === 'object' && 'id' in value ? value.id : (value as string));
      if (!user) throw refuse('must be a user');
      (resolved.users ??= {})[user.id] = userJson(user);
      if (channel.guild) (resolved.members ??= {})[user.id] = memberJson(user, channel.guild);
      return user.id;
    }
    if (option.type === OptionType.Role) {
      const { id = '', roles = [] } = channel.guild ?? {};
      const everyone = { id, name: '@everyone', mentionable: false, members: new Set<string>() };
      const role = [everyone, ...roles].find((it) => typeof value === 'object' && 'id' in value && it.id === value.id);
      if (!role) throw refuse('must be a role');
      (resolved.roles ??= {})[role.id] = roleJson(role);
      return role.id;
    }
    if (option.type === OptionType.Attachment) {
      if (typeof value !== 'object' || !('bytes' in value)) throw refuse('must be a file');
      if (value.bytes.length > MAX_FILE_BYTES) throw refuse('must be at most 10 MiB');
      const attachment = files.addFromUser(value);
      (resolved.attachments ??= {})[attachment.id] = attachment;
      return attachment.id;
    }
    const problem = problemWith(option, value);
    if (problem) throw refuse(problem);
    return value;
  };

  const given = options.flatMap((option): object[] => {
    const { name: key, type } = option;
    const value = textOfPick(values[key]);
    if (key === focused) return [{ name: key, type, value: `${(value as string | undefined) ?? ''}`, focused: true }];
    if (value !== undefined) return [{ name: key, type, value: wireValue(option, value) }];
    if (option.required && !focused) throw new UserError(`/${name} needs "${key}".`);
    return [];
  });
  const nested = branches.reduceRight((inner, it) => [{ name: it.name, type: it.type, options: inner }], given);
  return { id: command.id, name: command.name, type: command.type, options: nested, resolved };
}
