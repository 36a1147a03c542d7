// The page's screens. Those that need no pad of squares are the panel's own.

import { bold, code, lines, plain, small } from '../commands/format/markup.js';
import { targetsOfGroup } from '../commands/panel/ahead.js';
import type { PanelContext } from '../commands/panel/context.js';
import { labelOf } from '../commands/panel/picker/labels.js';
import { availableVerbs, type Piece, piecesOf, pieceToSelect, spotsIn, spotsOf } from '../commands/panel/pieces.js';
import type { Screen as PanelScreen } from '../commands/panel/screen.js';
import { consequencesOf, marksOf } from '../commands/panel/screens/confirm.js';
import { pieceRows, verbRows } from '../commands/panel/screens/home-rows.js';
import { openingWords, orderItem, otherVerbs } from '../commands/panel/screens/orders.js';
import { groupablePieces, verbsOfGroup } from '../commands/panel/screens/pieces.js';
import { shortcutsOn } from '../commands/panel/screens/shortcuts.js';
import { stepButtons } from '../commands/panel/screens/step.js';
import { checkStart } from '../engine/orders/checked.js';
import { offerAfter, pieceIn, pieceKey, type Step } from '../engine/orders/choices.js';
import { foresee } from '../engine/orders/foresight.js';
import { argumentAt, order, orderText, takesPiece, type Verb } from '../engine/verb.js';
import { waitOf } from '../tables/index.js';
import { capitalised, counted } from '../util/words.js';
import { buttonsOf } from './buttons.js';
import { linesOf } from './lines.js';
import { aimOfOptions, isPlace, type Option, optionOf, optionsOfPiece } from './options.js';
import type { Button, Focus, Screen } from './protocol.js';

/** Among more pieces than this, one that we selected by ourselves would be arbitrary. */
const MOST_TO_SELECT_FROM = 25;

/** A screen, with what a tap on its board can mean. */
export interface Choosing {
  readonly screen: Screen;
  readonly options: readonly Option[];
}

export function focusButton(label: string, focus: Focus): Button {
  return { label, tap: { do: 'focus', focus } };
}

function choiceButtons(options: readonly Option[]): Button[] {
  return options
    .filter(({ choice }) => !isPlace(choice))
    .map(({ choice, tap }) => ({ label: labelOf(choice), detail: choice.detail, tap }));
}

/** What a seat is asked when its usual verb takes no piece, such as where a tree goes or whether a friend may have a card. */
function openQuestion(context: PanelContext): Step | undefined {
  const [usual] = context.game.advice.mainVerbs(context.position);
  const verb = availableVerbs(context).find((each) => each.name === usual && !takesPiece(each));
  return verb && { verb, words: [], offer: offerAfter(context.position, verb, []) };
}

function homePrompt(context: PanelContext, selected: Piece | undefined, question: Step | undefined): string {
  if (selected) return `${bold(labelOf(selected))}${selected.detail ? `, ${plain(selected.detail)}` : ''}.`;
  // The page's header has no room for a long question.
  const wait = waitOf(context.table, context.seat.seat);
  if (wait?.offTurn) return bold(`${capitalised(wait.task)}.`);
  if (question?.offer.argument) return bold(question.offer.argument.prompt);
  if (piecesOf(context).some(({ verbs }) => verbs.length > 0)) return '**Tap one of your pieces.**';
  return availableVerbs(context).length > 0 ? '' : 'All that is left is to end your turn.';
}

/** `picked` keeps a piece selected that has only housekeeping left. */
export function home(context: PanelContext, piece?: string, picked = false): Choosing {
  const isArbitrary = piece === undefined && piecesOf(context).length > MOST_TO_SELECT_FROM;
  const selected = isArbitrary ? undefined : pieceToSelect(context, { piece, picked });
  const options = optionsOfPiece(context, selected);
  // A tap on one of the seat's own pieces selects it, so those are not marked as targets.
  const own = context.game.threats.ownSquares(context.position);
  const aimed = options.filter(({ choice }) => isPlace(choice) || !own.includes(choice.at ?? ''));
  const others = otherVerbs(context).map((verb): Button => {
    const { label, start } = orderItem(context.position, verb, openingWords(verb, selected));
    return { label, tap: { do: 'step', start } };
  });
  const several = groupablePieces(context).length > 0 ? [focusButton('Several…', { group: [] })] : [];
  const question = selected ? undefined : openQuestion(context);
  const answers = question?.offer.choices.map((choice) => optionOf(question.verb, [], choice)) ?? [];
  const choices = choiceButtons(answers);
  // With its answers at hand, the verb's own button would only lead to them again.
  const isAnswered = choices.length > 0 && !question?.offer.complete;
  const verbs = buttonsOf(verbRows(context, selected)).filter(
    ({ tap }) => tap && !(isAnswered && tap.do === 'step' && tap.start.verb === question?.verb.name),
  );
  const screen = {
    aim: { ...aimOfOptions(context, aimed), selected: spotsOf(selected) },
    prompt: linesOf(homePrompt(context, selected, question)),
    focus: { piece: selected && pieceKey(selected) },
    choices,
    rows: [
      buttonsOf(shortcutsOn(context, [], Infinity).rows),
      [...verbs, ...others],
      [...buttonsOf(pieceRows(context, selected)), ...several],
    ],
  };
  return { screen, options };
}

