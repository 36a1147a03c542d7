// Putting together orders for a teammate, word by word, and playing those that a teammate has proposed.

import type { Aim } from '../../engine/aim.js';
import { isAvailable, isWhole, nextStep, offerAfter, type Step } from '../../engine/orders/choices.js';
import { legalStart } from '../../engine/orders/legality.js';
import { verbNamed } from '../../engine/orders/notation.js';
import { lineOf, type Order, orderText, type Position, takesPiece } from '../../engine/verb.js';
import {
  type CheckedTip,
  checkTip,
  Declined,
  decline,
  giveTip,
  LONGEST_LINE,
  loadTable,
  orDecline,
  ordersIn,
  ownSeat,
  phrase,
  publicPosition,
  seatInTeam,
  seatNamed,
  seatWithHolder,
  teammateToPlay,
} from '../../tables/index.js';
import type { Request } from '../command.js';
import { control, type IdArgument, integer, optional, picked, remainingText, word } from '../control.js';
import { bold, code, lines, markup, small } from '../format/markup.js';
import { onlyOnce } from '../once.js';
import { contextOf, type PanelContext } from '../panel/context.js';
import { digests } from '../panel/controls.js';
import { give, orCurrentPanel } from '../panel/give.js';
import { isSquareChoice, targetsOf } from '../panel/picker/labels.js';
import { spotsIn } from '../panel/pieces.js';
import { panelOf } from '../panel/screen.js';
import { aimOf, consequencesOf } from '../panel/screens/confirm.js';
import { orderItem } from '../panel/screens/orders.js';
import { type Button, inGroupsOf, MENU_SIZE, type MenuItem, type Reply, type Row } from '../reply.js';

const MOST_MENUS = 3;
const FOR_SEAT = { tableId: word, seat: word };

/** Whole orders, each followed by a semicolon, and then the start of the next. What is picked in a menu extends that. */
const sketch: IdArgument<{ readonly orders: readonly Order[]; readonly start?: Order }> = {
  read(words) {
    const parts = words.splice(0).join(' ').split(';');
    const [start, ...orders] = parts.toReversed().map((part) => {
      const [verb, ...rest] = part.split(' ').filter(Boolean);
      return verb === undefined ? undefined : { verb, words: rest };
    });
    return { orders: orders.filter((order) => order !== undefined).toReversed(), start };
  },
  write: ({ orders, start }) => [
    ...orders.map((order) => `${orderText(order)};`),
    ...(start ? [orderText(start)] : []),
  ],
};

/** Each verb, with each piece that can use it. */
function openingItems({ game }: PanelContext, position: Position): MenuItem[] {
  const verbs = game.verbs.filter((verb) => isAvailable(position, verb));
  return verbs.flatMap((verb) => {
    const pieces = takesPiece(verb) ? offerAfter(position, verb, []).choices.map(({ value }) => [value]) : [[]];
    return pieces.map((words) => {
      const { label, start, detail } = orderItem(position, verb, words, 0);
      return { label, value: orderText(start), detail };
    });
  });
}

/** The orders so far, with the piece of the one that is begun and the squares that can come next. */
function aimOfTip(context: PanelContext, { foreseen }: CheckedTip, step?: Step): Aim {
  const aim = aimOf(context, foreseen);
  if (!step) return aim;
  const squares = step.offer.choices.filter(isSquareChoice);
  return {
    ...aim,
    // Where the picture has it, which is before any of the orders.
    selected: spotsIn(context.position, step.verb, step.words.slice(0, 1)).piece,
    legal: squares.map(({ value }) => value),
    targets: targetsOf(squares.map((choice) => ({ choice, tag: choice.value }))),
  };
}

