// Picking one piece among many, or several for one order.

import { pieceKey } from '../../../engine/orders/choices.js';
import { argumentAt, order, type Verb } from '../../../engine/verb.js';
import { without } from '../../../util/lists.js';
import { capitalised, counted } from '../../../util/words.js';
import type { Action } from '../../control.js';
import { lines, plain, small } from '../../format/markup.js';
import { type Button, inRows, MENU_SIZE, type Menu } from '../../reply.js';
import { backButton } from '../actions.js';
import { targetsOfGroup } from '../ahead.js';
import type { PanelContext } from '../context.js';
import { type Area, isIn, readingOrder } from '../picker/areas.js';
import type { Tagged } from '../picker/labels.js';
import { type Picker, pickerFor, type Question, taggedLabel } from '../picker/picker.js';
import { availableVerbs, nameOf, type Piece, piecesOf, spotsOf } from '../pieces.js';
import type { Screen } from '../screen.js';

export function groupVerbsOf(context: PanelContext): Verb[] {
  return availableVerbs(context).filter(({ name }) => context.game.advice.groupVerbs.includes(name));
}

export function ablePieces(context: PanelContext): Piece[] {
  return piecesOf(context).filter(({ verbs }) => verbs.length > 0);
}

/** The pieces that can take an order together with another. */
export function groupablePieces(context: PanelContext): Piece[] {
  const pieces = piecesOf(context);
  const shared = groupVerbsOf(context).filter((verb) => pieces.filter(({ verbs }) => verbs.includes(verb)).length > 1);
  return pieces.filter(({ verbs }) => verbs.some((verb) => shared.includes(verb)));
}

/** No one menu holds them all, so a group is gathered block by block. */
export function isCrowd(context: PanelContext): boolean {
  return ablePieces(context).length > MENU_SIZE;
}

function severalMenus(
  context: PanelContext,
  offered: readonly Tagged[],
  { least, ...menu }: Pick<Menu, 'prompt' | 'action'> & { least: number },
): Menu[] {
  const keys = groupablePieces(context).map(pieceKey);
  const items = offered
    .filter(({ choice }) => keys.includes(pieceKey(choice)))
    .map((each) => ({ label: taggedLabel(each), value: pieceKey(each.choice), detail: each.choice.detail }));
  return items.length < 2 || items.length > MENU_SIZE ? [] : [{ ...menu, items, picks: { least } }];
}

/** `offered` are those that a menu could list beside its buttons. */
function piecePicker(
  context: PanelContext,
  pieces: readonly Piece[],
  question: Omit<Question, 'choices'>,
): Picker & { offered: readonly Tagged[] } {
  // Pieces without names are numbered, in the order in which the picture is read.
  const inOrder = pieces.some(nameOf) ? pieces : pieces.toSorted((a, b) => readingOrder(a.value, b.value));
  const choices = inOrder.map((piece) => ({ ...piece, label: nameOf(piece) ? piece.label : undefined }));
  const picker = pickerFor(context, { ...question, choices, terse: true });
  return {
    ...picker,
    offered: picker.shown.length > 0 ? picker.shown : choices.map((choice) => ({ choice, tag: '' })),
  };
}

export function piecesScreen(context: PanelContext, area?: Area): Screen {
  const { stamp } = context;
  const picker = piecePicker(context, ablePieces(context), {
    area,
    pick: (piece) => ({ control: 'piece', ...stamp, piece: pieceKey(piece) }),
    zoom: (block) => ({ control: 'pieces', ...stamp, area: block }),
    menu: { action: { control: 'piece', ...stamp }, wordFor: pieceKey },
  });
  return {
    aim: picker.aim,
    prompt: lines('**Which piece?**', picker.legend),
    rows: [
      ...picker.rows,
      ...severalMenus(context, picker.offered, {
        prompt: 'Or several, for one order',
        action: { control: 'several', ...stamp },
        least: 2,
      }),
      [area ? { label: 'Back', action: { control: 'pieces', ...stamp } } : backButton(context)],
    ],
  };
}

