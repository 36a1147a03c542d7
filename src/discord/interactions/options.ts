import { extname } from 'node:path';
import type {
  Attachment,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  Interaction,
  ModalData,
} from 'discord.js';
import type { Options, SentFile } from '../../commands/command.js';
import type { Answers } from '../../commands/form.js';
import { withoutNotes } from '../../commands/suggestion.js';
import { decline } from '../../tables/index.js';
import { SECOND } from '../../util/time.js';

const DOWNLOAD_WITHIN = 30 * SECOND;

async function download(url: string): Promise<Uint8Array> {
  const bytes = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_WITHIN) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  return bytes ? new Uint8Array(bytes) : decline('I could not download that file. Please send it again.');
}

/** Discord rewrites the name of an upload, and keeps the original as its title, without the extension. */
function sentFile(file: Attachment | undefined): SentFile | undefined {
  return (
    file && {
      name: file.title ? file.title + extname(file.name) : file.name,
      size: file.size,
      download: () => download(file.url),
    }
  );
}

export function commandNameOf({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): string {
  return [commandName, options.getSubcommand(false)].filter(Boolean).join(' ');
}

export function optionsOf({ options }: ChatInputCommandInteraction | AutocompleteInteraction): Options {
  const valueOf = <T>(name: string): T | undefined => options.get(name)?.value as T | undefined;
  return {
    text: (name) => withoutNotes(valueOf<string>(name) ?? '') || undefined,
    integer: valueOf,
    flag: valueOf,
    user: (name) => options.get(name)?.user,
    role: (name) => options.get(name)?.role ?? undefined,
    file: (name) => sentFile(options.get(name)?.attachment),
  };
}

/** Anything but a submitted form has none. */
export function answersOf(interaction: Interaction): Answers {
  const fieldOf = (name: string): ModalData | undefined =>
    interaction.isModalSubmit() ? interaction.fields.fields.get(name) : undefined;
  const valueOf = (name: string): unknown => {
    const field = fieldOf(name);
    return field && ('value' in field ? field.value : field.values[0]);
  };
  return {
    text: (name) => (valueOf(name) as string | null | undefined)?.trim() || undefined,
    flag: (name) => valueOf(name) as boolean | undefined,
    file(name) {
      const field = fieldOf(name);
      return sentFile(field && 'attachments' in field ? field.attachments?.first() : undefined);
    },
  };
}