/** `step` is the order that is being put together, if one is begun. */
function tipScreen({ actor }: Request, context: PanelContext, tip: CheckedTip, step?: Step): Reply {
  const { game, seat, table } = context;
  const { orders, foreseen, position } = tip;
  const target = { tableId: table.id, seat: seat.seat };
  const start = step && { verb: step.verb.name, words: step.words };
  const items = step
    ? step.offer.choices.map(({ value, label = value, detail }) => ({ label, value, detail }))
    : position
      ? openingItems(context, position)
      : [];
  const prompt = step?.offer.argument?.prompt ?? (orders.length > 0 ? 'And then…' : 'Pick an order');
  const menus = inGroupsOf(MENU_SIZE, items)
    .slice(0, MOST_MENUS)
    .map(
      (group, copy): Row => ({
        prompt,
        items: group,
        action: { control: 'sketch', ...target, sketch: { orders, start }, copy },
      }),
    );
  const line = lineOf(orders);
  const back: Button =
    start || orders.length > 0
      ? {
          label: 'Back',
          action: { control: 'sketch', ...target, sketch: { orders: start ? orders : orders.slice(0, -1) } },
        }
      : { label: 'Back', action: { control: 'team', tableId: table.id } };
  const next: (Button | false)[] = [
    start
      ? step.offer.complete && {
          label: 'That’s all',
          action: { control: 'sketch', ...target, sketch: { orders: [...orders, start] } },
        }
      : orders.length > 0 && {
          label: 'Propose',
          action: { control: 'propose', ...target, drawnBy: actor.requestId, line },
          style: 'success',
        },
  ];
  const type: Button = { label: 'Type', action: { control: 'type-tip', ...target, line: line || undefined } };
  return panelOf(context, {
    text: `Orders to propose to ${markup(seatWithHolder(seat))}, who can play them with one tap.`,
    aim: aimOfTip(context, tip, step),
    prompt: lines(
      orders.length > 0 && code(line),
      consequencesOf(game, foreseen),
      start && `${code(orderText(start))} ${bold(prompt)}`,
      !position && small('What follows depends on the dice, or on others. You can still type more.'),
    ),
    rows: [...menus, [back, type, ...next.filter((button) => button !== false)]],
  });
}

async function teammateContext({ services, actor }: Request, tableId: string, id: string): Promise<PanelContext> {
  const open = await loadTable(services, tableId);
  const friend = teammateToPlay(open.table, seatInTeam(open, actor.userId), id);
  return { ...contextOf(open, friend), position: publicPosition(open, friend.seat) };
}

const tipControl = control('tip', { tableId: word, seat: picked(word) }).runs(async (request, { tableId, seat }) => {
  const context = await teammateContext(request, tableId, seat);
  return tipScreen(request, context, checkTip(context, seat, []));
});

const sketchControl = control('sketch', { ...FOR_SEAT, sketch }).runs(
  async (request, { tableId, seat, sketch: { orders, start } }) => {
    const context = await teammateContext(request, tableId, seat);
    const tip = checkTip(context, seat, orders);
    if (!start || !tip.position) return tipScreen(request, context, tip);
    const verb = orDecline(verbNamed(context.game.verbs, start.verb));
    const step = nextStep(tip.position, verb, orDecline(legalStart(tip.position, verb, start.words)));
    return isWhole(step)
      ? tipScreen(request, context, checkTip(context, seat, [...orders, { verb: verb.name, words: step.words }]))
      : tipScreen(request, context, tip, step);
  },
);

const typeControl = control('type-tip', { ...FOR_SEAT, line: optional(remainingText) }).opens(
  (_, { line = '', ...target }) => ({
    title: 'Orders to propose',
    action: { control: 'typed-tip', ...target },
    fields: [
      {
        type: 'paragraph',
        name: 'text',
        label: 'One a line, or with ; between them',
        value: line,
        longest: LONGEST_LINE,
      },
    ],
  }),
);

const typedControl = control('typed-tip', FOR_SEAT).runs(async (request, { tableId, seat }, answers) => {
  const context = await teammateContext(request, tableId, seat);
  const line = answers.text('text') ?? '';
  try {
    return tipScreen(request, context, checkTip(context, seat, ordersIn(context, line)));
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    const again: Button = {
      label: 'Correct my orders',
      action: { control: 'type-tip', tableId, seat, line: line.trim().replace(/\s*\n\s*/g, '; ') || undefined },
    };
    return {
      text: markup(error.phrase),
      rows: [[{ label: 'Back', action: { control: 'tip', tableId, seat } }, again]],
    };
  }
});

const proposeControl = control('propose', { ...FOR_SEAT, drawnBy: word, line: remainingText }).runs(
  async (request, { tableId, seat, drawnBy, line }) => {
    await onlyOnce(request, drawnBy, ({ services, actor }) => giveTip(services, tableId, actor, seat, line));
    return {
      text: 'Proposed. It is posted in the channel, and waits on their panel.',
      rows: [[{ label: 'Back', action: { control: 'turn', tableId } }]],
    };
  },
);

/** On a post, so anybody can press it. */
const playControl = control('play-tip', { ...FOR_SEAT, counter: integer, digests, line: remainingText }).runs(
  async (request, { tableId, seat, counter, digests, line }) => {
    const loaded = await loadTable(request.services, tableId);
    const meant = seatNamed(loaded.table, seat);
    if (ownSeat(loaded.table, request.actor.userId) !== meant)
      decline(phrase`Those orders are for ${seatWithHolder(meant)} to play.`);
    return orCurrentPanel(request, loaded, () => give(request, loaded, line, { counter, digests, asks: 'always' }));
  },
);

export const tipControls = [tipControl, sketchControl, typeControl, typedControl, proposeControl, playControl] as const;
