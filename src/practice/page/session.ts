import { byId } from '../../browser/dom.js';
import type { Action, Answer, Failure, View } from './protocol.js';

/** The ids of the player and channel that this tab shows. Kept in the address, so that a reload returns there. */
let place: Record<string, string> = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
let latestView: View | undefined;

/** The server's last view of this tab's place. Nothing is drawn, or can be done, before the first has come. */
export function currentView(): View {
  if (!latestView) throw new Error('The page has not loaded yet.');
  return latestView;
}

/** A command that a message or the welcome asks for: to `run` at once, or else to fill in. */
interface CommandRequest {
  name: string;
  run: boolean;
}

const events = new EventTarget();

export function onView(listener: () => void, options?: AddEventListenerOptions): void {
  events.addEventListener('view', listener, options);
}

export function onCommandRequest(listener: (request: CommandRequest) => void): void {
  events.addEventListener('command', (event) => listener((event as CustomEvent<CommandRequest>).detail));
}

export function requestCommand(name: string, { run = false } = {}): void {
  events.dispatchEvent(new CustomEvent<CommandRequest>('command', { detail: { name, run } }));
}

export function showProblem(text = ''): void {
  Object.assign(byId('problem'), { textContent: text, hidden: !text });
}

async function ask<T>(path: string, options?: RequestInit): Promise<T> {
  const response = await fetch(`${path}?${new URLSearchParams(place)}`, options).catch(() => {
    throw new Error('The practice table is not running. Start it again with npm start.');
  });
  const answer: unknown = await response.json();
  if (!response.ok) throw new Error((answer as Failure).message);
  return answer as T;
}

let refreshing = Promise.resolve();

/** One at a time, so that an old view never replaces a newer one. */
export function refresh(): Promise<void> {
  refreshing = refreshing.then(async () => {
    const askedFor = place;
    // A failure is ignored here, since main.ts shows a banner when the connection is lost.
    const view = await ask<View>('view').catch(() => undefined);
    if (!view || askedFor !== place) return;
    latestView = view;
    events.dispatchEvent(new Event('view'));
  });
  return refreshing;
}

export async function goTo(changes: { player: string } | { channel: string }): Promise<void> {
  place = { ...place, ...changes };
  history.replaceState(null, '', `#${new URLSearchParams(place)}`);
  showProblem();
  await refresh();
  byId('scroller').scrollTop = 0;
}

/** Resolves with the bot's answer. `files` is keyed by option name. */
export function send(action: Action, files: Record<string, File> = {}): Promise<Answer> {
  const body = new FormData();
  body.append('payload_json', JSON.stringify({ channel: currentView().channelId, ...action }));
  for (const [name, file] of Object.entries(files)) body.append(`files[${name}]`, file);
  return ask('act', { method: 'POST', body });
}
