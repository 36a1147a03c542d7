import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';

export const MAX_FILE_BYTES = 10 * 2 ** 20;
export const MAX_REQUEST_BYTES = 25 * 2 ** 20;

export const text = (max: number): z.ZodString => z.string().min(1).max(max);
export const distinct = (values: unknown[]): boolean => new Set(values).size === values.length;
export const snowflake = z.string().regex(/^\d{1,20}$/);

const id = z.int().optional();
const link = z.url({ protocol: /^(https?|discord)$/ });
const emoji = z
  .strictObject({ id: snowflake.nullish(), name: text(32), animated: z.boolean().optional() })
  .refine((it) => it.id || /^\p{Emoji}[\p{Emoji}\p{Emoji_Component}]*(?<![\d#*])$/u.test(it.name), 'Not an emoji');

const button = z
  .strictObject({
    type: z.literal(ComponentType.Button),
    id,
    style: z.int().min(1).max(5),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: text(100).optional(),
    url: link.max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label?.trim() || it.emoji, 'A button needs a label or an emoji')
  .refine(
    (it) => (it.style === Number(ButtonStyle.Link) ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button needs a url, any other a custom_id, and none has both',
  );

const selectOption = z.strictObject({
  label: text(100),
  value: text(100),
  description: z.string().max(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const select = z
  .strictObject({
    type: z.literal(ComponentType.StringSelect),
    id,
    custom_id: text(100),
    placeholder: z.string().max(150).optional(),
    options: z.array(selectOption).min(1).max(25),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().optional(),
  })
  .refine((it) => distinct(it.options.map((option) => option.value)), 'Option values must differ')
  .refine((it) => it.min_values <= it.max_values && it.max_values <= it.options.length, 'Too few options to pick from')
  .refine((it) => it.options.filter((option) => option.default).length <= it.max_values, 'Too many default options');

const row = z
  .strictObject({
    type: z.literal(ComponentType.ActionRow),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every((it) => it.type === ComponentType.Button),
    'A select needs a row to itself',
  );

const textDisplay = z.strictObject({ type: z.literal(ComponentType.TextDisplay), id, content: text(4000) });
const media = z.strictObject({ url: text(2048) });

const gallery = z.strictObject({
  type: z.literal(ComponentType.MediaGallery),
  id,
  items: z
    .array(z.strictObject({ media, description: text(1024).optional() }))
    .min(1)
    .max(10),
});

const file = z.strictObject({ type: z.literal(ComponentType.File), id, file: media });
const part = z.discriminatedUnion('type', [row, textDisplay, gallery, file]);

export const rowsAmong = (parts: readonly Part[]): Row[] => parts.filter((it) => it.type === ComponentType.ActionRow);
export const textsAmong = (parts: readonly Part[]): string[] =>
  parts.flatMap((it) => (it.type === ComponentType.TextDisplay ? it.content : []));
const controlsAmong = (parts: readonly Part[]): Row['components'] => rowsAmong(parts).flatMap((it) => it.components);

const parts = z
  .array(part)
  .refine((all) => all.length + controlsAmong(all).length <= 40, 'A message holds at most 40 components')
  .refine((all) => textsAmong(all).join('').length <= 4000, 'Texts hold at most 4000 characters in all')
  .refine((all) => distinct(controlsAmong(all).flatMap((it) => it.custom_id ?? [])), 'Repeated custom_id');

const picture = z.strictObject({ url: text(2048), description: z.string().optional() });

const embed = z.strictObject({
  title: z.string().max(256).optional(),
  description: z.string().max(4096).optional(),
  url: link.optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  timestamp: z.string().optional(),
  author: z.strictObject({ name: text(256), url: link.optional(), icon_url: z.string().optional() }).optional(),
  footer: z.strictObject({ text: text(2048), icon_url: z.string().optional() }).optional(),
  image: picture.optional(),
  thumbnail: picture.optional(),
  fields: z
    .array(z.strictObject({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

function wordsOf({ title, description, author, footer, fields = [] }: Embed): string {
  return [title, description, author?.name, footer?.text, ...fields.map((it) => it.name + it.value)].join('');
}

const embeds = z
  .array(embed.refine((it) => wordsOf(it) || it.image || it.thumbnail, 'An embed cannot be empty'))
  .max(10)
  .refine((all) => all.map(wordsOf).join('').length <= 6000, 'Embeds hold at most 6000 characters in all');

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: z.array(snowflake).max(100).refine(distinct, 'Repeated user').optional(),
    roles: z.array(snowflake).max(100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== 'everyone' && it[kind]?.length),
    'A kind named in parse cannot also list ids',
  );

const attachments = z
  .array(z.object({ id: z.coerce.string(), filename: text(1024).optional(), description: text(1024).nullish() }))
  .max(10)
  .refine((all) => distinct(all.map((it) => it.id)), 'Repeated attachment id');

/** The body of a new message or an edit. Unknown keys are refused, to catch typos. */
export const messageBody = z.strictObject({
  content: z.string().max(2000).nullish(),
  embeds: embeds.nullish(),
  components: parts.nullish(),
  attachments: attachments.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().nullish(),
  tts: z.boolean().optional(),
  nonce: z.union([z.int(), text(25)]).optional(),
  enforce_nonce: z.boolean().optional(),
});

export type Embed = z.infer<typeof embed>;
export type Part = z.infer<typeof part>;
export type Row = z.infer<typeof row>;
export type MessageBody = z.infer<typeof messageBody>;
