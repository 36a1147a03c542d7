import { button, el } from '../../browser/dom.js';
import { rowNode } from './controls.js';
import { openPicture } from './dialogs.js';
import { inline, link, markdown } from './markdown.js';
import type { Attachment, Embed, Message, Part, Picture } from './protocol.js';
import { currentView } from './session.js';
import { timeNode } from './time.js';

const EPHEMERAL = 64;
const LOADING = 128;

function pictureNode(picture: Picture): HTMLElement {
  const { url, description, filename = 'Picture', width, height } = picture;
  const image = el('img', { src: url, alt: description ?? filename, ...(width && { width, height }) });
  // With its shape known, a picture takes its room before it loads, and nothing jumps.
  if (width && height) image.style.width = `min(${width}px, var(--picture-height) * ${width / height})`;
  return button('picture', { onclick: () => openPicture(picture) }, image);
}

function fileNode(file: Attachment): HTMLElement {
  if (file.content_type.startsWith('image/')) return pictureNode(file);
  const size = el('small', {}, `${Math.ceil(file.size / 1024)} KB`);
  return el(
    'div.file',
    {},
    el('a.link', { href: new URL(file.url).pathname, download: file.filename }, file.filename),
    size,
  );
}

function embedNode(embed: Embed, attachments: Attachment[]): HTMLElement {
  const { author, title, url, description, fields = [], thumbnail, image, footer, color } = embed;
  const picture = (shown: Picture): HTMLElement =>
    pictureNode(attachments.find((file) => file.url === shown.url) ?? shown);
  const fieldNode = (field: (typeof fields)[number]): HTMLElement =>
    el(
      field.inline ? 'div.inline' : 'div',
      {},
      el('b', {}, inline(field.name)),
      el('div.text', {}, markdown(field.value)),
    );
  const node = el(
    'div.embed',
    {},
    thumbnail && el('div.thumbnail', {}, picture(thumbnail)),
    author && el('small', {}, author.name),
    title && el('h4', {}, url ? link('link', url, title) : inline(title)),
    description && el('div.text', {}, markdown(description)),
    fields.length > 0 && el('div.embed-fields', {}, fields.map(fieldNode)),
    image && picture(image),
    footer && el('small', {}, footer.text),
  );
  if (color !== undefined) node.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return node;
}

function partNodes(message: Message, part: Part): HTMLElement[] {
  const attached = (url: string): Attachment | undefined => message.attachments.find((file) => file.url === url);
  switch (part.type) {
    case 1:
      return [rowNode(message, part)];
    case 10:
      return [el('div.text', {}, markdown(part.content))];
    case 12:
      return part.items.map(({ media, description }) => pictureNode({ ...media, ...attached(media.url), description }));
    case 13:
      return [attached(part.file.url) ?? []].flat().map(fileNode);
  }
}

function bodyNodes(message: Message): HTMLElement[] {
  const { content, embeds, attachments, components, layout } = message;
  if (layout) return layout.flatMap((part) => partNodes(message, part));
  const embedded = embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  return [
    ...(content ? [el('div.text', {}, markdown(content))] : []),
    ...attachments.filter((file) => !embedded.includes(file.url)).map(fileNode),
    ...embeds.map((embed) => embedNode(embed, attachments)),
    ...components.map((row) => rowNode(message, row)),
  ];
}

export function messageNode(message: Message, dismiss: () => void): HTMLElement {
  const { flags, timestamp, edited_timestamp, interaction_metadata: cause } = message;
  const { bot, pinging } = currentView();
  const isPrivate = flags & EPHEMERAL;
  return el(
    `article.${isPrivate ? 'private' : pinging.includes(message.id) ? 'mentions-me' : ''}`,
    { tabIndex: -1 },
    cause?.name && el('small.cause', {}, `${cause.user.global_name} used `, el('span.mention', {}, `/${cause.name}`)),
    el(
      'header',
      {},
      el('img', { src: 'icon.svg', alt: '' }),
      el('b', {}, bot.name),
      el('span.tag', {}, 'APP'),
      el('small', {}, timeNode(new Date(timestamp), 't'), edited_timestamp && ' (edited)'),
    ),
    flags & LOADING && el('div.thinking', {}, `${bot.name} is thinking…`),
    bodyNodes(message),
    isPrivate && el('small', {}, 'Only you can see this · ', button('link', { onclick: dismiss }, 'Dismiss')),
  );
}
