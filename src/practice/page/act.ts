import { byId } from '../../browser/dom.js';
import { openModal } from './modal.js';
import type { Action } from './protocol.js';
import { currentView, refresh, send, showProblem } from './session.js';

let underWay = 0;

function countUnderWay(change: number): void {
  underWay += change;
  byId('messages').ariaBusy = String(underWay > 0);
}

/** Sends what the player did, and shows the answer or the problem. Resolves with whether it was answered. */
export async function act(action: Action, files?: Record<string, File>): Promise<boolean> {
  const known = currentView().messages.map(({ id }) => id);
  showProblem();
  countUnderWay(1);
  try {
    const { message, modal } = await send(action, files);
    await refresh();
    if (modal)
      openModal(modal, (fields, uploads) => act({ kind: 'submit', customId: modal.custom_id, fields }, uploads));
    if (message && !known.includes(message.id)) byId('scroller').scrollTop = 0;
    return true;
  } catch (error) {
    showProblem((error as Error).message);
    return false;
  } finally {
    countUnderWay(-1);
  }
}
