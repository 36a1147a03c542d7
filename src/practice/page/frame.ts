import { button, byId, type Child, el } from '../../browser/dom.js';
import type { Channel, Command, Player } from './protocol.js';
import { currentView, goTo, requestCommand } from './session.js';

const SIGNS = { text: '#', thread: '↳', dm: '@' };
const FIRST_COMMANDS = ['help', 'game new'];

const badge = (pings: number): Child => pings > 0 && el('span.badge', { ariaHidden: 'true' }, String(pings));
const withPings = (name: string, pings: number): string => (pings > 0 ? `${name}, ${pings} unread` : name);

function channelNode({ id, name, kind, pings }: Channel): HTMLElement {
  const onclick = (): void => {
    byId('sidebar').togglePopover(false);
    void goTo({ channel: id });
  };
  const current = id === currentView().channelId;
  const properties = { value: id, ariaCurrent: String(current), ariaLabel: withPings(name, pings), onclick };
  return button(kind, properties, el('i', {}, SIGNS[kind]), el('span', {}, name), badge(pings));
}

function playerNode({ id, name, pings }: Player, index: number): HTMLElement {
  const onclick = (): Promise<void> => goTo({ player: id });
  const properties = { ariaPressed: String(id === currentView().playerId), ariaLabel: withPings(name, pings), onclick };
  return button('', properties, el('i', {}, String(index + 1)), el('span.name', {}, name), badge(pings));
}

function welcome({ kind, name }: Channel): HTMLElement[] {
  if (kind === 'thread') return [el('h2', {}, name), el('p', {}, 'A thread of the practice table.')];
  if (kind === 'dm') return [el('h2', {}, name), el('p', {}, 'Your direct messages with the bot.')];
  const offers = FIRST_COMMANDS.flatMap((wanted) => currentView().commands.filter((it) => it.name === wanted));
  const offerNode = (command: Command): HTMLElement =>
    button(
      'offer',
      { onclick: () => requestCommand(command.name, { run: true }) },
      el('b', {}, `/${command.name}`),
      command.description,
    );
  return [
    el('h2', {}, 'Welcome to the practice table'),
    el(
      'p',
      {},
      'This is the real bot, with this page standing in for Discord. Type / to see its commands, or start here.',
    ),
    el('div.offers', {}, offers.map(offerNode)),
    el('p', {}, 'You can be all four players: switch at the top, where a red number shows who has been pinged.'),
    el('small', {}, 'After a restart, each game is back in its channel or thread, with its last board.'),
  ];
}

/** Leaves alone what has not changed, which may be under the pointer or have the focus. */
function fill(id: string, nodes: HTMLElement[]): void {
  const parent = byId(id);
  const old = parent.children;
  if (nodes.length === old.length && nodes.every((node, index) => node.isEqualNode(old.item(index)))) return;
  const focused = [...old].findIndex((node) => node === document.activeElement);
  parent.replaceChildren(...nodes);
  nodes[focused]?.focus();
}

/** Everything around the messages. */
export function drawFrame(): void {
  const { channels, channelId, players } = currentView();
  const channel = channels.find(({ id }) => id === channelId);
  if (!channel) throw new Error('The view lacks its own channel.');
  const pings = channels.reduce((total, it) => total + it.pings, 0);
  const heading = (text: string): HTMLElement => el('h2', {}, text);
  const listed = (isDm: boolean): HTMLElement[] =>
    channels.filter(({ kind }) => (kind === 'dm') === isDm).map(channelNode);
  fill('channels', [heading('Channels'), ...listed(false), heading('Direct messages'), ...listed(true)]);
  fill('players', [el('small', { ariaHidden: 'true' }, 'Play as'), ...players.map(playerNode)]);
  fill('welcome', welcome(channel));
  fill('open-sidebar', [el('span', {}, '☰', badge(pings))]);
  byId('channel-name').textContent = `${SIGNS[channel.kind]} ${channel.name}`;
}
