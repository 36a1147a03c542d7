import { fixedChoices, OPTION, valueOf } from './command-line.js';
import { el } from './dom.js';
import { send, session } from './session.js';
import { suggest } from './suggestions.js';

/** A field for each option of a command, starting from the texts already typed. */
export class OptionFields {
  constructor(command, texts = {}) {
    this.command = command;
    this.fields = command.options.map((option) => this.field(option, texts[option.name] ?? ''));
  }

  get nodes() {
    return this.fields.map(({ option, input }) =>
      el('label', { title: option.description }, el('span', {}, option.name, option.required && ' *'), input),
    );
  }

  /** The first required field that is empty. */
  get missing() {
    return this.fields.find(({ option, input }) => option.required && !input.value.trim());
  }

  get values() {
    const filled = this.fields.filter(({ option, input }) => option.type !== OPTION.file && input.value.trim());
    return Object.fromEntries(
      filled.map(({ option, input, picked }) => [
        option.name,
        picked ? picked.value : valueOf(option, input.value.trim(), fixedChoices(option, session.view.players)),
      ]),
    );
  }

  get files() {
    return Object.fromEntries(
      this.fields.filter(({ input }) => input.files?.length).map(({ option, input }) => [option.name, input.files[0]]),
    );
  }

  field(option, text) {
    if (option.type === OPTION.file) return { option, input: el('input', { type: 'file' }) };
    const input = el('input', { value: text, placeholder: option.description, role: 'combobox', spellcheck: false });
    const field = { option, input, picked: undefined };
    input.setAttribute('aria-controls', 'suggestions');
    input.onfocus = input.onclick = () => this.offer(field);
    input.oninput = () => {
      field.picked = undefined;
      void this.offer(field);
    };
    return field;
  }

  async offer(field) {
    const { option, input, picked } = field;
    const text = input.value;
    // Last time's suggestions must not be taken for what has been typed since.
    suggest([]);
    const choices = await this.choicesFor(option, picked ? '' : text);
    if (document.activeElement !== input || input.value !== text || field.picked !== picked) return;
    const pick = (choice) => {
      field.picked = choice;
      input.value = choice.name;
      suggest([]);
      this.missing?.input.focus();
    };
    const items = choices.map((choice) => ({ name: choice.name, pick: () => pick(choice) }));
    // Autocomplete only suggests, so there Enter sends what was typed.
    suggest(items, { markFirst: !option.autocomplete && !picked && (text !== '' || option.required) });
  }

  async choicesFor(option, text) {
    if (!option.autocomplete) {
      const matches = ({ name, value }) => `${name} ${value}`.toLowerCase().includes(text.trim().toLowerCase());
      return fixedChoices(option, session.view.players).filter(matches);
    }
    const values = { ...this.values, [option.name]: text };
    const asking = send({ kind: 'autocomplete', name: this.command.name, values, focused: option.name });
    // Sending the command will name the problem, if it lasts.
    return asking.then(
      ({ choices }) => choices,
      () => [],
    );
  }
}
