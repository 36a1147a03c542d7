// Where each order begins. A chat grows upwards, so rows are counted from the bottom, and all that comes and goes is on
// top. The rest keep their places through a turn, greyed out while they cannot be used:
//
//   a plan or a proposal, and whatever would otherwise be too many taps away
//   shortcuts
//   the likeliest choices of the selected piece
//   the seat's main verbs
//   its pieces
//   Team, where there is one
//   End turn, Several…, Other…
//   More, Type, Suggest, Undo

import type { Briefing } from '../../../engine/game.js';
import { pieceKey } from '../../../engine/orders/choices.js';
import { foresee } from '../../../engine/orders/foresight.js';
import type { Mark } from '../../../engine/scene.js';
import { lineOf, MOVE } from '../../../engine/verb.js';
import { deadlineOf, ordersIn, planForNow, tipFor, waitOf } from '../../../tables/index.js';
import { must } from '../../../util/result.js';
import { bold, code, due, lines, paragraphs, plain, small } from '../../format/markup.js';
import { componentsIn, MENU_SIZE } from '../../reply.js';
import { keeping, type PanelContext } from '../context.js';
import { labelOf } from '../picker/labels.js';
import { gap } from '../picker/picker.js';
import { piecesOf, pieceToSelect, type Selection, spotsOf } from '../pieces.js';
import { ROOM_FOR_ROWS, type Screen, within } from '../screen.js';
import { marksOf } from './confirm.js';
import { bottomRows, likelyChoices, namedPieces, pieceRows, reachRows, verbRows } from './home-rows.js';
import { shortcutsOn } from './shortcuts.js';
import { ownSquares } from './surroundings.js';

export function briefingText({ goal, rules }: Briefing): string {
  return lines(`**Your goal:** ${plain(goal)}`, ...rules.map((rule) => `- ${plain(rule)}`));
}

/** The orders that wait for this turn: the seat's own plan, and a friend's proposal. */
export function preparedText({ table, seat }: PanelContext): string {
  const plan = planForNow(table, seat);
  const tip = tipFor(table, seat);
  return paragraphs(
    plan &&
      lines(plan.stopped && `Your plan stopped: ${plain(plan.stopped)}.`, `Your plan: ${code(lineOf(plan.orders))}`),
    tip && `${plain(tip.by)} proposes ${code(tip.line)}.`,
  );
}

function homeText(context: PanelContext): string {
  const { table, game, seat, position } = context;
  const wait = must(waitOf(table, seat.seat));
  const briefing = seat.briefed ? undefined : game.advice.briefing(position);
  const deadline = due(deadlineOf(table, wait));
  return paragraphs(
    briefing && briefingText(briefing),
    preparedText(context),
    lines(
      `${bold(seat.label)}: your turn to ${plain(wait.task)}.`,
      ...game.advice.notes(position).map(plain),
      deadline && small(deadline),
    ),
  );
}

function marksOfTip(context: PanelContext): Mark[] {
  const { table, game, seat, position } = context;
  const tip = tipFor(table, seat);
  return tip ? marksOf(game, foresee(game, position, ordersIn(context, tip.line))) : [];
}

export function homeScreen(context: PanelContext, wanted: Selection = {}, unplayed?: string): Screen {
  const pieces = piecesOf(context);
  // Among very many pieces, one that we selected by ourselves would be arbitrary, so none is at first.
  const unselected = (wanted.piece ?? wanted.kept) === undefined && pieces.length > MENU_SIZE;
  const selected = unselected ? undefined : pieceToSelect(context, wanted);
  const lower = [
    ...verbRows(context, selected),
    ...pieceRows(context, selected),
    ...bottomRows(context, selected, unplayed),
  ];
  const placeholder = [[gap(unselected ? 'No piece selected' : 'Nothing to aim', 0)]];
  // Where room is short, reaching every square comes before the likely ones, and those before shortcuts.
  const reach = within(ROOM_FOR_ROWS - componentsIn([...placeholder, ...lower]), reachRows(context, selected));
  const best = likelyChoices(context, selected);
  const likely = best && componentsIn([...reach, ...best.rows, ...lower]) <= ROOM_FOR_ROWS ? best : undefined;
  const fixed = [...(likely?.rows ?? placeholder), ...lower];
  const room = ROOM_FOR_ROWS - componentsIn([...fixed, ...reach]);
  const shortcuts = shortcutsOn(keeping(context, selected && pieceKey(selected)), reach, room, unplayed);
  const [here] = selected ? ownSquares(context, MOVE, selected.value) : [];
  const who = selected && `${bold(labelOf(selected))}${selected.detail ? `, ${plain(selected.detail)}` : ''}.`;
  return {
    text: homeText(context),
    aim: {
      ...likely?.aim,
      selected: spotsOf(selected),
      marks: marksOfTip(context),
      targets: [...(likely?.aim.targets ?? []), ...shortcuts.targets],
      others: [
        ...shortcuts.pieces,
        ...spotsOf(
          ...namedPieces(context).filter((piece) => !selected || (piece !== selected && piece.verbs.length > 0)),
        ),
      ],
    },
    prompt: lines(
      [who, likely && plain(likely.question)].filter(Boolean).join(' '),
      likely?.legend,
      here?.detail && small(`**Here:** ${plain(here.detail)}`),
    ),
    rows: [...shortcuts.rows, ...fixed],
  };
}
