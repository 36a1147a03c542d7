import { checked, Violation } from './errors.js';
import type { Attachment, Files, Upload } from './files.js';
import { type Embed, MAX_FILE_BYTES, type MessageBody, messageBody, type Row } from './message-limits.js';

/** What a request wants a message to say. Uploads are keyed by the n of `files[n]`. */
export interface MessageRequest extends MessageBody {
  uploads: Map<string, Upload>;
}

export interface Contents {
  content: string;
  embeds: Embed[];
  components: Row[];
  attachments: Attachment[];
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

/** A field that the request leaves out stays as it was, and null clears it. */
export function applyMessageRequest(before: Contents, request: MessageRequest, files: Files): Contents {
  const attachments = attachmentsAfter(before.attachments, request, files);
  const { content = before.content, embeds = before.embeds, components = before.components } = request;
  const after = {
    content: content?.trim() ?? '',
    embeds: (embeds ?? []).map((embed) => withPictures(embed, attachments)),
    components: components ?? [],
    attachments,
  };
  if (Object.values(after).every((part) => part.length === 0)) throw new Violation('Nothing to show', 50006);
  files.remove(before.attachments.filter((it) => !attachments.includes(it)));
  return after;
}
