import { button, byId, el } from '../../browser/dom.js';
import { act } from './act.js';
import { OPTION, readLine, searchCommands } from './command-line.js';
import { OptionFields } from './option-fields.js';
import type { Command } from './protocol.js';
import { currentView, onCommandRequest, showProblem } from './session.js';
import { type Suggestion, suggest, suggestionKey } from './suggestions.js';

const form = byId('composer');
const line = byId('line') as HTMLInputElement;

/** The fields of the command being filled in; while there are none, Enter runs the typed line. */
let open: OptionFields | undefined;

function reset(text = ''): void {
  open = undefined;
  line.value = text;
  byId('fields').hidden = true;
  byId('fields').replaceChildren();
  suggest([]);
}

function showFields(fields: OptionFields): void {
  const { name, description } = fields.command;
  reset(`/${name}`);
  open = fields;
  const close = button('close', { ariaLabel: 'Cancel the command', onclick: () => reset() }, '×');
  const hint = el('small', {}, description);
  for (const { option, input } of fields.fields) {
    input.addEventListener('focus', () => (hint.textContent = option.description));
  }
  const header = el('header', {}, el('b', {}, `/${name}`), hint, close);
  byId('fields').replaceChildren(header, ...fields.nodes);
  byId('fields').hidden = false;
  ((fields.missing ?? fields.fields[0])?.input ?? line).focus();
}

async function run(fields: OptionFields): Promise<void> {
  const { command, values, files, missing } = fields;
  if (missing) return showFields(fields);
  reset();
  const answered = await act({ kind: 'slash', name: command.name, values }, files);
  // A command that failed comes back to be corrected, unless the player has begun another.
  if (!answered && !open && !line.value) showFields(fields);
}

function offerCommands(): void {
  const { commands } = currentView();
  const typed = readLine(line.value, commands);
  const itemFor = (command: Command): Suggestion => ({
    name: `/${command.name}`,
    detail: [command.description, command.options.map((it) => `${it.name}:`).join(' ')].filter(Boolean).join(' · '),
    pick: () => showFields(new OptionFields(command, command === typed?.command ? typed.texts : {})),
  });
  if (typed) suggest([itemFor(typed.command)]);
  else suggest(line.value ? searchCommands(line.value, commands).map(itemFor) : [], { markFirst: true });
}

function runLine(): Promise<void> | void {
  const typed = readLine(line.value, currentView().commands);
  if (!typed) return showProblem('The bot hears only its slash commands. Type / to see them.');
  const { command, texts, stray } = typed;
  const names = command.options.map((option) => `${option.name}:`).join(' ');
  if (stray) return showProblem(`/${command.name} does not take "${stray}". It takes ${names || 'no options'}`);
  const fields = new OptionFields(command, texts);
  const wantsFile = command.options.some(({ type, name }) => type === OPTION.file && name in texts);
  return wantsFile ? showFields(fields) : run(fields);
}

export function startComposer(): void {
  line.oninput = () => {
    if (open) reset(line.value);
    showProblem();
    offerCommands();
  };
  byId('browse').onclick = () => {
    reset('/');
    line.focus();
    offerCommands();
  };
  form.addEventListener('focusout', () => suggest([]));
  form.onkeydown = (event) => {
    if (suggestionKey(event, Boolean((event.target as HTMLInputElement).value))) event.preventDefault();
    else if (event.key === 'Escape') reset();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    suggest([]);
    if (open?.missing) showProblem(`/${open.command.name} needs "${open.missing.option.name}".`);
    void (open ? run(open) : runLine());
    if (!open) line.focus();
  };
  document.addEventListener('keydown', ({ key, target }) => {
    if (key === '/' && !(target as Element).closest('input, dialog')) line.focus();
  });
  onCommandRequest((request) => {
    const command = currentView().commands.find(({ name }) => name === request.name);
    if (!command) showProblem(`There is no command /${request.name} here.`);
    else void (request.run ? run : showFields)(new OptionFields(command));
  });
}