/** Asks for an order's next word. An order that could stop here is previewed. */
export function nextWord(context: PanelContext, step: Step): Choosing {
  const { game, position } = context;
  const { verb, words, offer } = step;
  const start = order(verb.name, ...words);
  const foreseen = offer.complete ? foresee(game, position, [start]) : [];
  const options = offer.choices.map((choice) => optionOf(verb, words, choice));
  const aim = aimOfOptions(context, options);
  const choices = choiceButtons(options);
  const named = spotsIn(position, verb, words);
  const prompt = lines(
    consequencesOf(game, foreseen),
    `${bold(offer.argument?.prompt ?? '')}${offer.complete ? ' Or go ahead.' : ''}`,
    offer.complete ? small(code(orderText(start))) : choices.length === 0 && small(plain(verb.summary)),
  );
  const screen = {
    aim: {
      ...aim,
      selected: named.piece,
      targets: [...(aim.targets ?? []), ...named.targets],
      marks: marksOf(game, foreseen),
    },
    prompt: linesOf(prompt),
    focus: { piece: pieceIn(position, verb, words), start },
    choices,
    rows: [buttonsOf([stepButtons(context, step, foreseen)])],
  };
  return { screen, options };
}

/** A tap on a piece puts it in the group, or takes it out. */
export function picking(context: PanelContext, group: readonly string[]): Choosing {
  const pieces = groupablePieces(context);
  const picked = pieces.filter((piece) => group.includes(pieceKey(piece)));
  const options = pieces.map((choice): Option => {
    const toggled = pieces.filter((piece) => picked.includes(piece) !== (piece === choice));
    return { choice, label: labelOf(choice), tap: { do: 'focus', focus: { group: toggled.map(pieceKey) } } };
  });
  const verbs = verbsOfGroup(context, group).map(
    ({ name }): Button => ({
      label: capitalised(name),
      style: 'primary',
      tap: { do: 'group', group, start: order(name) },
    }),
  );
  const screen = {
    aim: { selected: spotsOf(...picked), targets: spotsOf(...pieces.filter((piece) => !picked.includes(piece))) },
    prompt: linesOf(`**Tap the pieces for one order.** ${counted(picked.length, 'piece')} so far.`),
    focus: { group },
    choices: [],
    rows: [verbs, [focusButton('Back', {}), focusButton('All of them', { group: pieces.map(pieceKey) })]],
  };
  return { screen, options };
}

export async function groupTarget(context: PanelContext, group: readonly string[], verb: Verb): Promise<Choosing> {
  const { choices, reached } = await targetsOfGroup(context, group, verb);
  const options = choices.map(
    (choice): Option => ({
      choice,
      verb: verb.name,
      label: labelOf(choice),
      tap: { do: 'group', group, start: order(verb.name, choice.value) },
    }),
  );
  const { prompt = '', form } = argumentAt(verb, 1) ?? {};
  const selected = spotsOf(...piecesOf(context).filter((piece) => group.includes(pieceKey(piece))));
  const screen = {
    aim: { ...(form === 'square' ? { legal: reached } : aimOfOptions(context, options)), selected },
    prompt: linesOf(
      lines(bold(prompt), form === 'square' && small('Tap any square. Each goes as near to it as it can.')),
    ),
    focus: { group, start: order(verb.name) },
    choices: choiceButtons(options),
    rows: [[focusButton('Back', { group })]],
  };
  return { screen, options };
}

/** The screen that has this focus, or the home screen if the game has moved on from it. */
export async function choosingAt(context: PanelContext, { piece, start, group }: Focus): Promise<Choosing> {
  if (group) {
    const verb = verbsOfGroup(context, group).find(({ name }) => name === start?.verb);
    return verb ? groupTarget(context, group, verb) : picking(context, group);
  }
  const verb = context.game.verbs.find(({ name }) => name === start?.verb);
  const checked = verb && checkStart(context, verb, start?.words);
  if (verb && checked?.ok) {
    const { words } = checked.value;
    const offer = offerAfter(context.position, verb, words);
    if (offer.choices.length > 0) return nextWord(context, { verb, words, offer });
  }
  return home(context, piece, true);
}

/** One of the panel's screens. The board keeps its focus, so a tap on another square changes the player's mind. */
export function fromPanel({ aim, prompt, rows }: PanelScreen, focus: Focus): Screen {
  const buttons = buttonsOf(rows).filter(({ label }) => label !== 'Elsewhere');
  return { aim, prompt: linesOf(prompt), focus, choices: [], rows: [buttons], confirms: true };
}
