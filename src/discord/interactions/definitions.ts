import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
} from 'discord.js';
import type { Command, OptionSpec } from '../../commands/command.js';
import { commands } from '../../commands/list.js';
import { groupedBy } from '../../util/lists.js';

const OPTION_TYPES: Readonly<Record<OptionSpec['type'], OptionType>> = {
  text: OptionType.String,
  integer: OptionType.Integer,
  flag: OptionType.Boolean,
  user: OptionType.User,
  role: OptionType.Role,
  file: OptionType.Attachment,
};

const GROUPS: Readonly<Record<string, string>> = {
  campaign: 'Play a run of missions with the same group',
  game: 'Open, join and run a table',
  hall: 'Keep a channel for finding games',
  library: 'This server’s own missions and campaigns',
  my: 'Your time zone, quiet hours, absence and data',
  season: 'Run and play a league',
};

function optionOf(option: OptionSpec): object {
  const { name, description, type, required, choices, least, most } = option;
  return {
    name,
    description,
    type: OPTION_TYPES[type],
    required,
    choices,
    min_value: least,
    max_value: most,
    autocomplete: 'suggest' in option || undefined,
  };
}

function described({ name, description, options }: Command): {
  name?: string;
  description: string;
  options?: object[];
} {
  return { name: name.split(' ').at(-1), description, options: options?.map(optionOf) };
}

/** The body that registers every command. */
export function commandDefinitions(): object[] {
  const common = {
    type: ApplicationCommandType.ChatInput,
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    // A new application can also be installed by a person, which would offer the commands where there is no bot to post.
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
  return Array.from(
    groupedBy(commands, ({ name }) => name.split(' ')[0] ?? name),
    ([name, members]) => {
      if (members[0]?.name === name) return { ...described(members[0]), ...common };
      const options = members.map((member) => ({ ...described(member), type: OptionType.Subcommand }));
      return { name, description: GROUPS[name] ?? `Build, keep and bring your ${name}`, options, ...common };
    },
  );
}
