// Components V2: a message that is all components, in any order, and has no content or embeds. Only private messages
// use it, since a ping in one reaches a phone as an empty notification. Discord never takes its flag off again, so
// whatever replaces a panel must be laid out too.

import { ComponentType, MessageFlags } from 'discord.js';
import { fitted, lines, paragraphs } from '../commands/format/markup.js';
import type { Payload } from './payload.js';

const MOST_TEXT = 4000;
const PICTURE = /\.(png|gif|jpe?g|webp)$/i;

/** As much of a component as is read here. */
interface Part {
  readonly type: ComponentType;
  readonly custom_id?: string;
  readonly components?: readonly Part[];
}

/** A message as Discord has it. */
export interface Shown {
  readonly flags?: number;
  readonly components?: readonly Part[];
}

function textParts(content: string): object[] {
  return content ? [{ type: ComponentType.TextDisplay, content }] : [];
}

/** An upload is hidden unless a component names it. */
function fileParts(attachments: Payload['body']['attachments'] = []): object[] {
  const pictures = attachments.filter(({ filename }) => PICTURE.test(filename));
  const items = pictures.map(({ filename, description }) => ({
    media: { url: `attachment://${filename}` },
    description,
  }));
  return [
    ...(items.length > 0 ? [{ type: ComponentType.MediaGallery, items }] : []),
    ...attachments
      .filter((file) => !pictures.includes(file))
      .map(({ filename }) => ({ type: ComponentType.File, file: { url: `attachment://${filename}` } })),
  ];
}

function partsOf(shown: Shown | undefined, wanted: ComponentType): Part[] {
  return shown?.components?.filter(({ type }) => type === wanted) ?? [];
}

export function isLaidOut(shown: Shown | undefined): boolean {
  return ((shown?.flags ?? 0) & MessageFlags.IsComponentsV2) !== 0;
}

/** The text, the pictures, the prompt and the rows. A payload of text alone keeps the pictures and rows that are `shown`. */
export function laidOut({ body, files, prompt = '' }: Payload, shown?: Shown): Payload<object> {
  const { content, embeds = [], components, attachments, allowed_mentions } = body;
  const pages = embeds.map(({ title, description }) => lines(`### ${title}`, description));
  const text = textParts(fitted(paragraphs(content, ...pages), MOST_TEXT - prompt.length));
  const parts = components
    ? [...text, ...fileParts(attachments), ...textParts(prompt), ...components]
    : [...partsOf(shown, ComponentType.MediaGallery), ...text, ...partsOf(shown, ComponentType.ActionRow)];
  const emptied = shown && !isLaidOut(shown) && { content: null, embeds: [] };
  return {
    body: { ...emptied, flags: MessageFlags.IsComponentsV2, components: parts, attachments, allowed_mentions },
    files,
  };
}

/** A message's components with the control that was used greyed out, or nothing if it is no longer there. */
export function withControlBusy({ components: parts = [] }: Shown, customId: string): object[] | undefined {
  if (!parts.some((row) => row.components?.some(({ custom_id }) => custom_id === customId))) return undefined;
  const busy = (control: Part): object => {
    if (control.custom_id !== customId) return control;
    return { ...control, disabled: true, ...(control.type === ComponentType.Button && { emoji: { name: '⏳' } }) };
  };
  return parts.map((part) => (part.components ? { ...part, components: part.components.map(busy) } : part));
}
