import { expect, onTestFinished, vi } from 'vitest';
import { isIn } from '../../src/commands/panel/picker/areas.js';
import { choicesIn } from '../../src/commands/panel/pieces.js';
import { wordsOfId } from '../../src/discord/interactions/control-ids.js';
import { draftOrders } from '../../src/engine/bots/bots.js';
import { pieceIn } from '../../src/engine/orders/choices.js';
import { verbOf } from '../../src/engine/orders/legality.js';
import { positionOf } from '../../src/engine/position.js';
import { type Order, orderText, type Position } from '../../src/engine/verb.js';
import type { Answer } from '../../src/practice/stand-in/interaction.js';
import type { Message } from '../../src/practice/stand-in/messages.js';
import { controlsOf, type User } from '../../src/practice/stand-in/user.js';
import * as pictures from '../../src/render/picture.js';
import { ownSeat } from '../../src/tables/seats/queries.js';
import type { OpenTable } from '../../src/tables/table.js';
import { leastBy, sum } from '../../src/util/lists.js';
import { isBoardPost, labelsOf, type Shamble } from './shamble.js';

const MOST_STEPS = 40;
const MOST_ORDERS_A_TURN = 200;

/** Decides what the player wants to order next. By default that is what the seat's normal bot would do. */
export type Wish = (open: OpenTable, at: Position, seed: number) => readonly Order[];
const likeTheBot: Wish = ({ game }, at, seed) => draftOrders(game, at, 'normal', seed);

/** A button or a menu item, with the control and the words after its stamp. A menu costs two taps. */
export interface Tap {
  name: string;
  words: string[];
  cost: number;
  label?: string;
  tap(): Promise<Answer>;
}

/** How one order, or one shortcut's orders, were given: each panel, and what was tapped on it. */
export interface Trail {
  order: Order;
  open: OpenTable;
  at: Position;
  steps: { panel: Message; tap: Tap }[];
}

export async function tapsOn(shamble: Shamble, user: User, panel: Message): Promise<Tap[]> {
  const taps: Tap[] = [];
  for (const control of controlsOf(panel).filter(({ disabled }) => !disabled)) {
    const id = control.custom_id!;
    const [name = '', , , ...args] = (await wordsOfId(shamble.services, id)).filter((word) => word[0] !== '@');
    const words = ['accept', 'confirm', 'agree'].includes(name) ? args.slice(1) : args;
    if (!('options' in control))
      taps.push({ name, words, cost: 1, label: control.label, tap: () => user.click(panel, id) });
    else if (control.max_values === 1) {
      for (const { value } of control.options) {
        const tap = () => user.select(panel, value, { menu: id });
        taps.push({ name, words: [...words, ...value.split(' ')], cost: 2, tap });
      }
    }
  }
  return taps;
}

/** The tap that brings the wanted orders closest, as a person who knows what they want would find it. */
function bestTap(taps: Tap[], { game }: OpenTable, at: Position, wanted: readonly Order[]) {
  const order = wanted[0]!;
  const verb = verbOf(game, order);
  const target = [order.verb, ...order.words];
  const line = `${wanted.map(orderText).join('; ')};`;
  const piece = pieceIn(at, verb, order.words);
  const begins = (words: string[]) => words.every((word, index) => word === target[index]);
  const holds = (area: string, index: number) => {
    const [from = '', to = ''] = area.split(':');
    const square = choicesIn(at, verb, order.words)[index]?.at;
    return !!square && isIn({ from, to }, square);
  };
  const worth = ({ name, words, label = '', cost }: Tap) => {
    const [first = '', ...rest] = words;
    if (['Back', 'Elsewhere', 'Take one off', 'Several…'].includes(label)) return 0;
    if (name === 'confirm' || name === 'agree')
      return label !== 'Go ahead' || words.join(' ') === target.join(' ') ? 1000 : 0;
    if (name === 'give' || name === 'accept') return line.startsWith(`${words.join(' ')};`) ? 100 + words.length : 0;
    if (name === 'step' || name === 'ask') return begins(words) ? words.length - cost / 100 : 0;
    if (name === 'aim') return begins(rest) && holds(first, rest.length - 1) ? rest.length + 0.4 : 0;
    if (name === 'other')
      return !game.advice.mainVerbs(at).includes(verb.name) && (!piece || piece === first) ? 0.9 + Number(!!piece) : 0;
    if (name === 'piece') return first === piece ? 1.5 - cost / 100 : 0;
    return name === 'pieces' && piece ? (first ? Number(holds(first, 0)) * 1.4 : 1.2) : 0;
  };
  const best = leastBy(taps, (tap) => -worth(tap));
  return best && worth(best) > 0 ? best : undefined;
}

