import { ComponentType } from 'discord.js';
import { UserError } from './errors.js';
import type { Files, Upload } from './files.js';
import { MAX_FILE_BYTES } from './message-limits.js';
import { fieldsOf, type Label, type ModalBody } from './modal-limits.js';

/** By custom id or label. A choice is given by its value or label, and '' clears it. */
export type Entries = Record<string, string | boolean | Upload | undefined>;

/** What one field sends. `upload` stores a file and gives its id. */
function sentBy({ label, component }: Label, entry: Entries[string], upload: (file: Upload) => string): object {
  const refuse = (problem: string): never => {
    throw new UserError(`"${label}" ${problem}.`);
  };
  switch (component.type) {
    case ComponentType.TextInput: {
      const { required, min_length, max_length } = component;
      const value = entry ?? component.value ?? '';
      if (typeof value !== 'string') return refuse('takes text');
      const fits = value ? value.length >= min_length && value.length <= max_length : !required;
      return fits ? { value } : refuse(`needs ${min_length || 1} to ${max_length} characters`);
    }
    case ComponentType.StringSelect:
    case ComponentType.RadioGroup: {
      const { options, required, type } = component;
      const chosen = options.find((it) =>
        entry === undefined ? it.default : entry === it.value || entry === it.label,
      );
      if (!chosen && (entry || required)) refuse(`needs one of ${options.map((it) => it.label).join(', ')}`);
      if (type === ComponentType.RadioGroup) return { value: chosen?.value ?? null };
      return { values: chosen ? [chosen.value] : [] };
    }
    case ComponentType.Checkbox: {
      const value = entry ?? component.default ?? false;
      return typeof value === 'boolean' ? { value } : refuse('must be true or false');
    }
    case ComponentType.FileUpload:
      if (typeof entry !== 'object') return entry || component.required ? refuse('needs a file') : { values: [] };
      return entry.bytes.length > MAX_FILE_BYTES ? refuse('must be at most 10 MiB') : { values: [upload(entry)] };
  }
}

/** A submitted modal's `data`, after the checks that Discord's client makes. A field left out is as it opened. */
export function modalData(files: Files, modal: ModalBody, entries: Entries): object {
  const names = fieldsOf(modal).flatMap(({ label, component }) => [label, component.custom_id]);
  const unknown = Object.keys(entries).find((name) => !names.includes(name));
  if (unknown) throw new UserError(`The form has no field "${unknown}". There are: ${names.join(', ')}.`);

  const attachments: Record<string, object> = {};
  const upload = (file: Upload): string => {
    const attachment = files.addFromUser(file);
    attachments[attachment.id] = attachment;
    return attachment.id;
  };
  const components = modal.components.map((part, index) => {
    const numbered = { type: part.type, id: 2 * index + 1 };
    if (part.type !== ComponentType.Label) return numbered;
    const { type, custom_id } = part.component;
    const sent = sentBy(part, entries[custom_id] ?? entries[part.label], upload);
    return { ...numbered, component: { type, id: numbered.id + 1, custom_id, ...sent } };
  });
  return { custom_id: modal.custom_id, components, resolved: { attachments } };
}
