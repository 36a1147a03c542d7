import { ComponentType, TextInputStyle } from 'discord.js';
import type { Field, Form } from '../../commands/form.js';
import { withMentions } from '../../commands/format/mentions.js';
import type { MenuItem } from '../../commands/reply.js';
import type { Services } from '../../tables/index.js';
import { clipped } from '../../util/words.js';
import { ControlIds } from './control-ids.js';

const LONGEST = { label: 45, help: 100, item: 100, text: 4000 };

function optionOf({ label, value, detail, chosen }: MenuItem): object {
  const description = detail ? clipped(detail, LONGEST.item) : undefined;
  return { label: clipped(label, LONGEST.item), value, description, default: chosen };
}

function inputOf(field: Field): object {
  const required = !field.optional;
  switch (field.type) {
    case 'line':
    case 'paragraph': {
      const longest = Math.min(field.longest, LONGEST.text);
      return {
        type: ComponentType.TextInput,
        style: field.type === 'line' ? TextInputStyle.Short : TextInputStyle.Paragraph,
        placeholder: field.hint && clipped(field.hint, LONGEST.help),
        value: field.value?.slice(0, longest) || undefined,
        max_length: longest,
        required,
      };
    }
    case 'menu':
      // Without a `min_values` of 0, a phone cannot clear an optional menu.
      return {
        type: ComponentType.StringSelect,
        options: field.items.map(optionOf),
        required,
        min_values: Number(required),
      };
    case 'radio':
      return { type: ComponentType.RadioGroup, options: field.items.map(optionOf), required };
    case 'flag':
      return { type: ComponentType.Checkbox, default: field.value };
    case 'file':
      return { type: ComponentType.FileUpload, required, min_values: Number(required) };
  }
}

function labelOf(field: Field): object {
  return {
    type: ComponentType.Label,
    label: clipped(field.label, LONGEST.label),
    description: field.help ? clipped(field.help, LONGEST.help) : undefined,
    component: { ...inputOf(field), custom_id: field.name },
  };
}

export async function modalOf(services: Services, { title, action, intro, fields }: Form): Promise<object> {
  const ids = new ControlIds();
  const id = ids.of(action);
  await ids.keep(services);
  const opening = intro ? [{ type: ComponentType.TextDisplay, content: withMentions(intro, services.commandIds) }] : [];
  return { title: clipped(title, LONGEST.label), custom_id: id, components: [...opening, ...fields.map(labelOf)] };
}
