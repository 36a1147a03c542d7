// Lays out the choices of one question. Squares lie as they do on the board, and whatever has a name is listed.

import type { Aim } from '../../../engine/aim.js';
import { isWithin, type Square } from '../../../engine/board/grid.js';
import type { Argument, Choice } from '../../../engine/verb.js';
import { sortedBy, unique } from '../../../util/lists.js';
import type { Action, MenuAction } from '../../control.js';
import { BUTTONS_A_ROW, type Button, inGroupsOf, inRows, MENU_SIZE, type Menu, type Row } from '../../reply.js';
import { type PanelContext, sceneOf } from '../context.js';
import { spotsOf } from '../pieces.js';
import { type Area, blocksOf, isIn, mapOf, PAD_SIZE, readingOrder } from './areas.js';
import {
  buttonLabel,
  hasLargeBoard,
  isSquareChoice,
  labelOf,
  legendOf,
  noteOn,
  type Tagged,
  tagOf,
  targetsOf,
} from './labels.js';

/** Up to this many squares keep their labels, if they have them. */
const FEW_LABELLED = 6;
/** Up to this many scattered squares are numbered at once, which saves picking a block. */
const FEW_SCATTERED = 10;
const MOST_LISTED = { buttons: 20, rows: 8, optionalRows: 2 };
/** More notes than this go in a menu. */
const MOST_NOTES = 5;
const MOST_LIKELY = 10;

export interface Question {
  /** The best first. */
  readonly choices: readonly Choice[];
  readonly form?: Argument['form'];
  /** The square of the piece that is asked about. */
  readonly own?: Square;
  /** The part of the board that has been picked so far. */
  readonly area?: Area;
  pick(choice: Choice): Action;
  /** Where several can be picked, those that have been are blue. */
  isPicked?(choice: Choice): boolean;
  zoom(area: Area): Action;
  /** What a menu does, and what it sends for a choice: by default its value. */
  readonly menu: { readonly action: MenuAction; wordFor?(choice: Choice): string };
  /** Picking one does no harm, so they need no explaining, and a block that holds only one stands for it. */
  readonly terse?: boolean;
  /** Most players will pick none of them, so they get little room. */
  readonly optional?: boolean;
}

export interface Picker {
  readonly rows: readonly Row[];
  /** Markup, for under the prompt. */
  readonly legend: string;
  readonly aim: Aim;
  /** The choices that have a button or an item of their own. */
  readonly shown: readonly Tagged[];
}

function squaresOf(choices: readonly Choice[]): Square[] {
  return unique(choices.flatMap(({ at }) => at ?? []));
}

function pickerOf({ choices, own }: Question, shown: readonly Tagged[], rows: readonly Row[], legend = ''): Picker {
  const elsewhere = shown.filter(({ choice }) => choice.at !== own);
  return { rows, legend, shown, aim: { legal: squaresOf(choices), targets: targetsOf(elsewhere) } };
}

export function taggedLabel({ choice, tag }: Tagged): string {
  return tag && tag !== choice.value ? `${tag} · ${labelOf(choice)}` : labelOf(choice);
}

function menuOf({ menu }: Question, prompt: string, shown: readonly Tagged[], index = 0): Menu {
  const items = shown.map((each) => ({
    label: taggedLabel(each),
    value: menu.wordFor?.(each.choice) ?? each.choice.value,
    detail: each.choice.detail,
  }));
  // Back can have the same action, as copy 0.
  return { prompt, action: { ...menu.action, copy: index + 1 }, items };
}

function buttonFor(question: Question, choice: Choice, label: string): Button {
  return { label, action: question.pick(choice), style: question.isPicked?.(choice) ? 'primary' : undefined };
}

/** A button that only keeps the others in their places. */
export function gap(label: string, copy: number): Button {
  return { label, action: { control: 'keep', copy }, disabled: true };
}

/** A piece or a place wears its name on the picture, so it needs no tag. */
function tagListed(context: PanelContext, { choices, form }: Question): Tagged[] {
  const isNameless = hasLargeBoard(context) && (form === 'direction' || form === 'number');
  let tagged = 0;
  return choices.map((choice) => ({
    choice,
    tag: isSquareChoice(choice) || (isNameless && choice.at) ? tagOf(context, choice, tagged++) : '',
  }));
}

/** Buttons where they fit, since a menu takes two taps. */
function listed(context: PanelContext, question: Question): Picker {
  const shown = tagListed(context, question);
  const rows = inRows(shown.map((each) => buttonFor(question, each.choice, buttonLabel(taggedLabel(each)))));
  if (rows.length > MOST_LISTED[question.optional ? 'optionalRows' : 'rows'] || shown.length > MOST_LISTED.buttons) {
    const menus = inGroupsOf(MENU_SIZE, shown).map((group, index) =>
      menuOf(question, question.optional ? 'Options' : 'Pick one', group, index),
    );
    return pickerOf(question, shown, menus);
  }
  const notes = shown.map(({ choice, tag }) => ({ name: tag || labelOf(choice), note: choice.detail }));
  return pickerOf(question, shown, rows, question.terse ? '' : legendOf(notes));
}

