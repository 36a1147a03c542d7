import { ComponentType, TextInputStyle } from 'discord.js';
import type { Form } from '../../commands/form.js';
import { ControlIds } from './control-ids.js';

export function modalOf({ title, action, label, hint, value, longest }: Form): object {
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'text',
    style: TextInputStyle.Paragraph,
    placeholder: hint,
    value: value.slice(0, longest) || undefined,
    max_length: longest,
  };
  return {
    title,
    custom_id: new ControlIds().of(action),
    components: [{ type: ComponentType.Label, label, component }],
  };
}
