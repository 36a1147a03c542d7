import { ComponentType, MessageFlags } from 'discord.js';
import { checked, Violation } from './errors.js';
import type { Attachment, Files, Upload } from './files.js';
import {
  type Embed,
  MAX_FILE_BYTES,
  type MessageBody,
  messageBody,
  type Part,
  type Row,
  rowsAmong,
  textsAmong,
} from './message-limits.js';

/** What a request wants a message to say. Uploads are keyed by the n of `files[n]`. */
export interface MessageRequest extends MessageBody {
  uploads: Map<string, Upload>;
}

/** What a reader sees, however it was sent: in Components V2, `content` is all the texts and `components` the rows. */
export interface Contents {
  content: string;
  embeds: Embed[];
  components: Row[];
  attachments: Attachment[];
  /** In Components V2, all its parts in their order. */
  layout?: Part[];
}

export const NOTHING: Contents = { content: '', embeds: [], components: [], attachments: [] };

export function readMessageRequest(body: unknown, uploads: Map<string, Upload>, allowedFlags: number): MessageRequest {
  const request = { ...checked(messageBody, body), uploads };
  if ((request.flags ?? 0) & ~allowedFlags) throw new Violation(`Flags ${request.flags} cannot be set here`);
  for (const { name, bytes } of uploads.values()) {
    if (bytes.length > MAX_FILE_BYTES) throw new Violation(`${name} is over 10 MiB`, 40005);
  }
  return request;
}

/** `attachments` is the whole list to end with; without it, uploads are added to what is there. */
function attachmentsAfter(before: Attachment[], { attachments, uploads }: MessageRequest, files: Files): Attachment[] {
  const stray = attachments?.find(({ id }) => !uploads.has(id) && !before.some((it) => it.id === id));
  if (stray) throw new Violation(`Attachment ${stray.id} is neither uploaded nor on the message`);
  const kept = before.filter(({ id }) => attachments === undefined || attachments?.some((it) => it.id === id));
  if (kept.length + uploads.size > 10) throw new Violation('A message holds at most 10 files');
  const added = [...uploads].map(([index, { name, bytes }]) => {
    const listed = attachments?.find(({ id }) => id === index);
    return files.add({ name: listed?.filename ?? name, bytes }, listed?.description ?? undefined);
  });
  return [...kept, ...added];
}

function withPictures(embed: Embed, attachments: Attachment[]): Embed {
  const resolve = (picture: Embed['image']): Embed['image'] => {
    if (!picture?.url.startsWith('attachment://')) return picture;
    const file = attachments.find((it) => `attachment://${it.filename}` === picture.url);
    if (!file?.content_type.startsWith('image/')) throw new Violation(`${picture.url} is not an attached picture`);
    return { url: file.url, description: file.description };
  };
  return { ...embed, image: resolve(embed.image), thumbnail: resolve(embed.thumbnail) };
}

/** Points each part at the upload that it names. Discord would hide an upload that none names. */
function withFiles(parts: Part[], attachments: Attachment[], uploaded: Attachment[]): Part[] {
  const named = new Set<Attachment>();
  const resolve = ({ url }: { url: string }): { url: string } => {
    if (!url.startsWith('attachment://')) return { url };
    const file = attachments.find((it) => `attachment://${it.filename}` === url);
    if (!file) throw new Violation(`${url} is not attached`);
    named.add(file);
    return { url: file.url };
  };
  const resolved = parts.map((part) => {
    if (part.type === ComponentType.File) return { ...part, file: resolve(part.file) };
    if (part.type !== ComponentType.MediaGallery) return part;
    return { ...part, items: part.items.map((item) => ({ ...item, media: resolve(item.media) })) };
  });
  const hidden = uploaded.find((file) => !named.has(file));
  if (hidden) throw new Violation(`No component shows ${hidden.filename}`);
  return resolved;
}

function laidOutContents(before: Contents, request: MessageRequest, attachments: Attachment[]): Contents {
  const { content = before.layout ? '' : before.content, embeds = before.embeds } = request;
  if (content || embeds?.length) throw new Violation('A message in Components V2 has no content or embeds');
  const { components: parts = before.layout ?? before.components } = request;
  const uploaded = attachments.filter((it) => !before.attachments.includes(it));
  const layout = withFiles(parts ?? [], attachments, uploaded);
  if (layout.length === 0) throw new Violation('Nothing to show', 50006);
  return { content: textsAmong(layout).join('\n\n'), embeds: [], components: rowsAmong(layout), attachments, layout };
}

function classicContents(before: Contents, request: MessageRequest, attachments: Attachment[]): Contents {
  const { content = before.content, embeds = before.embeds, components: parts = before.components } = request;
  const components = rowsAmong(parts ?? []);
  if (components.length < (parts?.length ?? 0)) throw new Violation('Only rows can be sent without Components V2');
  if (components.length > 5) throw new Violation('A message holds at most 5 rows');
  const after = {
    content: content?.trim() ?? '',
    embeds: (embeds ?? []).map((embed) => withPictures(embed, attachments)),
    components,
    attachments,
  };
  if (Object.values(after).every((part) => part.length === 0)) throw new Violation('Nothing to show', 50006);
  return after;
}

/** A field that the request leaves out stays as it was, and null clears it. A message never leaves Components V2. */
export function applyMessageRequest(before: Contents, request: MessageRequest, files: Files): Contents {
  const attachments = attachmentsAfter(before.attachments, request, files);
  const isLaidOut = before.layout ?? (request.flags ?? 0) & MessageFlags.IsComponentsV2;
  const after = (isLaidOut ? laidOutContents : classicContents)(before, request, attachments);
  files.remove(before.attachments.filter((it) => !attachments.includes(it)));
  return after;
}
