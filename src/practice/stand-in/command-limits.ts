import { ApplicationCommandType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { z } from 'zod';
import { distinct, text } from './message-limits.js';

export interface Choice {
  name: string;
  value: string | number;
}

export interface Option {
  type: OptionType;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: Option[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

export const isBranch = ({ type }: Option): boolean =>
  type === OptionType.Subcommand || type === OptionType.SubcommandGroup;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((it) => it === it.toLowerCase(), 'Names are lower case');

export const choices = z
  .array(z.strictObject({ name: text(100), value: z.union([z.string().max(100), z.number()]) }))
  .max(25);

function fitsItsType({ type, options = [], choices = [], autocomplete }: Option): boolean {
  if (type === OptionType.SubcommandGroup) return options.every((it) => it.type === OptionType.Subcommand);
  if (type === OptionType.Subcommand) return !options.some(isBranch);
  const valueType = type === OptionType.String ? 'string' : type === OptionType.Integer ? 'number' : undefined;
  return !options.length && choices.every((it) => typeof it.value === valueType) && !(autocomplete && !valueType);
}

const option: z.ZodType<Option> = z
  .strictObject({
    type: z.literal([
      OptionType.Subcommand,
      OptionType.SubcommandGroup,
      OptionType.String,
      OptionType.Integer,
      OptionType.Boolean,
      OptionType.User,
      OptionType.Role,
      OptionType.Attachment,
    ]),
    name,
    description: text(100),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
    options: z.lazy(() => options).optional(),
    min_value: z.int().optional(),
    max_value: z.int().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), 'Autocomplete excludes choices')
  .refine(fitsItsType, 'Nesting, choices or autocomplete that this type of option cannot have');

const options = z
  .array(option)
  .max(25)
  .refine((all) => distinct(all.map((it) => it.name)), 'Option names must differ')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'Subcommands cannot stand beside plain options')
  .refine(
    (all) => all.every((it, i) => !it.required || i === 0 || all[i - 1]?.required),
    'Required options come first',
  );

function wordsOf(part: Pick<Option, 'name' | 'description' | 'choices' | 'options'>): string {
  const chosen = (part.choices ?? []).map((it) => `${it.name}${it.value}`);
  return [part.name, part.description, ...chosen, ...(part.options ?? []).map(wordsOf)].join('');
}

const command = z
  .strictObject({
    type: z.literal(ApplicationCommandType.ChatInput).default(ApplicationCommandType.ChatInput),
    name,
    description: text(100),
    options: options.optional(),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
    integration_types: z.array(z.literal([0, 1])).optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    nsfw: z.boolean().optional(),
  })
  .refine((it) => wordsOf(it).length <= 8000, 'A command holds at most 8000 characters');

const entryPoint = z.looseObject({ type: z.literal(ApplicationCommandType.PrimaryEntryPoint), name });

export const commandList = z
  .array(z.discriminatedUnion('type', [command, entryPoint], { unionFallback: true }))
  .refine(
    (all) => all.filter((it) => it.type === ApplicationCommandType.ChatInput).length <= 100,
    'At most 100 commands',
  )
  .refine((all) => distinct(all.map((it) => `${it.type} ${it.name}`)), 'Command names must differ');

export type Command = z.infer<typeof command> & { id: string };
