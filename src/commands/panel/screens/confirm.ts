// The screens that show orders before they are given.

import type { Aim } from '../../../engine/aim.js';
import type { Game } from '../../../engine/game.js';
import { choicesAfter, pieceIn } from '../../../engine/orders/choices.js';
import { type Foreseen, foresee } from '../../../engine/orders/foresight.js';
import { verbOf } from '../../../engine/orders/legality.js';
import type { Mark } from '../../../engine/scene.js';
import { argumentAt, END, lineOf, MOVE, type Order, takesPiece } from '../../../engine/verb.js';
import { type Confirmation, type CrossedOrder, decline, paced, planForNow } from '../../../tables/index.js';
import { unique } from '../../../util/lists.js';
import { capitalised, listOf } from '../../../util/words.js';
import type { Action } from '../../control.js';
import { bold, code, lines, mention, plain, small, timestamp } from '../../format/markup.js';
import type { Button } from '../../reply.js';
import { agreeAction, backButton, stepAction } from '../actions.js';
import { foreseeLine, foreseenPlan } from '../ahead.js';
import type { PanelContext } from '../context.js';
import { availableVerbs, spotsIn } from '../pieces.js';
import type { Screen } from '../screen.js';

/** Of a longer line, only the warnings are spelled out. */
const MOST_EXPLAINED = 4;
const MOST_SPELLED = 8;

/** The main verbs that ending the turn would give up. */
function verbsLeft(context: PanelContext): string[] {
  const main = context.game.advice.mainVerbs(context.position);
  return main.filter((name) => availableVerbs(context).some((verb) => verb.name === name && !verb.aside));
}

/** The panel asks where the game says so, and before whatever cannot be undone, but not to end a turn that is used up. */
export function mustAsk(context: PanelContext, foreseen: readonly Foreseen[]): boolean {
  return foreseen.some(
    ({ order, preview, final }) => preview.ask ?? (order.verb === END ? verbsLeft(context).length > 0 : final),
  );
}

/** What the orders would do, a line each, which names its piece if there are several. Warnings are bold. */
export function consequencesOf(game: Game, foreseen: readonly Foreseen[]): string {
  const names = foreseen.map(
    ({ order, position }) => spotsIn(position, verbOf(game, order), order.words).piece[0]?.name,
  );
  const areSeveral = unique(names.filter(Boolean)).length > 1;
  const said = foreseen.flatMap(({ order, preview: { text, ask }, final }, index) => {
    const name = names[index];
    const who = areSeveral && name && !text?.startsWith(`${name} `) ? `${name}: ` : '';
    if (text && ask === 'always') return bold(text);
    if (foreseen.length > MOST_EXPLAINED && !ask) return [];
    const needsWords = order.verb !== END && (final || foreseen.length === 1);
    return text ? plain(who + text) : needsWords ? `${plain(verbOf(game, order).summary)}.` : [];
  });
  return lines(...unique(said));
}

/** An order whose preview draws nothing is drawn from its piece to its target. */
export function marksOf(game: Game, foreseen: readonly Foreseen[]): Mark[] {
  return foreseen.flatMap(({ order, preview, position }): readonly Mark[] => {
    if (preview.marks) return preview.marks;
    const { piece, targets } = spotsIn(position, verbOf(game, order), order.words);
    const [from, to] = [piece[0]?.at, targets[0]?.at];
    if (!from || !to) return [];
    const isAttack = order.verb !== MOVE && game.threats.enemies(position).includes(to);
    return [isAttack ? { kind: 'attack', from, to } : { kind: 'way', squares: [from, to], style: 'planned' }];
  });
}

/** Only pieces that are still where the picture has them are ringed. Of a long line, rings would hide the arrows. */
export function aimOf({ game, position: now }: PanelContext, foreseen: readonly Foreseen[]): Aim {
  const named = foreseen.map(({ order, position }) => spotsIn(position, verbOf(game, order), order.words));
  const isLong = foreseen.length > MOST_EXPLAINED;
  const own = isLong ? [] : game.threats.ownSquares(now);
  return {
    selected: named.flatMap(({ piece }, index) => piece.filter(({ at }) => index === 0 || own.includes(at))),
    targets: isLong ? [] : named.flatMap(({ targets }) => targets.slice(-1)),
    marks: marksOf(game, foreseen),
  };
}

function pieceOf({ game, position }: PanelContext, [first]: readonly Foreseen[]): string | undefined {
  return first && pieceIn(position, verbOf(game, first.order), first.order.words);
}

/** The button that gives orders is red if one of them comes with a warning. */
export function styleOf(foreseen: readonly Pick<Foreseen, 'preview'>[]): 'danger' | 'success' {
  return foreseen.some(({ preview }) => preview.ask === 'always') ? 'danger' : 'success';
}

function doItButton(orders: readonly Order[], foreseen: readonly Pick<Foreseen, 'preview'>[], action: Action): Button {
  return { label: orders[0]?.verb === END ? 'End turn anyway' : 'Do it', action, style: styleOf(foreseen) };
}

