import { byId } from '../../browser/dom.js';
import { messageNode } from './message.js';
import { currentView } from './session.js';

const dismissed = new Set<string>();
/** Each message's node by its id, with the JSON that it was drawn from. */
let drawn = new Map<string, { source: string; node: HTMLElement }>();

/** Redraws only what has changed, so that pictures do not flicker and the keyboard keeps its place. */
export function drawMessages(): void {
  const { messages, playerId } = currentView();
  const list = byId('messages');
  const before = drawn;
  const focused = [...before].find(([, { node }]) => node.contains(document.activeElement))?.[0];
  drawn = new Map();
  for (const message of messages.filter(({ id }) => !dismissed.has(id))) {
    const source = JSON.stringify([playerId, message]);
    const dismiss = (): void => {
      dismissed.add(message.id);
      drawMessages();
    };
    const old = before.get(message.id);
    drawn.set(message.id, old?.source === source ? old : { source, node: messageNode(message, dismiss) });
  }
  for (const [id, { node }] of before) if (drawn.get(id)?.node !== node) node.remove();
  [...drawn.values()].forEach(({ node }, index) => {
    if (list.children[index] !== node) list.insertBefore(node, list.children[index] ?? null);
  });
  if (focused && document.activeElement === document.body) drawn.get(focused)?.node.focus({ preventScroll: true });
}
