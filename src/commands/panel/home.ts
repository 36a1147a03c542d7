import type { Shortcut } from '../../engine/game.js';
import { isAvailable, offerAfter, pieceKey } from '../../engine/orders/choices.js';
import { legalOrder, verbOf } from '../../engine/orders/legality.js';
import type { Mark } from '../../engine/scene.js';
import { type Choice, END, lineOf, MOVE, order, takesPiece } from '../../engine/verb.js';
import { maySuggest } from '../../tables/bots/bot-turns.js';
import { deadlineOf } from '../../tables/clocks/deadlines.js';
import { canUndo } from '../../tables/play/orders.js';
import { planForNow, waitOf } from '../../tables/seats/queries.js';
import { must } from '../../util/result.js';
import { bold, code, due, lines, paragraphs, plain, small } from '../format/markup.js';
import { BUTTONS_A_ROW, type Button, MENU_SIZE, type MenuItem, MOST_ROWS, type Row } from '../reply.js';
import { type Ability, abilitiesOf, piecesAmong, pieceToSelect, type Selection } from './abilities.js';
import { choiceScreen, itemOf, labelOf } from './choice-rows.js';
import { actionOf, briefingText, checkedAction, type PanelContext, type Screen } from './context.js';
import { ownSquares } from './surroundings.js';
import { verbItem, verbRows } from './verb-rows.js';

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

/** By their lines of orders. */
function shortcutsOf({ game, position }: PanelContext): Map<string, Shortcut> {
  const shortcuts = new Map<string, Shortcut>();
  for (const shortcut of game.advice.shortcuts(position)) {
    const { orders } = shortcut;
    const isNew = shortcuts.size < BUTTONS_A_ROW && !shortcuts.has(lineOf(orders));
    if (isNew && orders[0] && legalOrder(game, position, orders[0]).ok) shortcuts.set(lineOf(orders), shortcut);
  }
  return shortcuts;
}

function shortcutRow(context: PanelContext, shortcuts: ReadonlyMap<string, Shortcut>): Button[] {
  const buttons = Array.from(shortcuts, ([line, { label, orders, sure }]) => ({
    label,
    action: sure ? checkedAction(context, 'accept', orders) : actionOf(context, 'give', line),
  }));
  if (planForNow(context.table, context.seat))
    buttons.unshift({ label: 'Play my plan', action: actionOf(context, 'plan') });
  return buttons.slice(0, BUTTONS_A_ROW).map((button) => ({ ...button, style: 'primary' }));
}

function pieceRows(context: PanelContext, pieces: readonly Choice[], selected: Choice | undefined): Row[] {
  if (!selected || pieces.length < 2) return [];
  const isSelected = (piece: Choice): boolean => pieceKey(piece) === pieceKey(selected);
  if (pieces.length <= BUTTONS_A_ROW) {
    return [
      pieces.map((piece) => ({
        label: (isSelected(piece) ? '▸ ' : '') + labelOf(piece),
        action: actionOf(context, 'piece', pieceKey(piece)),
        disabled: isSelected(piece),
      })),
    ];
  }
  const listed =
    pieces.length <= MENU_SIZE
      ? pieces
      : [selected, ...pieces.filter((piece) => !isSelected(piece))].slice(0, MENU_SIZE - 1);
  const items = listed.map(
    (piece): MenuItem => ({
      label: labelOf(piece),
      value: pieceKey(piece),
      detail: piece.detail,
      chosen: isSelected(piece),
    }),
  );
  if (listed.length < pieces.length) items.push({ label: 'Another piece…', value: OTHER_PIECES });
  return [{ prompt: 'Which piece?', action: actionOf(context, 'piece'), items }];
}

/** The verb, with the selected piece if that can do it. */
function startOf({ verb, pieces }: Ability, selected: Choice | undefined): string[] {
  const piece = pieces.find((each) => selected && pieceKey(each) === pieceKey(selected));
  return piece ? [verb.name, piece.value] : [verb.name];
}

function controlRow(context: PanelContext): Button[] {
  const { table, game, seat, position } = context;
  const canEnd = isAvailable(position, verbOf(game, order(END)));
  return [
    { label: 'End turn', action: actionOf(context, 'step', END), style: 'success', disabled: !canEnd },
    { label: 'Undo', action: actionOf(context, 'undo'), disabled: !canUndo(table, seat) },
    { label: 'Suggest', action: actionOf(context, 'suggest'), disabled: !maySuggest(context, seat) },
    { label: 'Type', action: actionOf(context, 'type') },
    { label: 'More', action: ['more', table.id] },
  ];
}

/** Where each order begins. A piece is always selected, and its usual order's choices are one tap away. */
export function homeScreen(context: PanelContext, wanted?: Selection): Screen {
  const abilities = abilitiesOf(context);
  const pieces = piecesAmong(context, abilities);
  const selected = pieceToSelect(pieces, abilities, wanted);
  const shortcuts = shortcutsOf(context);
  const above = [shortcutRow(context, shortcuts), ...pieceRows(context, pieces, selected)].filter(
    (row) => !Array.isArray(row) || row.length > 0,
  );
  const room = MOST_ROWS - above.length - 1;

  const usual = abilities
    .filter(({ verb }) => !verb.aside)
    .find((ability) => (selected ? startOf(ability, selected).length > 1 : !takesPiece(ability.verb)));
  const start = usual ? startOf(usual, selected) : [];
  const offer = usual && offerAfter(context.position, usual.verb, start.slice(1));
  const here = selected ? ownSquares(context, MOVE, selected.value) : [];
  const isMoving = usual?.verb.name === MOVE;
  const spread =
    offer?.argument && !offer.complete
      ? { prompt: offer.argument.prompt, choices: offer.choices, here: isMoving ? here : [] }
      : undefined;
  const others = [
    ...(isMoving ? [] : here).map((square) =>
      itemOf({ ...square, value: `${MOVE} ${selected?.value} ${square.value}` }),
    ),
    ...abilities
      .filter((ability) => !spread || ability !== usual)
      .map((ability) => verbItem(context.position, ability.verb, startOf(ability, selected).slice(1))),
  ];
  const verbs = verbRows(
    context,
    others.filter(({ value }) => !shortcuts.has(value)),
    room - (spread ? 1 : 0),
  );
  const choosing =
    spread &&
    choiceScreen(context, {
      ...spread,
      start,
      rows: Math.min(room - verbs.length, spread.choices.length > MENU_SIZE ? 1 : room),
    });

  const selection: Mark[] = selected?.at ? [{ kind: 'selected', at: selected.at }] : [];
  return {
    text: paragraphs(homeText(context), choosing?.text),
    marks: [...selection, ...(choosing?.marks ?? [])],
    rows: [...above, ...(choosing?.rows ?? []), ...verbs, controlRow(context)],
    // Whoever leads a crowd has not asked for any one of it.
    whole: wanted?.piece === undefined && pieces.length > MENU_SIZE,
  };
}