/** For an order that ends in a square, which may have taken two taps to reach. */
function elsewhereButtons(context: PanelContext, [only, ...more]: readonly Order[]): Button[] {
  if (!only || more.length > 0) return [];
  const verb = verbOf(context.game, only);
  const words = only.words.slice(0, -1);
  const isAimed = only.words.length > Number(takesPiece(verb)) && argumentAt(verb, words.length)?.form === 'square';
  const [, another] = isAimed ? choicesAfter(context.position, verb, words) : [];
  return another ? [{ label: 'Elsewhere', action: stepAction(context, { ...only, words }) }] : [];
}

/** Asks once for all of some orders, before any is given. */
export async function confirmScreen(
  context: PanelContext,
  orders: readonly Order[],
  foreseen: readonly Foreseen[],
  action = agreeAction(context, orders, foreseen),
): Promise<Screen> {
  const [first] = foreseen;
  const forfeits = first?.order.verb === END && !first.preview.ask && verbsLeft(context);
  // What follows a roll is shown as it would be without that roll, so the button does not hold the game to it.
  const position = foreseen.at(-1)?.position ?? context.position;
  const later = orders.slice(foreseen.length).filter(({ verb }) => verb !== END);
  const shown = [...foreseen];
  for await (const order of paced(later)) shown.push(...(await foreseeLine({ ...context, position }, [order])));
  return {
    aim: aimOf(context, shown),
    prompt: lines(
      forfeits && forfeits.length > 0 && `You can still use ${listOf(forfeits.map(capitalised).map(bold), 'or')}.`,
      consequencesOf(context.game, shown),
      small(
        `Your order: ${code(lineOf(orders))}${foreseen.some(({ final }) => final) ? '. It cannot be undone.' : ''}`,
      ),
    ),
    rows: [
      [
        backButton(context, pieceOf(context, foreseen)),
        doItButton(orders, foreseen, action),
        ...elsewhereButtons(context, orders),
      ],
    ],
  };
}

export function planScreen(context: PanelContext): Promise<Screen> {
  const { table, seat, stamp } = context;
  const { orders } = planForNow(table, seat) ?? decline('You have no plan for this turn.');
  return confirmScreen(context, orders, foreseenPlan(context), { control: 'plan', ...stamp });
}

/** Asks about the order at which a line has stopped. Those behind it ask for themselves. */
export function stoppedScreen(context: PanelContext, { orders, preview, digests, changed }: Confirmation): Screen {
  const foreseen = foresee(context.game, context.position, orders.slice(0, 1));
  const line = lineOf(orders);
  const doIt = doItButton(orders, [{ preview }], { control: 'confirm', ...context.stamp, digests, line });
  const change: Button[] =
    orders.length > 1 ? [{ label: 'Change', action: { control: 'type', ...context.stamp, line } }] : [];
  return {
    aim: aimOf(context, foreseen),
    prompt: lines(
      changed && '**That has changed since you last saw it**, so it was not done.',
      plain(preview.text ?? 'Are you sure?'),
      small(`Your order: ${code(line)}`),
    ),
    rows: [[backButton(context, pieceOf(context, foreseen)), doIt, ...change]],
  };
}

/** Says what a seatmate has just done. `action` carries out what was `typed` all the same. */
export function crossedScreen(
  context: PanelContext,
  { user, at, line }: CrossedOrder['theirs'],
  typed: string,
  action: Action,
): Screen {
  return {
    aim: {},
    prompt: lines(
      `${mention(user)} ordered ${code(line)} for your seat ${timestamp(at, 'R')}.`,
      `Do you still want ${code(typed)}?`,
    ),
    rows: [[backButton(context), { label: 'Do it too', action, style: 'danger' }]],
  };
}

/** A long line is cut, since the picture draws it and Change spells it out. */
function shortLine(orders: readonly Order[]): string {
  if (orders.length <= MOST_SPELLED) return code(lineOf(orders));
  return `${code(lineOf(orders.slice(0, MOST_EXPLAINED)))} and ${orders.length - MOST_EXPLAINED} more`;
}

export async function suggestionScreen(context: PanelContext, orders: readonly Order[]): Promise<Screen> {
  const { game, position, stamp } = context;
  const foreseen = await foreseeLine(context, orders);
  const line = lineOf(orders);
  return {
    aim: aimOf(context, foreseen),
    prompt: lines(
      bold(game.advice.reasonFor(position, orders)),
      consequencesOf(game, foreseen),
      small(`The bot would order ${shortLine(orders)}.`),
    ),
    rows: [
      [
        backButton(context, pieceOf(context, foreseen)),
        { label: 'Accept', action: agreeAction(context, orders, foreseen), style: styleOf(foreseen) },
        { label: 'Change', action: { control: 'type', ...stamp, line } },
      ],
    ],
  };
}
