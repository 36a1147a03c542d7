import type { Shortcut } from '../../engine/game.js';
import { isAvailable, pieceKey } from '../../engine/orders/choices.js';
import { legalOrder, verbOf } from '../../engine/orders/legality.js';
import type { Mark } from '../../engine/scene.js';
import { type Choice, END, lineOf, order } from '../../engine/verb.js';
import { canUndo, deadlineOf, maySuggest, planForNow, waitOf } from '../../tables/index.js';
import { must } from '../../util/result.js';
import type { Action } from '../control.js';
import { bold, code, due, lines, paragraphs, plain, small } from '../format/markup.js';
import type { Menu } from '../reply.js';
import { BUTTONS_A_ROW, type Button, MENU_SIZE, type MenuItem, MOST_ROWS, type Row } from '../reply.js';
import { abilitiesOf, isSamePiece, piecesAmong, pieceToSelect, type Selection } from './abilities.js';
import { labelOf } from './choice-rows.js';
import { briefingText, type PanelContext, previewedAction, type Screen, stepAction } from './context.js';
import { homeOrders } from './home-orders.js';

/** The menu item that leads to the pieces for which the menu had no room. */
export const OTHER_PIECES = '…';

function homeText({ table, game, seat, position }: PanelContext): string {
  const wait = must(waitOf(table, seat.seat));
  const briefing = seat.briefed ? undefined : game.advice.briefing(position);
  const plan = planForNow(table, seat);
  const deadline = due(deadlineOf(table, wait));
  return paragraphs(
    briefing && briefingText(briefing),
    plan &&
      lines(plan.stopped && `Your plan stopped: ${plain(plan.stopped)}.`, `Your plan: ${code(lineOf(plan.orders))}`),
    lines(
      `${bold(seat.label)}: your turn to ${plain(wait.task)}.`,
      ...game.advice.notes(position).map(plain),
      deadline && small(deadline),
    ),
  );
}

/** The first few of the game's shortcuts that begin with a legal order, with no line of orders twice. */
function shortcutsOf({ game, position }: PanelContext): Shortcut[] {
  const shown: Shortcut[] = [];
  for (const shortcut of game.advice.shortcuts(position)) {
    if (shown.length === BUTTONS_A_ROW) break;
    const [first] = shortcut.orders;
    const isRepeat = shown.some(({ orders }) => lineOf(orders) === lineOf(shortcut.orders));
    if (first && !isRepeat && legalOrder(game, position, first).ok) shown.push(shortcut);
  }
  return shown;
}

function shortcutButton(context: PanelContext, { label, orders, sure }: Shortcut): Button {
  const action: Action = sure
    ? previewedAction(context, 'accept', orders)
    : { control: 'give', ...context.stamp, line: lineOf(orders) };
  return { label, action, style: 'primary' };
}

function shortcutRows(context: PanelContext, shortcuts: readonly Shortcut[]): Row[] {
  const { table, seat, stamp } = context;
  const buttons = shortcuts.map((shortcut) => shortcutButton(context, shortcut));
  if (planForNow(table, seat))
    buttons.unshift({ label: 'Play my plan', action: { control: 'plan', ...stamp }, style: 'primary' });
  return buttons.length > 0 ? [buttons.slice(0, BUTTONS_A_ROW)] : [];
}

function pieceButtons({ stamp }: PanelContext, pieces: readonly Choice[], selected: Choice): Button[] {
  return pieces.map((piece) => ({
    label: (isSamePiece(piece, selected) ? '▸ ' : '') + labelOf(piece),
    action: { control: 'piece', ...stamp, piece: pieceKey(piece) },
    disabled: isSamePiece(piece, selected),
  }));
}

function pieceMenu({ stamp }: PanelContext, pieces: readonly Choice[], selected: Choice): Menu {
  const itemOf = (piece: Choice): MenuItem => ({
    label: labelOf(piece),
    value: pieceKey(piece),
    detail: piece.detail,
    chosen: isSamePiece(piece, selected),
  });
  const selectedFirst = [selected, ...pieces.filter((piece) => !isSamePiece(piece, selected))];
  const items =
    pieces.length <= MENU_SIZE
      ? pieces.map(itemOf)
      : [...selectedFirst.slice(0, MENU_SIZE - 1).map(itemOf), { label: 'Another piece…', value: OTHER_PIECES }];
  return { prompt: 'Which piece?', action: { control: 'piece', ...stamp }, items };
}

function pieceRows(context: PanelContext, pieces: readonly Choice[], selected: Choice | undefined): Row[] {
  if (!selected || pieces.length < 2) return [];
  return [
    pieces.length <= BUTTONS_A_ROW ? pieceButtons(context, pieces, selected) : pieceMenu(context, pieces, selected),
  ];
}

function bottomRow(context: PanelContext): Button[] {
  const { table, game, seat, position, stamp } = context;
  const canEnd = isAvailable(position, verbOf(game, order(END)));
  return [
    { label: 'End turn', action: stepAction(context, order(END)), style: 'success', disabled: !canEnd },
    { label: 'Undo', action: { control: 'undo', ...stamp }, disabled: !canUndo(table, seat) },
    { label: 'Suggest', action: { control: 'suggest', ...stamp }, disabled: !maySuggest(context, seat) },
    { label: 'Type', action: { control: 'type', ...stamp } },
    { label: 'More', action: { control: 'more', tableId: table.id } },
  ];
}

/** Where each order begins. From the top: shortcuts, the seat's pieces, the selected piece's orders, and a fixed row. */
export function homeScreen(context: PanelContext, wanted?: Selection): Screen {
  const abilities = abilitiesOf(context);
  const pieces = piecesAmong(context, abilities);
  const selected = pieceToSelect(pieces, abilities, wanted);
  const shortcuts = shortcutsOf(context);

  const top = [...shortcutRows(context, shortcuts), ...pieceRows(context, pieces, selected)];
  const bottom = [bottomRow(context)];
  const middle = homeOrders(context, {
    abilities,
    selected,
    shortcutLines: shortcuts.map(({ orders }) => lineOf(orders)),
    rows: MOST_ROWS - top.length - bottom.length,
  });
  const selection: Mark[] = selected?.at ? [{ kind: 'selected', at: selected.at }] : [];
  return {
    text: paragraphs(homeText(context), middle.text),
    marks: [...selection, ...middle.marks],
    rows: [...top, ...middle.rows, ...bottom],
    // Among very many pieces, one that we selected by ourselves is arbitrary, so the picture does not zoom to it.
    whole: wanted?.piece === undefined && pieces.length > MENU_SIZE,
  };
}
