import { button, el } from '../../browser/dom.js';
import { act } from './act.js';
import { openMenu } from './dialogs.js';
import { link } from './markdown.js';
import type { Action, Button, Menu, Message, Row } from './protocol.js';

const SELECT = 3;
const BUTTON_STYLES: Record<number, string> = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'danger' };

/** A control ignores further presses until the bot has answered. */
async function use(node: HTMLElement, action: Action): Promise<void> {
  if (node.ariaBusy === 'true') return;
  node.ariaBusy = 'true';
  await act(action);
  node.ariaBusy = 'false';
}

function buttonNode(message: Message, control: Button): HTMLElement {
  const { style, label, emoji, url, custom_id: customId = '', disabled = false } = control;
  const caption = [emoji?.name, label].filter(Boolean).join(' ');
  if (url) return link('button.secondary', url, `${caption} ↗`);
  const node = button(`button.${BUTTON_STYLES[style]}`, { disabled }, caption);
  node.onclick = () => use(node, { kind: 'click', message: message.id, customId });
  return node;
}

function menuNode(message: Message, menu: Menu): HTMLElement {
  const { options, placeholder = 'Make a selection', custom_id: customId, disabled = false } = menu;
  const chosen = options.filter((option) => option.default).map((option) => option.label);
  const node = button('menu', { disabled, ariaHasPopup: 'listbox' }, chosen.join(', ') || placeholder);
  node.onclick = () =>
    openMenu(menu, (values) => void use(node, { kind: 'select', message: message.id, customId, values }));
  return node;
}

export function rowNode(message: Message, row: Row): HTMLElement {
  const controlNode = (control: Button | Menu): HTMLElement =>
    control.type === SELECT ? menuNode(message, control) : buttonNode(message, control);
  return el('div.row', {}, row.components.map(controlNode));
}
