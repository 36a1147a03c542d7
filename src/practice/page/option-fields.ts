import { el } from '../../browser/dom.js';
import { fixedChoices, OPTION, valueOf } from './command-line.js';
import type { Choice, Command, CommandOption, OptionValue } from './protocol.js';
import { currentView, send } from './session.js';
import { suggest } from './suggestions.js';

interface Field {
  option: CommandOption;
  input: HTMLInputElement;
  /** What was picked, until it is edited. The input shows its name, and its value is sent. */
  picked?: Choice;
}

/** A field for each option of a command, starting from the texts already typed. */
export class OptionFields {
  readonly fields: Field[];

  constructor(
    readonly command: Command,
    texts: Record<string, string> = {},
  ) {
    this.fields = command.options.map((option) => this.field(option, texts[option.name] ?? ''));
  }

  get nodes(): HTMLElement[] {
    return this.fields.map(({ option, input }) =>
      el('label', { title: option.description }, el('span', {}, option.name, option.required && ' *'), input),
    );
  }

  /** The first required field that is empty. */
  get missing(): Field | undefined {
    return this.fields.find(({ option, input }) => option.required && !input.value.trim());
  }

  get values(): Record<string, OptionValue> {
    const filled = this.fields.filter(({ option, input }) => option.type !== OPTION.file && input.value.trim());
    return Object.fromEntries(
      filled.map(({ option, input, picked }) => [
        option.name,
        picked ? picked.value : valueOf(option, input.value.trim(), fixedChoices(option, currentView().players)),
      ]),
    );
  }

  get files(): Record<string, File> {
    return Object.fromEntries(
      this.fields.flatMap(({ option, input }) => Array.from(input.files ?? [], (file) => [option.name, file] as const)),
    );
  }

  private field(option: CommandOption, text: string): Field {
    if (option.type === OPTION.file) return { option, input: el('input', { type: 'file' }) };
    const input = el('input', { value: text, placeholder: option.description, role: 'combobox', spellcheck: false });
    const field: Field = { option, input };
    input.setAttribute('aria-controls', 'suggestions');
    input.onfocus = input.onclick = () => this.offer(field);
    input.oninput = () => {
      // As on an iPhone, editing one option makes the app forget the suggestions picked in the others.
      for (const each of this.fields) if (each === field || each.option.autocomplete) each.picked = undefined;
      void this.offer(field);
    };
    return field;
  }

  private async offer(field: Field): Promise<void> {
    const { option, input, picked } = field;
    const text = input.value;
    // Cleared while the new ones are fetched, or Enter could take a suggestion for the earlier text.
    suggest([]);
    const choices = await this.choicesFor(option, picked ? '' : text);
    if (document.activeElement !== input || input.value !== text || field.picked !== picked) return;
    const pick = (choice: Choice): void => {
      field.picked = choice;
      input.value = choice.name;
      suggest([]);
      this.missing?.input.focus();
    };
    const items = choices.map((choice) => ({ name: choice.name, pick: () => pick(choice) }));
    // An autocomplete option also takes free text, so nothing is marked and Enter sends what was typed.
    suggest(items, { markFirst: !option.autocomplete && !picked && (text !== '' || option.required) });
  }

  private async choicesFor(option: CommandOption, text: string): Promise<Choice[]> {
    if (!option.autocomplete) {
      const matches = ({ name, value }: Choice): boolean =>
        `${name} ${value}`.toLowerCase().includes(text.trim().toLowerCase());
      return fixedChoices(option, currentView().players).filter(matches);
    }
    const values = { ...this.values, [option.name]: text };
    const asking = send({ kind: 'autocomplete', name: this.command.name, values, focused: option.name });
    // A failure just means no suggestions. If it lasts, sending the command will report it.
    return asking.then(
      ({ choices = [] }) => choices,
      () => [],
    );
  }
}
