import type { Phrase, Table } from '../../tables/index.js';
import { clipped } from '../../util/words.js';
import { LONGEST_TEXT, type Reply, textFile } from '../reply.js';

const BREAK = '\u200b';

/** Text that will not format, mention, link or start a list. */
export function plain(text: string): string {
  return text
    .replace(/[\\*_~`|<[]/g, '\\$&')
    .replace(/^(\s*)([>#-])/gm, '$1\\$2')
    .replace(/^(\s*\d+)\./gm, '$1\\.')
    .replace(/@|:(?=\/\/)|(?<=discord)\./gi, `$&${BREAK}`);
}

export function bold(text: string): string {
  return `**${plain(text)}**`;
}

/** It is never taken for a command: write one of those in backticks yourself, and it becomes a mention. */
export function code(text: string): string {
  return `\`${text.replaceAll('`', "'").replace(/@|^\//g, `$&${BREAK}`)}\``;
}

export function small(markup: string): string {
  return `-# ${markup}`;
}

export function mention(user: string): string {
  return `<@${user}>`;
}

/** Discord shows it in each reader's own time zone. */
export function timestamp(time: number, style: 'f' | 'R' = 'f'): string {
  return `<t:${Math.floor(time / 1000)}:${style}>`;
}

export function due(deadline: number | null): string {
  return deadline === null ? '' : `Due ${timestamp(deadline, 'R')}, ${timestamp(deadline)}.`;
}

export function markup(phrase: Phrase): string {
  return phrase
    .map((part) => {
      if (typeof part === 'string') return plain(part);
      if ('command' in part) return `\`/${part.command}\``;
      if ('channel' in part) return `<#${part.channel}>`;
      return 'user' in part ? mention(part.user) : timestamp(part.time);
    })
    .join('');
}

export function channelUrl({ guildId, channelId }: Pick<Table, 'guildId' | 'channelId'>): string {
  return `https://discord.com/channels/${guildId ?? '@me'}/${channelId}`;
}

/** Joins the parts as lines, leaving out any that are empty or false. */
export function lines(...parts: readonly (string | false | undefined | null)[]): string {
  return parts.filter(Boolean).join('\n');
}

export function paragraphs(...parts: readonly (string | false | undefined | null)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Cuts at the end of a line where it can, so that no markup is left open. */
export function fitted(text: string, room = LONGEST_TEXT): string {
  if (text.length <= room) return text;
  const lastLineEnd = text.lastIndexOf('\n', room - 2);
  return lastLineEnd > room / 2 ? `${text.slice(0, lastLineEnd)}\n…` : clipped(text, room);
}

/** Plain text of any length: what does not fit the message is in a file. */
export function longText(heading: string, text: string, fileName: string): Reply {
  const whole = lines(heading, plain(text));
  if (whole.length <= LONGEST_TEXT) return { text: whole };
  const note = `\n${small('The whole of it is in the file.')}`;
  return { text: fitted(whole, LONGEST_TEXT - note.length) + note, files: [textFile(fileName, text)] };
}
