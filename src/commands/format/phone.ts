// How much of a phone's screen a message takes. A "line" ends with a line break, and wraps into one or more "rows".

import { sum } from '../../util/lists.js';

const MOST_LINES = 12;
/** About half a screen, which leaves the other half for the picture. */
const MOST_ROWS = 18;
const MOST_ROWS_A_LINE = 5;
/** The letters that fit a row at 400 px, by the size of the type. */
const LETTERS = { heading: 34, usual: 42, small: 52 };

/** Markup as a reader sees it, with a name and a time of a usual length. */
function shown(line: string): string {
  return line
    .replace(/<@\d+>/g, '@Alexandra')
    .replace(/<t:\d+:R>/g, 'in 22 hours')
    .replace(/<t:\d+:f>/g, '11 January 2027 12:00')
    .replace(/^(-#|#+) |\*\*|`|\\/g, '');
}

function rowsOfLine(line: string): number {
  const width = line.startsWith('-# ') ? LETTERS.small : line.startsWith('#') ? LETTERS.heading : LETTERS.usual;
  let [rows, used] = [1, -1];
  for (const { length } of shown(line).split(' ')) {
    if (used > 0 && used + 1 + length > width) [rows, used] = [rows + 1, -1];
    for (used += 1 + length; used > width; used -= width) rows++;
  }
  return rows;
}

export function rowsOf(text: string): number {
  return text ? sum(text.split('\n').map(rowsOfLine)) : 0;
}

export function isShortLine(line: string): boolean {
  return rowsOfLine(line) <= MOST_ROWS_A_LINE;
}

export function fitsScreen(text: string): boolean {
  return text.split('\n').length <= MOST_LINES && rowsOf(text) <= MOST_ROWS;
}
