// What is looked up now and then: cards, every die, the board as text, and help.

import { byId, type Children, el } from '../../browser/dom.js';
import { isSquare, isWithin, type Square } from '../../engine/board/grid.js';
import type { Scene } from '../../engine/scene.js';
import { boardText } from '../../render/text.js';
import type { SeatView } from '../protocol.js';
import { cardsOf } from './cards.js';
import { ask } from './connection.js';
import { paragraphsOf, plainParagraphs } from './parts.js';

const dialog = byId('dialog') as HTMLDialogElement;
byId('close').onclick = () => dialog.close();
dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());

const HOW_TO_LOOK = [
  'Drag and pinch the board, and tap anything to see what it is.',
  'With a keyboard, the arrows move over the board, Enter picks a square, Escape goes back, and + and − zoom.',
];
const HOW_TO_PLAY =
  'Tap one of your pieces, and then a blue square or a ringed target. Gold squares take another order, such as a run. Whatever cannot be undone asks first.';
const NOT_FETCHED = 'That could not be fetched. Try again.';
const CREDITS = 'Icons from game-icons.net, under CC BY 3.0. Pan and zoom by Leaflet.';

function open(title: string, ...children: Children): void {
  byId('dialog-title').textContent = title;
  byId('dialog-body').replaceChildren(el('div', {}, ...children));
  if (!dialog.open) dialog.showModal();
  byId('dialog-body').scrollTop = 0;
}

function section(title: string, lines: readonly string[] = []): HTMLElement[] {
  return lines.length > 0 ? [el('h3', {}, title), ...plainParagraphs(lines)] : [];
}

function dueLine(due: number | undefined): HTMLElement | undefined {
  const format = { weekday: 'long', hour: 'numeric', minute: '2-digit', day: 'numeric', month: 'short' } as const;
  return due ? el('p.small', {}, `Your turn is due ${new Date(due).toLocaleString([], format)}.`) : undefined;
}

export async function showCards(scene: Scene, seat?: SeatView): Promise<void> {
  const odds = el('div', {});
  open('Cards', section(`Yours, as ${seat?.label}`, seat?.notes), dueLine(seat?.due), cardsOf(scene), odds);
  odds.replaceWith(...section('Odds', seat && (await ask<string[]>('odds', {}).catch(() => [NOT_FETCHED]))));
}

export async function showWhy(turn?: number): Promise<void> {
  const lines = await ask<string[]>('why', { turn }).catch(() => [NOT_FETCHED]);
  open('Why?', plainParagraphs(lines.length > 0 ? lines : ['Nothing happened that needs a rule.']));
}

/** Naming a square here does what a tap on it would. */
export function showText(scene: Scene, pick: (at: Square) => void): void {
  const input = el('input', { id: 'square', autocapitalize: 'none', autocomplete: 'off', required: true, size: 5 });
  const typed = (): string => input.value.trim().toLowerCase();
  input.oninput = () =>
    input.setCustomValidity(
      isSquare(typed()) && isWithin(scene, typed()) ? '' : 'Name a square of this board, such as d4.',
    );
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    dialog.close();
    pick(typed());
  };
  open(
    'The board as text',
    el('form', { onsubmit }, el('label', { htmlFor: input.id }, 'Square'), input, el('button', {}, 'Pick')),
    plainParagraphs(boardText(scene).split('\n').filter(Boolean)),
  );
}

export function showHelp(seat?: SeatView): void {
  open(
    'Help',
    paragraphsOf(seat?.briefing ?? []),
    section('This page', seat ? [HOW_TO_PLAY, ...HOW_TO_LOOK] : HOW_TO_LOOK),
    seat && el('p', {}, el('a', { href: seat.channelUrl, rel: 'noreferrer' }, 'Back to the game in Discord')),
    el('p.small', {}, CREDITS),
  );
}

export function closeDialog(): void {
  dialog.close();
  byId('dialog-body').replaceChildren();
}
