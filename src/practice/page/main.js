import { startComposer } from './composer.js';
import { byId } from './dom.js';
import { drawFrame } from './frame.js';
import { drawMessages } from './message-list.js';
import { events, refresh, session } from './session.js';

function showOffline(text) {
  Object.assign(byId('offline'), { textContent: text, hidden: !text });
}

events.addEventListener('view', startComposer, { once: true });
events.addEventListener('view', () => {
  showOffline(session.view.bot.online ? '' : 'Waiting for the bot to connect…');
  drawFrame();
  drawMessages();
});

const changes = new EventSource('changes');
changes.onmessage = refresh;
changes.onerror = () => showOffline('The practice table has stopped. Start it again with npm start.');
