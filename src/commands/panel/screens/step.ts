import { squareAt, squaresOf } from '../../../engine/board/grid.js';
import { isOffered, pieceIn, type Step } from '../../../engine/orders/choices.js';
import { type Foreseen, foresee } from '../../../engine/orders/foresight.js';
import { type Choice, fewestWords, type Order, order, orderText, type Verb } from '../../../engine/verb.js';
import { code, lines, plain, small } from '../../format/markup.js';
import type { Button } from '../../reply.js';
import { agreeAction, backButton, stepAction } from '../actions.js';
import { type PanelContext, sceneOf } from '../context.js';
import { type Area, isIn } from '../picker/areas.js';
import { pickerFor, type Question } from '../picker/picker.js';
import { spotsIn } from '../pieces.js';
import type { Screen } from '../screen.js';
import { consequencesOf, marksOf, styleOf } from './confirm.js';
import { orderItem, orderRows } from './orders.js';
import { ownSquares } from './surroundings.js';

/** Asks for the word that follows a step's. */
export function questionOf(context: PanelContext, { verb, words, offer }: Step): Question {
  const start = order(verb.name, ...words);
  return {
    choices: offer.choices,
    form: offer.argument?.form,
    optional: offer.complete && !offer.choices.some(({ at }) => at),
    own: spotsIn(context.position, verb, words.slice(0, 1)).piece[0]?.at,
    pick: ({ value }) => stepAction(context, order(verb.name, ...words, value)),
    zoom: (area) => ({ control: 'aim', ...context.stamp, area, start }),
    menu: { action: stepAction(context, start) },
  };
}

/** The squares of an area that can follow some words. */
function squaresIn(context: PanelContext, { verb, words }: Step, area: Area): Choice[] {
  return squaresOf(sceneOf(context))
    .filter((at) => isIn(area, at) && isOffered(context.position, verb, [...words, at]))
    .map((at) => ({ value: at, at }));
}

function anySquareButton(context: PanelContext, start: Order): Button {
  const { columns, rows } = sceneOf(context);
  const area = { from: squareAt(0, 0), to: squareAt(columns - 1, rows - 1) };
  return { label: 'A square…', action: { control: 'aim', ...context.stamp, area, start } };
}

/** `foreseen` is the order as far as it has come, if it could stop there. */
export function stepButtons(
  context: PanelContext,
  { verb, words, offer }: Step,
  foreseen: readonly Foreseen[],
  area?: Area,
): Button[] {
  const { position } = context;
  const start = order(verb.name, ...words);
  const buttons: (Button | false | undefined)[] = [
    area ? { label: 'Back', action: stepAction(context, start) } : backButton(context, pieceIn(position, verb, words)),
    offer.argument?.anySquare && !area && anySquareButton(context, start),
    offer.complete && { label: 'Go ahead', action: agreeAction(context, [start], foreseen), style: styleOf(foreseen) },
    offer.argument?.list &&
      words.length > fewestWords(verb) && {
        label: 'Take one off',
        action: stepAction(context, { ...start, words: words.slice(0, -1) }),
      },
  ];
  return buttons.filter((button) => !!button);
}

/** Asks for an order's next word. An order that could stop here is previewed, so a list is drawn as it grows. */
export function stepScreen(context: PanelContext, step: Step, area?: Area): Screen {
  const { game, position } = context;
  const { verb, words, offer } = step;
  const start = order(verb.name, ...words);
  const here = words.length === 1 ? ownSquares(context, verb.name, words[0]) : [];
  const anySquare = offer.argument?.anySquare;
  const choices = anySquare && area ? squaresIn(context, step, area) : [...here, ...offer.choices];
  const picker = pickerFor(context, { ...questionOf(context, step), choices, area });
  const foreseen = offer.complete ? foresee(game, position, [start]) : [];
  const { piece, targets } = spotsIn(position, verb, words);

  const question = offer.argument?.prompt ?? '';
  return {
    text: small(offer.complete ? code(orderText(start)) : `${code(orderText(start))} ${plain(verb.summary)}`),
    aim: {
      ...picker.aim,
      selected: piece,
      targets: [...(picker.aim.targets ?? []), ...targets],
      marks: marksOf(game, foreseen),
    },
    prompt: lines(
      consequencesOf(game, foreseen),
      `**${plain(question)}**${offer.complete ? ' Or go ahead.' : ''}`,
      picker.legend,
    ),
    rows: [...picker.rows, stepButtons(context, step, foreseen, area)],
  };
}

/** Asks which of several orders was meant. */
export function readingsScreen(context: PanelContext, verb: Verb, starts: readonly (readonly string[])[]): Screen {
  const items = starts.map((words) => orderItem(context.position, verb, words, 0));
  return {
    aim: { targets: starts.flatMap((words) => spotsIn(context.position, verb, words).piece) },
    prompt: 'Which do you mean?',
    rows: [...orderRows(context, items), [backButton(context)]],
  };
}