/** Adds to a group from any block. A piece that has joined keeps its button, which takes it out again. */
export function gatheringScreen(context: PanelContext, keys: readonly string[], area?: Area): Screen {
  const { stamp } = context;
  const pieces = groupablePieces(context);
  const members = pieces.filter((piece) => keys.includes(pieceKey(piece)));
  const group = members.map(pieceKey);
  const gather = (block: Area | undefined, next = group): Action => ({
    control: 'gather',
    ...stamp,
    area: block ?? null,
    group: next,
  });
  const toggled = (key: string): string[] => (group.includes(key) ? without(group, [key]) : [...group, key]);
  const picker = piecePicker(context, pieces, {
    area,
    isPicked: (piece) => group.includes(pieceKey(piece)),
    pick: (piece) => gather(area, toggled(pieceKey(piece))),
    zoom: (block) => gather(block),
    menu: { action: gather(area), wordFor: pieceKey },
  });
  const rest = picker.offered.filter(({ choice }) => !group.includes(pieceKey(choice)));
  const goOn: Button = {
    label: `Go on with ${group.length}`,
    action: { control: 'several', ...stamp, group },
    style: 'success',
    disabled: group.length === 0,
  };
  return {
    // Members in other blocks would draw the frame back from this one.
    aim: { ...picker.aim, selected: spotsOf(...members.filter(({ at }) => !area || (at && isIn(area, at)))) },
    prompt: lines('**Which pieces?** Pick from any blocks. A second tap takes one out.', picker.legend),
    rows: [
      ...picker.rows,
      ...severalMenus(context, rest, { prompt: 'Add several', action: { ...gather(undefined), copy: 0 }, least: 1 }),
      [area ? { label: 'Back', action: gather(undefined) } : backButton(context), goOn],
    ],
  };
}

export function verbsOfGroup(context: PanelContext, group: readonly string[]): Verb[] {
  const members = piecesOf(context).filter((piece) => group.includes(pieceKey(piece)));
  return groupVerbsOf(context).filter((verb) => members.some(({ verbs }) => verbs.includes(verb)));
}

function groupAction({ stamp }: PanelContext, group: readonly string[], verb: Verb, ...words: string[]): Action {
  return { control: 'group', ...stamp, group, area: null, start: order(verb.name, ...words) };
}

/** Asks for a group's verb, or for the target of the verb that it has. */
export async function groupScreen(
  context: PanelContext,
  group: readonly string[],
  verb?: Verb,
  area?: Area,
): Promise<Screen> {
  const { stamp } = context;
  const pieces = piecesOf(context).filter((piece) => group.includes(pieceKey(piece)));
  const selected = spotsOf(...pieces);
  const heading = `**${counted(pieces.length, 'piece')}:**`;
  if (!verb) {
    const buttons = verbsOfGroup(context, group).map((each) => ({
      label: capitalised(each.name),
      action: groupAction(context, group, each),
    }));
    return {
      aim: { selected },
      prompt: `${heading} What do they do?`,
      rows: [...inRows(buttons), [backButton(context)]],
    };
  }
  const start = order(verb.name);
  const { choices, reached } = await targetsOfGroup(context, group, verb);
  const picker = pickerFor(context, {
    choices,
    area,
    pick: ({ value }) => groupAction(context, group, verb, value),
    zoom: (block) => ({ control: 'group', ...stamp, group, area: block, start }),
    menu: { action: groupAction(context, group, verb) },
  });
  const { prompt = '', form } = argumentAt(verb, 1) ?? {};
  return {
    aim: { ...picker.aim, legal: reached, selected },
    prompt: lines(
      `${heading} ${plain(prompt)}`,
      form === 'square' && small('Each goes as near to it as it can.'),
      picker.legend,
    ),
    rows: [...picker.rows, [area ? { label: 'Back', action: groupAction(context, group, verb) } : backButton(context)]],
  };
}
