// The line that a story gives to each seat and phase.

import { type Chapter, gistsOf, onDuty, type Table, type TableSeat } from '../../tables/index.js';
import { unique } from '../../util/lists.js';
import { listOf } from '../../util/words.js';
import { bold, mention, plain } from './markup.js';
import { type Clause, proseOf } from './prose.js';

export interface Naming {
  /** Headings name its seats' people as they are now. No story stores a person, so none outlasts `/my forget`. */
  readonly table?: Table;
  /** The seat for which the story is a recap. One of several turns opens with what changed for that seat. */
  readonly reader?: TableSeat;
}

const ENDINGS = {
  pass: 'passed',
  choice: 'made the choice',
  waiting: 'waits for an answer',
  turn: 'finished the turn',
} as const;

/** Each seat's last. */
export function lastTurns(chapters: readonly Chapter[]): Chapter[] {
  return chapters.filter((chapter) => chapters.findLast(({ label }) => label === chapter.label) === chapter);
}

/** Nobody is named for turns of which some were played before the seat last changed hands. */
function playersOf(seat: TableSeat, turns: readonly Chapter[]): string[] {
  if (turns.some(({ hand, tenure }) => hand && tenure !== seat.tenure)) return [];
  if (turns.at(-1)?.hand !== 'player') return onDuty(seat);
  return seat.lastOrder ? [seat.lastOrder.user] : [];
}

/** "**Ann** (@Ada)". The mention pings nobody, since each post lists whom it may notify. */
function headingOf(label: string, turns: readonly Chapter[], { table, reader }: Naming): string {
  const hand = turns.at(-1)?.hand;
  const seat = table?.seats.find((each) => each.label === label);
  if (hand === 'bot' || (!hand && seat?.bot)) return `${bold(label)} (bot)`;
  const players = seat ? playersOf(seat, turns) : [];
  const isReader = reader?.label === label && reader.players.length === 1 && !reader.standIn && players.length > 0;
  const notes = [isReader ? 'you' : listOf(players.map(mention), 'or'), hand === 'plan' && 'by plan'].filter(Boolean);
  return bold(label) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
}

/** A heading with its clauses, or with how its seat's turn ended if there are none. */
export function headedLine(
  label: string,
  clauses: readonly Clause[],
  chapters: readonly Chapter[],
  naming: Naming,
): string {
  const turns = chapters.filter((chapter) => chapter.label === label);
  const { hand, kind = 'turn' } = turns.at(-1) ?? {};
  const heading = headingOf(label, turns, naming);
  if (hand === 'timeout') {
    const late = `${heading} ran out of time, so the bot ${kind === 'pass' ? 'passed' : 'played'}.`;
    return `${late} ${plain(proseOf(clauses).text)}`.trim();
  }
  const ending = { subject: label, isPlural: false, did: ENDINGS[kind], object: '' };
  const needsEnding = clauses.length === 0 || (kind === 'pass' && turns.length === 1);
  const { text, continues } = proseOf(needsEnding ? [...clauses, ending] : clauses, label);
  return `${heading}${continues ? '' : ':'} ${plain(text)}`;
}

/** In the order in which they first acted. */
export function headingsOf(chapters: readonly Chapter[]): string[] {
  return unique(
    chapters.flatMap(({ label, told }) => {
      const ofEvents = told.map(gistsOf).flatMap(({ heading = label, gists }) => (gists.length > 0 && heading) || []);
      return label && !ofEvents.includes(label) ? [label, ...ofEvents] : ofEvents;
    }),
  );
}

/**
 * The seats that need a line even with no clause for it: those that passed or ran out of time, and those whose turns
 * would otherwise go unnamed.
 */
export function quietSeats(chapters: readonly Chapter[]): string[] {
  const heard = chapters.flatMap(({ label, told }) =>
    told
      .map(gistsOf)
      .flatMap(({ heading = label, gists }) => (gists.some(({ weight }) => weight !== 'notable') ? heading : [])),
  );
  return lastTurns(chapters).flatMap(({ label, hand, kind }) =>
    label && hand && (hand === 'timeout' || kind === 'pass' || !heard.includes(label)) ? label : [],
  );
}
