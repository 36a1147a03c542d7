import { byId } from '../../browser/dom.js';
import { startComposer } from './composer.js';
import { drawFrame } from './frame.js';
import { drawMessages } from './message-list.js';
import { currentView, onView, refresh } from './session.js';

function showOffline(text: string): void {
  Object.assign(byId('offline'), { textContent: text, hidden: !text });
}

onView(startComposer, { once: true });
onView(() => {
  showOffline(currentView().bot.online ? '' : 'Waiting for the bot to connect…');
  drawFrame();
  drawMessages();
});

const changes = new EventSource('changes');
changes.onmessage = refresh;
changes.onerror = () => showOffline('The practice table has stopped. Start it again with npm start.');
