import { botTurn } from '../src/engine/bots/bots.js';
import { committedSource } from '../src/engine/chance/committed-dice.js';
import { seededDice } from '../src/engine/chance/dice.js';
import type { Game } from '../src/engine/game.js';
import { orderText } from '../src/engine/verb.js';
import type { Message } from '../src/practice/stand-in/messages.js';
import { controlsOf, type User } from '../src/practice/stand-in/user.js';
import { seatById } from '../src/tables/seats/queries.js';
import { tableIn } from '../src/tables/storage/loading.js';
import { must } from '../src/util/result.js';
import type { Rig } from './rig.js';

const MOST_PLAYERS = 3;

export interface Turn {
  readonly channel: string;
  readonly user: User;
  readonly orders: string;
}

function boardsIn({ discord }: Rig, channel: string): Message[] {
  return discord.messagesIn(channel).filter(({ attachments }) => attachments.length > 0);
}

/** Starts a game among people in a new channel, and gives the channel's id. */
export async function startTable(rig: Rig, game: Game, options?: string): Promise<string> {
  const { id: channel } = rig.discord.addChannel(game.id);
  const [host, ...others] = rig.users.slice(0, Math.min(game.players.most, MOST_PLAYERS)) as [User, ...User[]];
  await host.slash('game new', { game: game.id, ...(options && { options }) }, { channel });
  for (const user of others) await user.slash('game join', {}, { channel });
  await host.slash('game start', {}, { channel });
  await rig.discord.waitFor(() => boardsIn(rig, channel).length > 0);
  return channel;
}

/**
 * The awaited player's whole turn as the normal bot would play it, or nothing once the game is over. It looks ahead at
 * the dice, so that all of the turn goes in one interaction and is timed.
 */
export async function nextTurn(rig: Rig, channel: string): Promise<Turn | undefined> {
  const { table, game, state } = await tableIn(rig.services, channel);
  const [wait] = table.waits;
  if (!wait) return undefined;
  const { seat, bot, players } = seatById(table, wait.seat);
  if (bot) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    return nextTurn(rig, channel);
  }
  const around = { chance: committedSource(table.secret, table.counts.rolls, []) };
  const played = botTurn(game, state, { seat, level: 'normal', dice: seededDice(table.turn) }, around);
  const orders = Array.from(played, ({ order }) => orderText(order)).join('; ');
  return { channel, orders, user: must(rig.users.find(({ id }) => id === players[0])) };
}

/** From sending the orders until the stand-in has the board. */
export async function playTurn(
  rig: Rig,
  { channel, user, orders }: Turn,
): Promise<{ ms: number; acknowledgedInMs: number; bytes: number }> {
  const before = boardsIn(rig, channel).length;
  const start = performance.now();
  const posted = rig.discord
    .waitFor(() => boardsIn(rig, channel)[before])
    .then((post) => ({ post, ms: performance.now() - start }));
  const { acknowledgedInMs, ...first } = await user.slash('do', { orders }, { channel });
  let panel = must(first.message);
  while (
    controlsOf(panel).some((control) => 'label' in control && /^(Do it|End turn anyway)$/.test(control.label ?? ''))
  ) {
    panel = must((await user.click(panel, /^(Do it|End turn anyway)$/)).message);
  }
  if (/was refused|A line can hold/.test(panel.content)) throw new Error(`${orders}: ${panel.content}`);
  const { post, ms } = await posted;
  return { ms, acknowledgedInMs, bytes: must(post.attachments[0]).size };
}

/** The turns of one game after another, without end. */
export async function* endlessTurns(rig: Rig, game: Game): AsyncGenerator<Turn, never> {
  for (;;) {
    const channel = await startTable(rig, game);
    for (let turn = await nextTurn(rig, channel); turn; turn = await nextTurn(rig, channel)) yield turn;
  }
}
