import type { Target } from '../../../engine/aim.js';
import type { Choice } from '../../../engine/verb.js';
import { groupedBy } from '../../../util/lists.js';
import { clipped } from '../../../util/words.js';
import { bold, lines, plain, small } from '../../format/markup.js';
import { rowsOf } from '../../format/phone.js';
import { type PanelContext, sceneOf } from '../context.js';
import { nameOf } from '../pieces.js';

/** On a larger board choices are numbered, since its squares are too small to name and their names too long for a pad. */
const LARGEST_SMALL_BOARD = 14;
/** A longer label makes a button wider than a phone. */
const LONGEST_LABEL = 38;
/** Notes run on in one line while that takes no more of a phone's rows than this. */
const MOST_ROWS_RUN_ON = 2;

/** A choice, with the few characters that stand for it on its button and on the picture. */
export interface Tagged {
  readonly choice: Choice;
  readonly tag: string;
}

export function hasLargeBoard(context: PanelContext): boolean {
  const { columns, rows } = sceneOf(context);
  return Math.max(columns, rows) > LARGEST_SMALL_BOARD;
}

export function labelOf({ label, value }: Choice): string {
  return label ?? value;
}

export function buttonLabel(text: string): string {
  return clipped(text, LONGEST_LABEL);
}

export function isSquareChoice({ value, at }: Choice): boolean {
  return value === at;
}

/** A square goes by its name on a small board, and otherwise by a number. */
export function tagOf(context: PanelContext, { value }: Choice, index: number): string {
  return hasLargeBoard(context) ? String(index + 1) : value;
}

/** All that is known of a square besides its name. */
export function noteOn({ value, label = '', detail }: Choice): string {
  const rest = label.startsWith(value) ? label.slice(value.length).replace(/^[ ·:]+/, '') : label;
  return [rest, detail].filter(Boolean).join(', ');
}

export function targetsOf(tagged: readonly Tagged[]): Target[] {
  return tagged.flatMap(({ choice, tag }) =>
    choice.at ? { at: choice.at, name: nameOf(choice), label: tag || undefined } : [],
  );
}

/** What buttons have no room for, in small print. Those that share a note share its place. */
export function legendOf(notes: readonly { readonly name: string; readonly note?: string }[]): string {
  const alike = groupedBy(
    notes.filter(({ note }) => note),
    ({ note = '' }) => note,
  );
  const entries = Array.from(
    alike,
    ([note, named]) => `${bold(named.map(({ name }) => name).join(', '))} ${plain(note)}`,
  );
  if (entries.length === 0) return '';
  const runOn = small(entries.join(' · '));
  return rowsOf(runOn) <= MOST_ROWS_RUN_ON ? runOn : lines(...entries.map(small));
}
