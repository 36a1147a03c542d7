import { act } from './act.js';
import { openMenu } from './dialogs.js';
import { button, el } from './dom.js';
import { link } from './markdown.js';

const SELECT = 3;
const BUTTON_STYLES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'danger' };

function controlNode(message, control) {
  const { type, style, label, emoji, url, custom_id, disabled = false } = control;
  const caption = [emoji?.name, label].filter(Boolean).join(' ');
  if (url) return link('button.secondary', url, `${caption} ↗`);

  const use = async (what) => {
    if (node.ariaBusy === 'true') return;
    node.ariaBusy = true;
    await act({ ...what, message: message.id, customId: custom_id });
    node.ariaBusy = false;
  };
  const pick = () => openMenu(control, (values) => use({ kind: 'select', values }));
  const node =
    type === SELECT
      ? button('menu', { disabled, ariaHasPopup: 'listbox', onclick: pick }, menuCaption(control))
      : button(`button.${BUTTON_STYLES[style]}`, { disabled, onclick: () => use({ kind: 'click' }) }, caption);
  return node;
}

function menuCaption({ options, placeholder = 'Make a selection' }) {
  const chosen = options.filter((option) => option.default);
  return chosen.map((option) => option.label).join(', ') || placeholder;
}

export const rowNodes = (message) =>
  message.components.map((row) =>
    el(
      'div.row',
      {},
      row.components.map((control) => controlNode(message, control)),
    ),
  );
