import { act } from './act.js';
import { OPTION, readLine, searchCommands } from './command-line.js';
import { button, byId, el } from './dom.js';
import { OptionFields } from './option-fields.js';
import { events, session, showProblem } from './session.js';
import { suggest, suggestionKey } from './suggestions.js';

const form = byId('composer');
const line = byId('line');

/** The fields of the command being filled in; while there are none, the line is what counts. */
let open;

function reset(text = '') {
  open = undefined;
  line.value = text;
  byId('fields').hidden = true;
  byId('fields').replaceChildren();
  suggest([]);
}

function showFields(fields) {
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

async function run(fields) {
  const { command, values, files, missing } = fields;
  if (missing) return showFields(fields);
  reset();
  const answered = await act({ kind: 'slash', name: command.name, values }, files);
  // What was typed comes back to be mended, unless the player has moved on.
  if (!answered && !open && !line.value) showFields(fields);
}

function offerCommands() {
  const { commands } = session.view;
  const typed = readLine(line.value, commands);
  const itemFor = (command) => ({
    name: `/${command.name}`,
    detail: [command.description, command.options.map((it) => `${it.name}:`).join(' ')].filter(Boolean).join(' · '),
    pick: () => showFields(new OptionFields(command, command === typed?.command ? typed.texts : {})),
  });
  if (typed) suggest([itemFor(typed.command)]);
  else suggest(line.value ? searchCommands(line.value, commands).map(itemFor) : [], { markFirst: true });
}

function runLine() {
  const typed = readLine(line.value, session.view.commands);
  if (!typed) return showProblem('The bot hears only its slash commands. Type / to see them.');
  const { command, texts, stray } = typed;
  const names = command.options.map((option) => `${option.name}:`).join(' ');
  if (stray) return showProblem(`/${command.name} does not take "${stray}". It takes ${names || 'no options'}`);
  const fields = new OptionFields(command, texts);
  const wantsFile = command.options.some(({ type, name }) => type === OPTION.file && name in texts);
  return wantsFile ? showFields(fields) : run(fields);
}

export function startComposer() {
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
    if (suggestionKey(event, Boolean(event.target.value))) event.preventDefault();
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
    if (key === '/' && !target.closest('input, dialog')) line.focus();
  });
  events.addEventListener('command', ({ detail }) => {
    const command = session.view.commands.find(({ name }) => name === detail.name);
    if (!command) showProblem(`There is no command /${detail.name} here.`);
    else (detail.run ? run : showFields)(new OptionFields(command));
  });
}
