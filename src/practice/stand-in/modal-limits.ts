import { ComponentType } from 'discord.js';
import { z } from 'zod';
import { distinct, text } from './message-limits.js';

const id = z.int().optional();
const named = { id, custom_id: text(100) };
const required = z.boolean().default(true);

const option = z.strictObject({
  label: text(100),
  value: text(100),
  description: z.string().max(100).optional(),
  default: z.boolean().optional(),
});

const options = (least: number, most: number): z.ZodArray<typeof option> =>
  z
    .array(option)
    .min(least)
    .max(most)
    .refine((all) => distinct(all.map(({ value }) => value)), 'Option values must differ')
    .refine((all) => all.filter((it) => it.default).length <= 1, 'Too many default options');

/** The stand-in's menus and uploads take one value. */
const oneValue = { required, min_values: z.literal([0, 1]).default(1), max_values: z.literal(1).default(1) };
const canBeCleared = (it: { required: boolean; min_values: number }): boolean => it.required === it.min_values > 0;
const CLEARING = 'min_values must be 0 exactly when it is not required';

const textInput = z
  .strictObject({
    type: z.literal(ComponentType.TextInput),
    ...named,
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    required,
    value: z.string().optional(),
    placeholder: z.string().max(100).optional(),
  })
  .refine((it) => (it.value ?? '').length <= it.max_length, 'The value is longer than max_length');

const select = z
  .strictObject({
    type: z.literal(ComponentType.StringSelect),
    ...named,
    ...oneValue,
    placeholder: z.string().max(150).optional(),
    options: options(1, 25),
  })
  .refine(canBeCleared, CLEARING);

const input = z.discriminatedUnion('type', [
  textInput,
  select,
  z.strictObject({ type: z.literal(ComponentType.RadioGroup), ...named, required, options: options(2, 10) }),
  z.strictObject({ type: z.literal(ComponentType.Checkbox), ...named, default: z.boolean().optional() }),
  z.strictObject({ type: z.literal(ComponentType.FileUpload), ...named, ...oneValue }).refine(canBeCleared, CLEARING),
]);

const label = z.strictObject({
  type: z.literal(ComponentType.Label),
  id,
  label: text(45),
  description: text(100).optional(),
  component: input,
});

const textDisplay = z.strictObject({ type: z.literal(ComponentType.TextDisplay), id, content: text(4000) });

/** Unknown keys are refused, `disabled` among them, which Discord allows nowhere in a modal. */
export const modalBody = z
  .strictObject({
    custom_id: text(100),
    title: text(45),
    components: z
      .array(z.discriminatedUnion('type', [label, textDisplay]))
      .min(1)
      .max(5),
  })
  .refine(
    (it) => distinct(it.components.flatMap((part) => ('component' in part ? part.component.custom_id : []))),
    'Repeated custom_id',
  );

export type Label = z.infer<typeof label>;
export type ModalBody = z.infer<typeof modalBody>;

export function fieldsOf({ components }: ModalBody): Label[] {
  return components.filter((part) => part.type === ComponentType.Label);
}
