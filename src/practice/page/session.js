import { byId } from './dom.js';

/** Where this tab is (kept in the address, so that a reload returns there) and the server's last view of it. */
export const session = { place: Object.fromEntries(new URLSearchParams(location.hash.slice(1))), view: undefined };

/** Tells of each new `view`, and of a `command` that a message or the welcome asks for. */
export const events = new EventTarget();

export const askFor = (name, { run = false } = {}) =>
  events.dispatchEvent(new CustomEvent('command', { detail: { name, run } }));

export function showProblem(text = '') {
  Object.assign(byId('problem'), { textContent: text, hidden: !text });
}

async function ask(path, options) {
  const response = await fetch(`${path}?${new URLSearchParams(session.place)}`, options).catch(() => {
    throw new Error('The practice table is not running. Start it again with npm start.');
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

let refreshing = Promise.resolve();

/** One at a time, so that an old view never replaces a newer one. */
export function refresh() {
  refreshing = refreshing.then(async () => {
    const { place } = session;
    // The banner tells of a lost connection.
    const view = await ask('view').catch(() => undefined);
    if (!view || place !== session.place) return;
    session.view = view;
    events.dispatchEvent(new Event('view'));
  });
  return refreshing;
}

export async function goTo(changes) {
  session.place = { ...session.place, ...changes };
  history.replaceState(null, '', `#${new URLSearchParams(session.place)}`);
  showProblem();
  await refresh();
  byId('scroller').scrollTop = 0;
}

/** Resolves with the bot's answer. `files` is keyed by option name. */
export function send(act, files = {}) {
  const body = new FormData();
  body.append('payload_json', JSON.stringify({ channel: session.view.channelId, ...act }));
  for (const [name, file] of Object.entries(files)) body.append(`files[${name}]`, file);
  return ask('act', { method: 'POST', body });
}
