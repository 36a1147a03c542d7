// What stands under the board: the news, the question and its buttons.

import { byId, el } from '../../browser/dom.js';
import type { Tap } from '../protocol.js';
import { buttonOf, paragraphsOf, plainParagraphs } from './parts.js';
import type { Session } from './session.js';

const TOOLS = ['undo', 'suggest', 'end'] as const;

export function drawSheet(
  { board, screen, news, note }: Pick<Session, 'board' | 'screen' | 'news' | 'note'>,
  onTap: (tap: Tap) => void,
): void {
  const reopen = board?.seat?.reopen;
  const { prompt = [], choices = [], rows = reopen ? [[reopen]] : [], confirms = false, focus, aim } = screen ?? {};
  const isAsking = confirms || !!focus?.start || !!focus?.group;
  const told = paragraphsOf(news?.lines ?? []);
  const notes = told.length > 0 || isAsking ? [] : plainParagraphs(board?.seat?.notes ?? []);
  const prepared = isAsking ? [] : (board?.seat?.prepared ?? []);
  const standing = board && !screen ? [el('p', {}, el('strong', {}, board.status))] : [];
  const hadFocus = byId('controls').contains(document.activeElement);

  byId('sheet').classList.toggle('asking', isAsking);
  byId('sheet').classList.toggle('rising', confirms || (isAsking && !aim?.legal?.length && !aim?.targets?.length));
  byId('news').replaceChildren(
    el('div.note', {}, paragraphsOf([...note, ...prepared])),
    ...told,
    el('div.notes', {}, notes),
  );
  byId('news').scrollTop = 0;
  byId('prompt').replaceChildren(...paragraphsOf(prompt), ...standing);
  const buttons = (row: (typeof rows)[number]): HTMLElement[] => row.map((each) => buttonOf(each, onTap));
  byId('controls').replaceChildren(
    el('div.choices', {}, buttons(choices)),
    ...rows.map((row) => el('div.row', {}, buttons(row))),
  );
  // The button that had the keyboard's focus is gone.
  if (hadFocus) byId('controls').focus();
  for (const name of TOOLS) {
    const tap = board?.seat?.tools?.[name];
    Object.assign(byId(name), { hidden: !board?.seat, disabled: !tap, onclick: () => tap && onTap(tap) });
  }
}
