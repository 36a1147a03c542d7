import { ButtonStyle, ComponentType, type RawFile } from 'discord.js';
import { fitted } from '../commands/format/markup.js';
import { type CommandIds, withMentions } from '../commands/format/mentions.js';
import type { Button, Menu, Picture, Reply, Row, Upload } from '../commands/reply.js';
import type { Services } from '../tables/index.js';
import { clipped } from '../util/words.js';
import { ControlIds } from './interactions/control-ids.js';

const LONGEST = { label: 80, item: 100, prompt: 150, page: 4096, title: 256, alt: 1024 };
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger };

type MessageBody = {
  readonly content: string;
  readonly embeds?: readonly { readonly title: string; readonly description: string }[];
  readonly components?: readonly object[];
  readonly attachments?: readonly { readonly id: string; readonly filename: string; readonly description?: string }[];
  readonly allowed_mentions: object;
};

export interface Payload<Body = MessageBody> {
  readonly body: Body;
  readonly files: RawFile[];
  /** With it, the message must be `laidOut`. */
  readonly prompt?: string;
}

function buttonOf(button: Button, ids: ControlIds, mark?: string): object {
  const common = { type: ComponentType.Button, label: clipped(button.label, LONGEST.label) };
  if ('url' in button) return { ...common, style: ButtonStyle.Link, url: button.url };
  const style = button.style ? STYLES[button.style] : ButtonStyle.Secondary;
  return { ...common, style, custom_id: ids.of(button.action, mark), disabled: button.disabled };
}

function menuOf({ prompt, action, items, picks }: Menu, ids: ControlIds): object {
  return {
    type: ComponentType.StringSelect,
    custom_id: ids.of(action),
    placeholder: clipped(prompt, LONGEST.prompt),
    min_values: picks?.least,
    max_values: picks && Math.min(picks.most ?? items.length, items.length),
    options: items.map(({ label, value, detail, chosen }) => ({
      label: clipped(label, LONGEST.item),
      value,
      description: detail ? clipped(detail, LONGEST.item) : undefined,
      default: chosen,
    })),
  };
}

function rowsOf(rows: readonly Row[], ids: ControlIds, mark?: string): object[] {
  return rows
    .filter((row) => 'items' in row || row.length > 0)
    .map((row, rowIndex) => ({
      type: ComponentType.ActionRow,
      components:
        'items' in row
          ? [menuOf(row, ids)]
          : row.map((button, index) => buttonOf(button, ids, rowIndex + index === 0 ? mark : undefined)),
    }));
}

/** The rest of the message can still be sent. */
export class NotDrawn extends Error {}

async function rawFileOf({ workers }: Services, file: Upload | Picture): Promise<RawFile> {
  if ('bytes' in file) return { name: file.name, data: file.bytes };
  try {
    return { name: file.name, data: await workers.draw({ scene: file.scene, framing: file.framing }) };
  } catch (cause) {
    throw new NotDrawn('A picture could not be drawn', { cause });
  }
}

/** Every field is given, so that as an edit it replaces all that was there. It pings only `notify`. */
export async function payloadOf(
  services: Services,
  reply: Reply,
  { mark, notify = [] }: { mark?: string; notify?: readonly string[] } = {},
): Promise<Payload> {
  const { text, page, prompt, files = [], rows = [] } = reply;
  const ids = new ControlIds();
  const components = rowsOf(rows, ids, mark);
  await ids.keep(services);
  const sent = (markup: string, room?: number): string => withMentions(fitted(markup, room), services.commandIds, room);
  return {
    body: {
      content: sent(text),
      embeds: page ? [{ title: clipped(page.title, LONGEST.title), description: sent(page.text, LONGEST.page) }] : [],
      components,
      attachments: files.map(({ name, alt }, index) => ({
        id: String(index),
        filename: name,
        description: alt && clipped(alt, LONGEST.alt),
      })),
      allowed_mentions: { parse: [], users: notify },
    },
    files: await Promise.all(files.map((file) => rawFileOf(services, file))),
    prompt: prompt && sent(prompt),
  };
}

/** As an edit it changes only the text, so that a panel keeps its controls. */
export function textPayload(text: string, commandIds: CommandIds): Payload {
  return { body: { content: withMentions(fitted(text), commandIds), allowed_mentions: { parse: [] } }, files: [] };
}
