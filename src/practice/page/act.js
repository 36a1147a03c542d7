import { openModal } from './dialogs.js';
import { byId } from './dom.js';
import { refresh, send, session, showProblem } from './session.js';

let underWay = 0;

function count(change) {
  underWay += change;
  byId('messages').ariaBusy = underWay > 0;
}

/** Sends what the player did, and shows the answer or the problem. Resolves with whether it was answered. */
export async function act(what, files) {
  const known = session.view.messages.map(({ id }) => id);
  showProblem();
  count(1);
  try {
    const { message, modal } = await send(what, files);
    await refresh();
    if (modal) openModal(modal, (fields) => act({ kind: 'submit', customId: modal.custom_id, fields }));
    if (message && !known.includes(message.id)) byId('scroller').scrollTop = 0;
    return true;
  } catch (error) {
    showProblem(error.message);
    return false;
  } finally {
    count(-1);
  }
}
