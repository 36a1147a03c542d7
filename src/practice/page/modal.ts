import { el } from '../../browser/dom.js';
import { cancel, open } from './dialogs.js';
import { markdown } from './markdown.js';
import type { Entries, Label, Modal, ModalInput } from './protocol.js';

const INPUT = { select: 3, text: 4, file: 19, radio: 21, checkbox: 23 } as const;

function inputNode(input: ModalInput): HTMLElement {
  const name = input.custom_id;
  switch (input.type) {
    case INPUT.text: {
      const { style, value = '', placeholder = '', required, min_length, max_length } = input;
      const properties = { name, value, placeholder, required, minLength: min_length, maxLength: max_length };
      return el(style === 2 ? 'textarea' : 'input', properties);
    }
    case INPUT.select: {
      const { options, required } = input;
      const items = options.map(({ label, value, default: selected = false }) =>
        el('option', { value, selected }, label),
      );
      const select = el('select', { name, required }, el('option', { value: '' }, 'Make a selection'), items);
      // A browser's own menu has no room for descriptions, so the chosen one's stands below it.
      const detail = el('small', {});
      const describe = (): void => {
        detail.textContent = options.find(({ value }) => value === select.value)?.description ?? '';
      };
      select.onchange = describe;
      describe();
      return el('span.select', {}, select, detail);
    }
    case INPUT.radio: {
      const items = input.options.map(({ label, value, description, default: checked = false }) => {
        const radio = el('input', { type: 'radio', name, value, checked, required: input.required });
        return el('label.tick', {}, radio, el('span', {}, label, description && el('small', {}, description)));
      });
      return el('div', {}, items);
    }
    case INPUT.checkbox:
      return el('input', { type: 'checkbox', name, checked: input.default ?? false });
    case INPUT.file:
      return el('input', { type: 'file', name, required: input.required });
  }
}

function fieldNode({ label, description, component }: Label): HTMLElement {
  const help = description && el('small', {}, description);
  const input = inputNode(component);
  if (component.type === INPUT.radio) return el('fieldset', {}, el('legend', {}, label), help, input);
  if (component.type === INPUT.checkbox) return el('label.tick', {}, input, el('span', {}, label, help));
  return el('label', {}, label, help, input);
}

function filledIn(form: HTMLFormElement, { components }: Modal): [Entries, Record<string, File>] {
  const data = new FormData(form);
  const entries: Entries = {};
  const files: Record<string, File> = {};
  for (const { type, custom_id: name } of components.flatMap((part) => ('component' in part ? part.component : []))) {
    const value = data.get(name) ?? '';
    if (type === INPUT.checkbox) entries[name] = data.has(name);
    else if (typeof value === 'string') entries[name] = value;
    else if (value.name) files[name] = value;
  }
  return [entries, files];
}

/** Stays open, with what was typed, until `submit` says that the bot has answered. */
export function openModal(
  modal: Modal,
  submit: (fields: Entries, files: Record<string, File>) => Promise<boolean>,
): void {
  const parts = modal.components.map((part) =>
    'component' in part ? fieldNode(part) : el('div.intro', {}, markdown(part.content)),
  );
  const failure = el('p.failure', { role: 'alert', hidden: true }, 'That did not get through. Try again.');
  const confirm = el('button.button.primary', {}, 'Submit');
  const footer = el('footer', {}, cancel(), confirm);
  const form = el('form', {}, el('h2', {}, modal.title), el('div.parts', {}, parts), failure, footer);
  const dialog = open('sheet', modal.title, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    confirm.disabled = true;
    if (await submit(...filledIn(form, modal))) dialog.close();
    else failure.hidden = confirm.disabled = false;
  };
}