/** Taps from a home screen on until the first of the wanted orders has been given, without Suggest or Type. */
export async function giveByButtons(shamble: Shamble, user: User, home: Message, wanted: readonly Order[]) {
  const open = await shamble.table(user.channel.id);
  const { seat, counter } = ownSeat(open.table, user.id);
  const trail: Trail = { order: wanted[0]!, open, at: positionOf(open.game, open.state, seat), steps: [] };
  let panel = home;
  while (ownSeat((await shamble.table(user.channel.id)).table, user.id).counter === counter) {
    const tap = bestTap(await tapsOn(shamble, user, panel), open, trail.at, wanted);
    if (!tap || trail.steps.length > MOST_STEPS) {
      const tapped = trail.steps.map(({ tap }) => `${tap.name} ${tap.words.join(' ')}`).join(', ');
      throw new Error(
        `No tap leads to "${orderText(trail.order)}" after [${tapped}] from:\n${panel.content}\n${labelsOf(panel).join(' | ')}`,
      );
    }
    trail.steps.push({ panel, tap });
    panel = (await tap.tap()).message!;
  }
  return { panel, trail };
}

export const tapsIn = (steps: Trail['steps']) => sum(steps.map(({ tap }) => tap.cost));

/** Plays a turn from Take turn on, and gives how each order was reached. */
export async function playTurnByButtons(shamble: Shamble, user: User, wish: Wish = likeTheBot) {
  const channel = user.channel.id;
  let panel = (await user.click(shamble.boards(channel).at(-1), 'Take turn')).message!;
  const trails: Trail[] = [];
  const { turn } = (await shamble.table(channel)).table;
  for (let open = await shamble.table(channel); open.table.turn === turn; open = await shamble.table(channel)) {
    const { seat, counter } = ownSeat(open.table, user.id);
    const given = await giveByButtons(
      shamble,
      user,
      panel,
      wish(open, positionOf(open.game, open.state, seat), counter),
    );
    panel = given.panel;
    if (trails.push(given.trail) > MOST_ORDERS_A_TURN) throw new Error('The turn did not end');
  }
  await shamble.settle();
  return trails;
}

/** Plays the channel's game to its end. Checks that each turn made one board post, and gives each seat's taps. */
export async function playByButtons(
  shamble: Shamble,
  {
    wish = likeTheBot,
    afterTurn,
    channel,
  }: { wish?: Wish; channel?: string; afterTurn?: (turns: number, trails: Trail[]) => unknown } = {},
) {
  const taps: Record<string, number[]> = {};
  let turns = 0;
  for (let user = await shamble.awaited(channel); user; user = await shamble.awaited(channel)) {
    const before = await shamble.table(channel);
    const posted = shamble.boards(channel).length;
    const trails = await playTurnByButtons(shamble, user, wish);
    (taps[ownSeat(before.table, user.id).seat] ??= []).push(1 + tapsIn(trails.flatMap(({ steps }) => steps)));
    const posts = shamble.boards(channel).slice(posted);
    if (before.table.seats.every(({ bot }) => !bot)) expect(posts).toHaveLength(1);
    expect(posts.filter(isBoardPost).at(0)?.attachments[0]?.description).toBeTruthy();
    await afterTurn?.(++turns, trails);
  }
  expect((await shamble.table(channel)).table.phase).toBe('finished');
  return taps;
}

/** For a test that taps a lot. Pictures are left blank, since drawing takes most of the time; gives the scenes asked for. */
export function withoutDrawing() {
  const drawing = vi.spyOn(pictures, 'drawBoard').mockReturnValue(Buffer.alloc(32));
  onTestFinished(() => drawing.mockRestore());
  return { lastAim: () => drawing.mock.calls.findLast(([{ aim }]) => aim)![0].aim! };
}
