import { button, type Children, el } from '../../browser/dom.js';
import type { Menu, Picture } from './protocol.js';

export function open(classes: string, title: string, ...children: Children): HTMLDialogElement {
  const dialog = el<'dialog'>(`dialog.${classes}`, { ariaLabel: title }, ...children);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function cancel(): HTMLButtonElement {
  const node = button('button.quiet', {}, 'Cancel');
  node.onclick = () => node.closest('dialog')?.close();
  return node;
}

export function openPicture({ url, description = '' }: Picture): void {
  const parts = [el('img', { src: url, alt: description }), el('p', { ariaHidden: 'true' }, description)];
  const dialog = open('enlarged', 'Picture', button('close', { ariaLabel: 'Close' }, '×'), ...parts);
  dialog.onclick = () => dialog.close();
}

/** A menu that takes one value answers at the first tap; any other waits for Done. */
export function openMenu(
  { placeholder = 'Make a selection', options, min_values, max_values }: Menu,
  choose: (values: string[]) => void,
): void {
  const single = min_values === 1 && max_values === 1;
  const picked = new Set(options.filter((option) => option.default).map((option) => option.value));
  const finish = (values: string[]): void => {
    dialog.close();
    choose(values);
  };
  const done = button('button.primary', { onclick: () => finish([...picked]) }, 'Done');
  const checkCount = (): void => {
    done.disabled = picked.size < min_values || picked.size > max_values;
  };
  const items = options.map(({ value, emoji, label, description }) => {
    const name = el('b', {}, emoji && `${emoji.name} `, label);
    const item = button(
      'option',
      { role: 'option', ariaSelected: String(picked.has(value)) },
      name,
      el('small', {}, description),
    );
    item.onclick = () => {
      if (single) return finish([value]);
      if (!picked.delete(value)) picked.add(value);
      item.ariaSelected = String(picked.has(value));
      checkCount();
    };
    return item;
  });
  checkCount();
  const list = el('div', { role: 'listbox', ariaLabel: placeholder, ariaMultiSelectable: String(!single) }, items);
  const footer = el('footer', {}, cancel(), !single && done);
  const dialog = open('sheet.choices', placeholder, el('div', {}, el('h2', {}, placeholder), list, footer));
  dialog.onclick = ({ target }) => target === dialog && dialog.close();
}
