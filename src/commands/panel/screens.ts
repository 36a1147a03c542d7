import { columnName, pointOf } from '../../engine/board/grid.js';
import type { Step } from '../../engine/orders/choices.js';
import { candidatesAfter, pieceIn } from '../../engine/orders/choices.js';
import { digestOf, foresee } from '../../engine/orders/foresight.js';
import { previewOf, verbOf } from '../../engine/orders/legality.js';
import type { Mark } from '../../engine/scene.js';
import { type Choice, END, lineOf, type Order, orderText, takesPiece, type Verb } from '../../engine/verb.js';
import type { Confirmation, CrossedOrder } from '../../tables/index.js';
import { groupedBy, sortedBy, unique } from '../../util/lists.js';
import { counted } from '../../util/words.js';
import type { Action, MenuAction } from '../control.js';
import { code, lines, mention, plain, small, timestamp } from '../format/markup.js';
import { type Button, inGroupsOf, MENU_SIZE, type Menu, type MenuItem, MOST_ROWS } from '../reply.js';
import { choiceScreen, itemOf } from './choice-rows.js';
import { type PanelContext, previewedAction, type Screen, stepAction } from './context.js';
import { verbItem, verbRows } from './verb-rows.js';

export function backButton(context: PanelContext, piece?: string): Button {
  return { label: 'Back', action: { control: 'piece', ...context.stamp, piece } };
}

function soFar(start: Order): string {
  return small(`Your order so far: ${code(orderText(start))}`);
}

function selectionIn({ position }: PanelContext, { verb, words }: Omit<Step, 'offer'>): Mark[] {
  const piece = takesPiece(verb)
    ? [...candidatesAfter(position, verb, [])].find(({ value }) => value === words[0])
    : undefined;
  return piece?.at ? [{ kind: 'selected', at: piece.at }] : [];
}

/** Asks for an order's next word, with the piece's own square `here` if that can be picked. A list is drawn as it grows. */
export function stepScreen(context: PanelContext, step: Step, here: readonly Choice[]): Screen {
  const { verb, words, offer } = step;
  const start = { verb: verb.name, words };
  const { prompt = '', list } = offer.argument ?? {};
  const choosing = choiceScreen(context, { start, prompt, choices: offer.choices, here, rows: MOST_ROWS - 1 });
  const preview = offer.complete ? previewOf(context.game, context.position, start) : {};
  const confirming = previewedAction(context, 'confirm', [start], [digestOf({ order: start, preview })]);
  const done: Button = { label: 'Go ahead', action: confirming, style: 'success' };
  const shorter: Button = {
    label: 'Take one off',
    action: stepAction(context, { ...start, words: words.slice(0, -1) }),
  };
  const browsing: Button = {
    label: 'Somewhere else…',
    action: { control: 'browse', ...context.stamp, start, column: '*' },
  };
  const canShorten = list && words.length > Object.keys(verb.args).length;
  return {
    text: lines(`${plain(verb.summary)}.`, preview.text && plain(preview.text), choosing.text, soFar(start)),
    marks: [...selectionIn(context, step), ...(preview.marks ?? []), ...choosing.marks],
    rows: [
      ...choosing.rows,
      [
        ...(offer.complete ? [done] : []),
        ...(choosing.hasMore ? [browsing] : []),
        ...(canShorten ? [shorter] : []),
        backButton(context, pieceIn(context.position, verb, words)),
      ],
    ],
  };
}

/** Asks which of several orders was meant. */
export function readingsScreen(context: PanelContext, verb: Verb, starts: readonly (readonly string[])[]): Screen {
  const items = starts.map((words) => verbItem(context.position, verb, words, 0));
  return {
    text: 'Which do you mean?',
    marks: starts.flatMap((words) => selectionIn(context, { verb, words })),
    rows: [...verbRows(context, items, MOST_ROWS - 1), [backButton(context)]],
  };
}

/** As many menus as the items need. */
function menusOf(prompt: string, action: MenuAction, items: readonly MenuItem[]): Menu[] {
  const groups = inGroupsOf(MENU_SIZE, items).slice(0, MOST_ROWS - 1);
  return groups.map((group, index) => ({
    prompt: groups.length > 1 ? `${prompt} (${group[0]?.label} to ${group.at(-1)?.label})` : prompt,
    action: { ...action, copy: index },
    items: group,
  }));
}

/** Reaches any of many choices: by column, and then by row. */
export function browseScreen(context: PanelContext, step: Step, column: string): Screen {
  const { verb, words, offer } = step;
  const start = { verb: verb.name, words };
  const pointAt = ({ at = 'a1' }: Choice): { x: number; y: number } => pointOf(at);
  const columns = groupedBy(
    sortedBy(offer.choices, (choice) => pointAt(choice).x),
    (choice) => columnName(pointAt(choice).x),
  );
  const chosen = columns.size === 1 ? offer.choices : columns.get(column);
  const rows = chosen
    ? menusOf(
        offer.argument?.prompt ?? '',
        stepAction(context, start),
        sortedBy(chosen, (choice) => pointAt(choice).y).map((choice) => itemOf(choice)),
      )
    : menusOf(
        'Which column?',
        { control: 'browse', ...context.stamp, start },
        Array.from(columns, ([name, choices]) => ({
          label: name,
          value: name,
          detail: counted(choices.length, 'choice'),
        })),
      );
  const squares = (chosen ?? offer.choices).flatMap(({ at }) => at ?? []);
  return {
    text: lines(`Pick the ${chosen ? 'row' : 'column'}.`, soFar(start)),
    marks: [...selectionIn(context, step), { kind: 'area', squares, colour: 'yellow' }],
    rows: [...rows, [backButton(context, pieceIn(context.position, verb, words))]],
  };
}

/** Asks the player to confirm the first of some orders. */
export function confirmScreen(
  context: PanelContext,
  { orders, preview, digests, changed }: Confirmation,
  piece?: string,
): Screen {
  const label = orders[0]?.verb === END ? 'End turn anyway' : 'Do it';
  const style = preview.ask === 'always' ? 'danger' : 'success';
  return {
    text: lines(
      changed && '**That has changed since you last saw it**, so it was not done.',
      plain(preview.text ?? 'Are you sure?'),
      small(`Your order: ${code(lineOf(orders))}`),
    ),
    marks: preview.marks ?? [],
    rows: [
      [{ label, action: previewedAction(context, 'confirm', orders, digests), style }, backButton(context, piece)],
    ],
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
    text: lines(
      `${mention(user)} ordered ${code(line)} for your seat ${timestamp(at, 'R')}.`,
      `Do you still want ${code(typed)}?`,
    ),
    marks: [],
    rows: [[{ label: 'Do it too', action, style: 'danger' }, backButton(context)]],
  };
}

export function suggestionScreen(context: PanelContext, orders: readonly Order[]): Screen {
  const foreseen = foresee(context.game, context.position, orders);
  const line = lineOf(orders);
  return {
    text: lines(
      `The bot would order ${code(line)}.`,
      ...unique(orders.map((order) => verbOf(context.game, order))).map(({ name, summary }) =>
        small(`${code(name)} ${plain(summary)}`),
      ),
    ),
    marks: foreseen.flatMap(({ preview }) => preview.marks ?? []),
    rows: [
      [
        {
          label: 'Accept',
          action: previewedAction(context, 'accept', orders, foreseen.map(digestOf)),
          style: 'success',
        },
        { label: 'Change', action: { control: 'type', ...context.stamp, line } },
        backButton(context),
      ],
    ],
  };
}
