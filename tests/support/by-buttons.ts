import { expect } from 'vitest';
import { wordsOfId } from '../../src/discord/interactions/control-ids.js';
import { columnName, pointOf } from '../../src/engine/board/grid.js';
import { draftOrders } from '../../src/engine/bots/bots.js';
import type { Awaited } from '../../src/engine/game.js';
import { candidatesAfter, pieceIn } from '../../src/engine/orders/choices.js';
import { verbOf } from '../../src/engine/orders/legality.js';
import { positionOf } from '../../src/engine/position.js';
import { type Order, orderText, type Position } from '../../src/engine/verb.js';
import type { Message } from '../../src/practice/stand-in/messages.js';
import { controlsOf, type User } from '../../src/practice/stand-in/user.js';
import { ownSeat } from '../../src/tables/seats/queries.js';
import type { OpenTable } from '../../src/tables/table.js';
import { leastBy } from '../../src/util/lists.js';
import { isBoardPost, type Shamble } from './shamble.js';

const MOST_TAPS = 400;

/** Decides what the player wants to order next. By default that is what the seat's normal bot would do. */
export type Wish = (open: OpenTable, at: Position, seed: number) => readonly Order[];
const likeTheBot: Wish = ({ game }, at, seed) => draftOrders(game, at, 'normal', seed);

/** Each button and menu item of a panel, with the control and words that it stands for. */
async function tapsOn(shamble: Shamble, user: User, panel: Message) {
  const taps = [];
  for (const control of controlsOf(panel).filter(({ disabled }) => !disabled)) {
    const id = control.custom_id!;
    const [name, , , ...args] = await wordsOfId(shamble.services, id);
    const words = name === 'accept' || name === 'confirm' ? args.slice(1) : args;
    if ('options' in control) {
      for (const { value } of control.options.filter((option) => !option.default)) {
        taps.push({
          name,
          words: [...words, ...value.split(' ')],
          cost: 2,
          tap: () => user.select(panel, value, { menu: id }),
        });
      }
    } else taps.push({ name, words, cost: 1, label: control.label, tap: () => user.click(panel, id) });
  }
  return taps;
}

/** The tap that brings the wanted orders closest, as a person who knows what they want would find it. */
function bestTap(
  taps: Awaited<ReturnType<typeof tapsOn>>,
  { game }: OpenTable,
  at: Position,
  wanted: readonly Order[],
) {
  const order = wanted[0]!;
  const verb = verbOf(game, order);
  const target = [order.verb, ...order.words];
  const line = `${wanted.map(orderText).join('; ')};`;
  const begins = (words: string[]) => words.every((word, index) => word === target[index]);
  const columnAfter = (words: string[]) => {
    const next = [...candidatesAfter(at, verb, words.slice(1))].find(({ value }) => value === target[words.length]);
    return next?.at && columnName(pointOf(next.at).x);
  };
  const worth = ({ name, words, label }: (typeof taps)[number]) => {
    const start = words.slice(0, -1);
    if (name === 'confirm') return label !== 'Go ahead' || words.join(' ') === target.join(' ') ? 1000 : 0;
    if (name === 'give' || name === 'accept') return line.startsWith(`${words.join(' ')};`) ? 100 + words.length : 0;
    if (name === 'piece') return label !== 'Back' && words[0] && words[0] === pieceIn(at, verb, order.words) ? 1.5 : 0;
    if (name === 'step' && begins(words)) return label === 'Take one off' ? 0 : words.length;
    if ((name !== 'step' && name !== 'browse') || !begins(start)) return 0;
    return ['…', '*', columnAfter(start)].includes(words.at(-1)) ? start.length + 0.4 : 0;
  };
  const best = leastBy(taps, (tap) => -worth(tap));
  return best && worth(best) > 0 ? best : taps.find(({ name, words }) => name === 'piece' && words[0] === '…');
}

/** Plays a turn from Take turn on, by buttons and menus, without Suggest or Type. Gives the taps; a menu counts two. */
async function playTurnByButtons(shamble: Shamble, user: User, wish = likeTheBot) {
  const channel = user.channel.id;
  let panel = (await user.click(shamble.boards(channel).at(-1), 'Take turn')).message!;
  let taps = 1;
  const { turn } = (await shamble.table(channel)).table;
  let wanted = { counter: -1, orders: [] as readonly Order[] };
  for (let open = await shamble.table(channel); open.table.turn === turn; open = await shamble.table(channel)) {
    const { seat, counter } = ownSeat(open.table, user.id);
    const at = positionOf(open.game, open.state, seat);
    if (wanted.counter !== counter) wanted = { counter, orders: wish(open, at, counter) };
    const best = bestTap(await tapsOn(shamble, user, panel), open, at, wanted.orders);
    if (!best || taps > MOST_TAPS)
      throw new Error(`No tap leads to "${orderText(wanted.orders[0]!)}" from:\n${JSON.stringify(panel, null, 1)}`);
    panel = (await best.tap()).message!;
    taps += best.cost;
  }
  await shamble.settle();
  return taps;
}

/** Plays the channel's game to its end. Checks that each turn made one board post, and gives each seat's taps. */
export async function playByButtons(
  shamble: Shamble,
  {
    wish = likeTheBot,
    afterTurn,
    channel,
  }: { wish?: Wish; channel?: string; afterTurn?: (turns: number) => unknown } = {},
) {
  const taps: Record<string, number[]> = {};
  let turns = 0;
  for (let user = await shamble.awaited(channel); user; user = await shamble.awaited(channel)) {
    const before = await shamble.table(channel);
    const posted = shamble.boards(channel).length;
    (taps[ownSeat(before.table, user.id).seat] ??= []).push(await playTurnByButtons(shamble, user, wish));
    const posts = shamble.boards(channel).slice(posted);
    if (before.table.seats.every(({ bot }) => !bot)) expect(posts).toHaveLength(1);
    expect(posts.filter(isBoardPost).at(0)?.attachments[0]?.description).toBeTruthy();
    await afterTurn?.(++turns);
  }
  expect((await shamble.table(channel)).table.phase).toBe('finished');
  return taps;
}