/** A button for each square: as a map if they fit one, and otherwise in the order in which the picture is read. */
function pad(context: PanelContext, question: Question): Picker {
  const { choices, own, terse } = question;
  const squares = squaresOf(choices);
  const map = mapOf(squares, own, !question.area) ?? inGroupsOf(BUTTONS_A_ROW, squares.toSorted(readingOrder));
  const places = map.flat();
  const placeOf = ({ value }: Choice): number => places.indexOf(value);
  const shown = sortedBy(choices, placeOf).map((choice) => ({ choice, tag: tagOf(context, choice, placeOf(choice)) }));
  const buttonOn = (square: Square): Button => {
    const there = shown.find(({ choice }) => choice.value === square);
    if (there) return buttonFor(question, there.choice, there.tag);
    const isNamed = !hasLargeBoard(context) && isWithin(sceneOf(context), square);
    return gap(square === own ? '●' : isNamed ? square : '–', places.indexOf(square));
  };
  const rows = map.map((row) => row.map(buttonOn));
  const notes = (terse ? [] : shown)
    .map(({ choice, tag }) => ({ name: tag, note: noteOn(choice) }))
    .sort((a, b) => a.note.localeCompare(b.note, 'en', { numeric: true }));
  return unique(notes.map(({ note }) => note)).length <= MOST_NOTES
    ? pickerOf(question, shown, rows, legendOf(notes))
    : pickerOf(question, shown, [menuOf(question, 'The same, with details', shown), ...rows]);
}

/** A button for each block, and a menu of the best choices. */
function blocks(_: PanelContext, question: Question): Picker {
  const squares = squaresOf(question.choices);
  const grid = blocksOf(squares);
  const labelFor = (area: Area): string => String(grid.flat().indexOf(area) + 1);
  const choicesIn = (area: Area): Choice[] => question.choices.filter(({ at }) => at && isIn(area, at));
  const labelled = grid
    .flat()
    .flatMap((area) => (choicesIn(area).length > 0 ? { ...area, label: labelFor(area) } : []));
  const buttonOn = (area: Area): Button => {
    const [first, second] = choicesIn(area);
    if (!first) return gap('–', grid.flat().indexOf(area));
    const label = labelFor(area);
    return question.terse && !second ? buttonFor(question, first, label) : { label, action: question.zoom(area) };
  };
  const likely = question.choices.filter((choice) => labelOf(choice) !== choice.value).slice(0, MOST_LIKELY);
  const best = likely.map((choice) => ({ choice, tag: '' }));
  const menu = best.length > 0 && !question.terse ? [menuOf(question, 'Or a likely one', best)] : [];
  return {
    rows: [...menu, ...grid.map((row) => row.map(buttonOn))],
    legend: '-# Pick its block first.',
    aim: { legal: squares, blocks: labelled, others: spotsOf(...question.choices.filter(({ id }) => id)) },
    shown: [],
  };
}

function layoutFor({ choices, terse }: Pick<Question, 'choices' | 'terse'>, isZoomed: boolean): typeof pad {
  const squares = squaresOf(choices);
  if (!choices.every(isSquareChoice))
    return squares.length > MENU_SIZE && choices.every(({ at }) => at) ? blocks : listed;
  if (choices.length <= FEW_LABELLED && (terse ?? (!isZoomed && choices.every(({ label }) => label)))) return listed;
  return choices.length <= (isZoomed ? PAD_SIZE : FEW_SCATTERED) || mapOf(squares) ? pad : blocks;
}

export function needsBlocks(choices: readonly Choice[]): boolean {
  return choices.length > 0 && layoutFor({ choices }, false) === blocks;
}

export function pickerFor(context: PanelContext, question: Question): Picker {
  const { area } = question;
  const within = question.choices.filter(({ at }) => area && at && isIn(area, at));
  const choices = within.length > 0 ? within : question.choices;
  if (choices.length === 0) return pickerOf(question, [], []);
  const picker = layoutFor({ ...question, choices }, within.length > 0)(context, { ...question, choices });
  return { ...picker, aim: { ...picker.aim, legal: squaresOf(question.choices) } };
}

/** One row of the best choices, with their labels if all fit. All the legal ones are tinted. */
export function likelyRow(context: PanelContext, question: Question): Picker {
  const { choices } = question;
  const [fitting = []] = inRows(
    tagListed(context, question).map((each) => ({ label: buttonLabel(taggedLabel(each)) })),
  );
  if (!choices.every(isSquareChoice) || fitting.length === choices.length) {
    const picker = listed(context, { ...question, choices: choices.slice(0, fitting.length) });
    return { ...picker, aim: { ...picker.aim, legal: squaresOf(choices) } };
  }
  const best = choices.slice(0, hasLargeBoard(context) ? BUTTONS_A_ROW - 1 : BUTTONS_A_ROW);
  const shown = best.map((choice, index) => ({ choice, tag: tagOf(context, choice, index) }));
  const row = shown.map(({ choice, tag }) => ({ label: tag, action: question.pick(choice) }));
  return pickerOf(
    question,
    shown,
    [row],
    legendOf(shown.map(({ choice, tag }) => ({ name: tag, note: noteOn(choice) }))),
  );
}
