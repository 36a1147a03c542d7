// Playing through the stand-in, in ways that both builds understand.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Values } from '../src/practice/stand-in/command-data.js';
import type { Message } from '../src/practice/stand-in/messages.js';
import type { Guild } from '../src/practice/stand-in/places.js';
import { controlsOf, type User } from '../src/practice/stand-in/user.js';
import type { TableRow } from '../src/store/tables.js';
import type { OpenTable } from '../src/tables/table.js';
import { must } from '../src/util/result.js';
import type { Rig } from './rig.js';

const MOST_PLAYERS = 3;
const CONFIRM = /^(Do it|End turn anyway)$/;

export interface Turn {
  readonly channel: string;
  readonly user: User;
  readonly orders: string;
}

export interface PlayedTurn {
  /** From sending the orders until the stand-in has the board. */
  readonly ms: number;
  readonly acknowledgedInMs: number;
  /** The private answers, and last the board's post. */
  readonly messages: readonly Message[];
}

function boardsIn({ discord }: Rig, channel: string): Message[] {
  return discord.messagesIn(channel).filter(({ attachments }) => attachments.length > 0);
}

export function hasButton(message: Message, label: RegExp): boolean {
  return controlsOf(message).some(
    (control) => 'label' in control && !control.disabled && label.test(control.label ?? ''),
  );
}

export async function tableIn({ db, build }: Rig, channelId: string): Promise<OpenTable> {
  // The only columns that both builds need.
  const select = { document: true, openChannelId: true };
  return build.openTable((await db.gameTable.findFirstOrThrow({ where: { channelId }, select })) as TableRow);
}

/** In a new channel, whose id it gives. The rules are the original ones, which were 0.2.0's default. */
export async function openLobby(rig: Rig, game: string, values: Values = {}, guild?: Guild): Promise<string> {
  const { id: channel } = rig.discord.addChannel(game, guild);
  const { message } = await rig.users[0].slash('game new', { game, preset: 'original', ...values }, { channel });
  if (!/lobby is open/.test(must(message).content)) throw new Error(`${game}: ${message?.content}`);
  return channel;
}

export async function startGame(rig: Rig, channel: string): Promise<void> {
  const { message } = await rig.users[0].slash('game start', {}, { channel });
  if (!/has started/.test(must(message).content)) throw new Error(message?.content);
  await rig.discord.waitFor(() => boardsIn(rig, channel).some(({ content }) => content.includes('The game begins')));
}

/** Starts a game among people, and gives its channel's id. */
export async function startTable(rig: Rig, game: string, values?: Values, guild?: Guild): Promise<string> {
  const channel = await openLobby(rig, game, values, guild);
  const { players } = must(rig.build.games.find(({ id }) => id === game));
  for (const user of rig.users.slice(1, Math.min(players.most, MOST_PLAYERS)))
    await user.slash('game join', {}, { channel });
  await startGame(rig, channel);
  return channel;
}

/** A lobby with a bot on each of its first three seats. */
export async function lobbyOfBots(rig: Rig, game: string, level = 'normal'): Promise<string> {
  const channel = await openLobby(rig, game, { seat: 'none' });
  for (const { seat } of (await tableIn(rig, channel)).table.seats.slice(0, MOST_PLAYERS))
    await rig.users[0].slash('game bot', { seat, level }, { channel });
  return channel;
}

/** The person who is awaited once the bots have played, or nobody once the game is over. */
export async function awaitedIn(
  rig: Rig,
  channel: string,
): Promise<(OpenTable & { user: User; seat: string }) | undefined> {
  for (; ; await sleep(50)) {
    const { table, game, state } = await tableIn(rig, channel);
    const seats = table.waits.map(({ seat }) => must(table.seats.find((each) => each.seat === seat)));
    if (seats.some(({ bot }) => bot)) continue;
    const [first] = seats;
    const user = rig.users.find(({ id }) => id === first?.players[0]);
    return first && { table, game, state, seat: first.seat, user: must(user) };
  }
}

/**
 * The awaited player's whole turn as the build's normal bot would play it. It looks ahead at the dice, so that all of
 * the turn goes in one line.
 */
export async function nextTurn(rig: Rig, channel: string): Promise<Turn | undefined> {
  const awaited = await awaitedIn(rig, channel);
  if (!awaited) return undefined;
  const { table, game, state, seat, user } = awaited;
  const { botTurn, committedSource, seededDice, orderText } = rig.build;
  const inputs = { chance: committedSource(table.secret, table.counts.rolls, []) };
  const played = botTurn(game, state, { seat, level: 'normal', dice: seededDice(table.turn) }, inputs);
  return { channel, user, orders: Array.from(played, ({ order }) => orderText(order)).join('; ') };
}

/** Gives the orders with `/do`, and says yes to each question. */
export async function playTurn(rig: Rig, { channel, user, orders }: Turn): Promise<PlayedTurn> {
  const before = boardsIn(rig, channel).length;
  const start = performance.now();
  const { acknowledgedInMs, message } = await user.slash('do', { orders }, { channel });
  let panel = must(message);
  const panels = [panel];
  while (hasButton(panel, CONFIRM)) panels.push((panel = must((await user.click(panel, CONFIRM)).message)));
  if (/was refused|A line can hold|went wrong/.test(panel.content)) throw new Error(`${orders}: ${panel.content}`);
  const post = await rig.discord.waitFor(() => boardsIn(rig, channel)[before]);
  return { ms: performance.now() - start, acknowledgedInMs, messages: [...panels, post] };
}

/** Ends the awaited player's turn with no other order. */
export async function pass(rig: Rig, channel: string): Promise<PlayedTurn> {
  return playTurn(rig, { channel, orders: 'end', user: must(await awaitedIn(rig, channel)).user });
}

/** The turns of one game after another, without end. */
export async function* endlessTurns(rig: Rig, game: string): AsyncGenerator<Turn, never> {
  for (;;) {
    const channel = await startTable(rig, game);
    for (let turn = await nextTurn(rig, channel); turn; turn = await nextTurn(rig, channel)) yield turn;
  }
}
