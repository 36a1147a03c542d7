// Picking a suggestion puts its label in the field. Discord sends the value only while the app still holds the pick, and
// the label once anything is edited. So a label is its value and a note, and notes are dropped from whatever comes back.

import { clipped } from '../util/words.js';

/** What autocomplete offers. */
export interface Suggestion {
  /** As a person would type it. */
  readonly value: string;
  readonly detail?: string;
}

export const LONGEST_SUGGESTION = 100;
/** Less room than this says nothing. */
const SHORTEST_NOTE = 8;
const NOTE = / ?‹[^‹›]*›/g;

export function labelOfSuggestion({ value, detail }: Suggestion): string {
  const room = LONGEST_SUGGESTION - `${value} ‹›`.length;
  return detail && room >= SHORTEST_NOTE ? `${value} ‹${clipped(detail.replace(/[‹›]/g, ''), room)}›` : value;
}

export function withoutNotes(text: string): string {
  return text.replace(NOTE, '');
}
