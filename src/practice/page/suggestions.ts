import { byId, el } from '../../browser/dom.js';

export interface Suggestion {
  name: string;
  detail?: string;
  pick: () => void;
}

const list = byId('suggestions');
let items: Suggestion[] = [];
let marked = -1;
/** The input that the suggestions are for. */
let owner: Element | null = null;

function mark(index: number): void {
  marked = index;
  [...list.children].forEach((node, at) => {
    node.ariaSelected = String(at === marked);
  });
  const node = list.children[marked];
  node?.scrollIntoView({ block: 'nearest' });
  owner?.setAttribute('aria-activedescendant', node?.id ?? '');
}

/** Lists suggestions above the command box, for the input that has the focus. */
export function suggest(newItems: Suggestion[], { markFirst = false } = {}): void {
  items = newItems;
  if (owner) owner.ariaExpanded = 'false';
  owner = items.length > 0 ? document.activeElement : null;
  if (owner) owner.ariaExpanded = 'true';
  list.hidden = items.length === 0;
  const itemNode = ({ name, detail, pick }: Suggestion, index: number): HTMLElement =>
    el(
      'div.option',
      { id: `suggestion-${index}`, role: 'option', onclick: pick },
      el('b', {}, name),
      el('small', {}, detail),
    );
  list.replaceChildren(...items.map(itemNode));
  mark(markFirst ? 0 : -1);
}

/** Arrows move, Enter takes the marked item, and Tab that or the first. Returns whether the key was used. */
export function suggestionKey({ key, shiftKey }: KeyboardEvent, hasText: boolean): boolean {
  if (items.length === 0) return false;
  if (key === 'ArrowDown') mark((marked + 1) % items.length);
  else if (key === 'ArrowUp') mark(marked > 0 ? marked - 1 : items.length - 1);
  else if (key === 'Escape') suggest([]);
  else if (key === 'Enter' && items[marked]) items[marked]?.pick();
  else if (key === 'Tab' && !shiftKey && (hasText || items[marked])) (items[marked] ?? items[0])?.pick();
  else return false;
  return true;
}

// A tap on the list must not take the focus from the input.
list.onmousedown = (event) => event.preventDefault();
